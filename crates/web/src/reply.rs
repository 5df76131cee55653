//! What `/read` and `/random` answer: everything about one dungeon at once. The page has no use for
//! it, since it asks its engine, but scripts may.

use dungeon_game::{Dungeon, Needs, Options, Solver};
use dungeon_lesson::{Question, Solved};
use dungeon_pitfalls::Pitfall;
use dungeon_trace::{PitfallTrace, Trace};
use serde_json::{Value, json};

pub(crate) fn lesson(dungeon: &Dungeon) -> Value {
    let needs = &Needs::of(dungeon);
    let questions = |row| {
        (0..dungeon.cols()).map(move |col| json!(Question::about(dungeon, needs, (row, col))))
    };
    let strategies = dungeon_game::strategies(Options::default());

    let mut lesson = json!(Solved::of(dungeon));
    lesson["quiz"] = (0..dungeon.rows()).map(|row| questions(row).collect::<Value>()).collect();
    lesson["runs"] = strategies.iter().map(|it| (it.name(), run(&**it, dungeon))).collect();
    lesson["missteps"] = Pitfall::ALL.iter().map(|&it| (it.name(), misstep(it, dungeon))).collect();
    lesson
}

fn run(solver: &dyn Solver, dungeon: &Dungeon) -> Value {
    match Trace::record(solver, dungeon) {
        Ok(trace) => json!({
            "rooms": dungeon.to_rows(),
            "health": trace.health,
            "steps": trace.steps,
            "note": trace.remark(),
        }),
        Err(why) => json!({"skipped": why.to_string()}),
    }
}

fn misstep(pitfall: Pitfall, dungeon: &Dungeon) -> Value {
    let PitfallTrace { health, claimed, steps, route, wrong_step, finding, .. } =
        PitfallTrace::record(pitfall, dungeon).expect("a dungeon that fits the page has few steps");
    json!({
        "claimed": claimed,
        "steps": steps,
        "wrong_step": wrong_step,
        "finding": finding,
        "own_walk": route.map(|route| dungeon_lesson::walk(dungeon, &route, health)),
    })
}

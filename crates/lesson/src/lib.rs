//! Everything that the page shows about one dungeon. `assets/js/types.js` describes the same data.

#![expect(missing_docs, clippy::missing_errors_doc, reason = "as they were in `web`")]

mod quiz;

use std::collections::BTreeMap;

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Health, Needs, Options, Proof, Solver};
use dungeon_pitfalls::Pitfall;
use dungeon_trace::{Event, PitfallTrace, Step, Trace};
use serde::Serialize;

use crate::quiz::Question;

pub const MAX_SIDE: usize = 40;

/// A dungeon that is too large for the page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {rows} x {cols} dungeon is past the page's limit of {MAX_SIDE} x {MAX_SIDE}")]
pub struct PageError {
    rows: usize,
    cols: usize,
}

pub fn check_size(rows: usize, cols: usize) -> Result<(), PageError> {
    if rows.max(cols) <= MAX_SIDE { Ok(()) } else { Err(PageError { rows, cols }) }
}

#[derive(Serialize)]
pub struct Lesson {
    #[serde(flatten)]
    solved: Solved,
    deaths: Vec<(usize, usize)>,
    quiz: Vec<Vec<Question>>,
    runs: BTreeMap<&'static str, Run>,
    missteps: BTreeMap<&'static str, Misstep>,
}

#[derive(Serialize)]
struct Solved {
    rooms: Vec<Vec<i32>>,
    health: Health,
    needs: Vec<Vec<Health>>,
    /// The best route, as row, column and the health after that room.
    walk: Vec<(usize, usize, Health)>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Run {
    Recorded { rooms: Vec<Vec<i32>>, health: Health, steps: Vec<Step>, note: Option<&'static str> },
    Skipped { skipped: String },
}

/// A pitfall on its own counterexample.
#[derive(Serialize)]
pub struct Example {
    #[serde(flatten)]
    solved: Solved,
    #[serde(flatten)]
    misstep: Misstep,
}

#[derive(Serialize)]
struct Misstep {
    claimed: Health,
    steps: Vec<Step>,
    wrong_step: Option<usize>,
    finding: String,
    /// Its own route, walked with the right answer.
    own_walk: Option<Vec<(usize, usize, Health)>>,
}

pub fn solvers() -> Vec<Box<dyn Solver>> {
    dungeon_game::strategies(Options::default())
}

pub fn of(dungeon: &Dungeon) -> Result<Lesson, PageError> {
    check_size(dungeon.rows(), dungeon.cols())?;
    let proof = Proof::of(dungeon);
    Ok(Lesson {
        solved: solved(dungeon, &proof),
        deaths: proof.deaths.iter().map(|death| death.at).collect(),
        quiz: quiz::questions(dungeon),
        runs: solvers().iter().map(|it| (it.name(), run(&**it, dungeon))).collect(),
        missteps: Pitfall::ALL.iter().map(|&it| (it.name(), misstep(it, dungeon))).collect(),
    })
}

fn solved(dungeon: &Dungeon, proof: &Proof) -> Solved {
    let needs = Needs::of(dungeon);
    Solved {
        rooms: dungeon.to_rows(),
        health: proof.health,
        needs: (0..dungeon.rows()).map(|row| needs.row(row).to_vec()).collect(),
        walk: proof.walk.iter().map(|&((row, col), health)| (row, col, health)).collect(),
    }
}

fn run(solver: &dyn Solver, dungeon: &Dungeon) -> Run {
    let in_lanes =
        |trace: &Trace| trace.steps.iter().any(|step| matches!(step.event, Event::Diagonal { .. }));
    match Trace::record(solver, dungeon) {
        Ok(trace) if solver.name() == "wavefront" && !in_lanes(&trace) => {
            let wide = Recipe::new(Family::Hostile, 8, 16)
                .range(-9, 4)
                .build()
                .expect("the recipe is valid");
            let mut run = run(solver, &wide);
            if let Run::Recorded { note, .. } = &mut run {
                *note = Some(
                    "Your dungeon is too small to fill the vector lanes, so this is a built-in one of 8 × 16.",
                );
            }
            run
        }
        Ok(Trace { health, steps, .. }) => {
            Run::Recorded { rooms: dungeon.to_rows(), health, steps, note: None }
        }
        Err(why) => Run::Skipped { skipped: why.to_string() },
    }
}

pub fn example(pitfall: Pitfall) -> Example {
    let dungeon = &pitfall.counterexample();
    Example { solved: solved(dungeon, &Proof::of(dungeon)), misstep: misstep(pitfall, dungeon) }
}

fn misstep(pitfall: Pitfall, dungeon: &Dungeon) -> Misstep {
    let PitfallTrace { health, claimed, steps, route, wrong_step, finding, .. } =
        PitfallTrace::record(pitfall, dungeon).expect("a dungeon that fits the page has few steps");
    let walk = route.as_ref().and_then(|route| route.walk(dungeon, health).ok());
    let own_walk = walk.map(|walk| walk.map(|((row, col), health)| (row, col, health)).collect());
    Misstep { claimed, steps, wrong_step, finding, own_walk }
}

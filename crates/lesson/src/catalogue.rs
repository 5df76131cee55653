//! What does not depend on the dungeon.

use dungeon_game::Options;
use dungeon_game::families::Family;
use dungeon_pitfalls::Pitfall;
use serde_json::{Value, json};

use crate::input::MAX_SIDE;

pub(crate) fn catalogue() -> Value {
    let strategies = dungeon_game::strategies(Options::default());
    let strategies = strategies.iter().map(|solver| solver.about()).map(
        |about| json!({"name": about.name, "idea": about.idea, "time": about.time, "space": about.space}),
    );
    let pitfalls = Pitfall::ALL.iter().map(|&pitfall| {
        let (about, notes) = (pitfall.solver().about(), pitfall.notes());
        json!({
            "name": about.name,
            "idea": about.idea,
            "tempts": notes.tempts,
            "fails": notes.fails,
            "repair": notes.repair,
            "counterexample": pitfall.counterexample().to_rows(),
        })
    });
    json!({
        "strategies": strategies.collect::<Vec<_>>(),
        "pitfalls": pitfalls.collect::<Vec<_>>(),
        "families": Family::ALL.iter().map(|family| family.name()).collect::<Vec<_>>(),
        "max_side": MAX_SIDE,
    })
}

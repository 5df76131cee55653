//! Wrong: 0 counts as alive.

use dungeon_game::{Dungeon, Health, Probe, WALL};

use crate::{BACKWARD, Method, Notes, RECURRENCE, backward};

fn claim(dungeon: &Dungeon, probe: &mut dyn Probe) -> Health {
    // The mistake: both zeros should be ones.
    backward::fill(dungeon, (WALL, 0), |_, exit, room| (exit - room).max(0), probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "zero-health",
    idea: "count a health of 0 as alive",
    tempts: "Zero is the usual lower limit, and the usual start of a sum.",
    fails: "The knight dies at 0, so a health that equals the damage is 1 too low.",
    hopeless: "",
    repair: "He must leave the last room with 1, and no need is below 1.",
    lesson: RECURRENCE,
    counterexample: &[&[0]],
    sources: &[BACKWARD, ("zero_health.rs", include_str!("zero_health.rs"))],
    method: Method::Loop(claim),
};

//! Wrong: let a need fall below 1, or raise it to 1 only at the end.

use dungeon_game::{Dungeon, Health, Probe, WALL};

use crate::{BACKWARD, Method, Notes, RECURRENCE, backward};

pub(crate) fn claim(dungeon: &Dungeon, probe: &mut dyn Probe) -> Health {
    // The mistake: there is no `.max(1)`.
    backward::fill(dungeon, (WALL, 1), |_, exit, room| exit - room, probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "no-clamp",
    idea: "let a need fall below 1",
    tempts: "Subtracting the room looks like the whole rule, and it seems that a negative answer can be fixed at the end.",
    fails: "With a need below 1, a later potion pays for an earlier demon. But he would be dead before he could drink it.",
    hopeless: "",
    repair: "If you work backward, take max(1, ...) in every room, not just once. If you work forward, drop a route as soon as its health is below 1.",
    lesson: RECURRENCE,
    counterexample: &[&[-1, 1]],
    sources: &[BACKWARD, ("no_clamp.rs", include_str!("no_clamp.rs"))],
    method: Method::Loop(claim),
};

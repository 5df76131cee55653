//! Wrong: potions are ignored.

use dungeon_game::{Dungeon, Health, Probe, WALL};

use crate::{BACKWARD, Method, Notes, RECURRENCE, backward};

fn claim(dungeon: &Dungeon, probe: &mut dyn Probe) -> Health {
    // The mistake: `room.min(0)` treats every potion as an empty room.
    backward::fill(dungeon, (WALL, 1), |_, exit, room| exit - room.min(0), probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "damage-only",
    idea: "ignore potions",
    tempts: "Only demons can kill, so it seems enough to find the route with the least damage.",
    fails: "A potion pays for the demons after it, so without potions the answer is too high.",
    hopeless: "a potion pays for the demons after it, so both the potions and their places matter.",
    repair: "Subtract every room, potions too, and then take max(1, ...).",
    lesson: RECURRENCE,
    counterexample: &[&[1, -1]],
    sources: &[BACKWARD, ("damage_only.rs", include_str!("damage_only.rs"))],
    method: Method::Loop(claim),
};

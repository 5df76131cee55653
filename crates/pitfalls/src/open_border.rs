//! Wrong: a step off any edge counts as the way out.

use dungeon_game::{Dungeon, Health, Probe};

use crate::{BACKWARD, Method, Notes, TABLE, backward};

fn claim(dungeon: &Dungeon, probe: &mut dyn Probe) -> Health {
    // The mistake: the whole border needs 1, and not only the place below the last room.
    backward::fill(dungeon, (1, 1), |_, exit, room| (exit - room).max(1), probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "open-border",
    idea: "let a step off any edge be the way out",
    tempts: "A new array is often filled with zeros or ones, and one base case for the whole border is simple.",
    fails: "Such a border needs no more than any room, so he leaves through the side and never reaches the last room.",
    hopeless: "",
    repair: "Make the border infinite, except for a 1 just outside the last room.",
    lesson: TABLE,
    counterexample: &[&[0, -1]],
    sources: &[BACKWARD, ("open_border.rs", include_str!("open_border.rs"))],
    method: Method::Loop(claim),
};

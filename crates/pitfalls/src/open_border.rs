//! Wrong: a step off any edge counts as the way out.

use dungeon_game::{Dungeon, Health, Probe};

use crate::{Notes, TABLE, backward, pitfall};

fn claim<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Health {
    // The mistake: the whole border needs 1, and not only the place below the last room.
    backward::fill(dungeon, (1, 1), |_, exit, room| (exit - room).max(1), probe)
}

pub(crate) const NOTES: Notes = Notes {
    tempts: "A new array is often filled with zeros or ones, and one base case for the whole border is simple.",
    fails: "Such a border needs no more than any room, so he leaves through the side and never reaches the last room.",
    hopeless: "",
    repair: "Make the border infinite, except for a 1 just outside the last room.",
    lesson: TABLE,
    counterexample: &[&[0, -1]],
};

pitfall! {
    OpenBorder,
    name: "open-border",
    idea: "let a step off any edge be the way out",
    sources: ["backward.rs", "open_border.rs"],
    claim: |dungeon, probe| claim(dungeon, probe),
}

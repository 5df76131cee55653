//! Wrong: a border value that is below some real needs.

use dungeon_game::{Dungeon, Health, Probe};

use crate::{BACKWARD, Method, Notes, TABLE, backward};

pub(crate) fn claim(dungeon: &Dungeon, infinity: Health, probe: &mut dyn Probe) -> Health {
    // The mistake: when a real need is above `infinity`, he chooses the wall.
    backward::fill(dungeon, (infinity, 1), |_, exit, room| (exit - room).max(1), probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "small-infinity",
    idea: "wall the table with a value that real needs exceed",
    tempts: "Any big number seems good enough for infinity, and one that is not too big cannot overflow.",
    fails: "Along an edge, a need can reach 200,001 in this problem. When a need is above the border's value, the wall looks like the better exit.",
    hopeless: "",
    repair: "Use the greatest value of the integer type. It cannot overflow, because min comes before the subtraction.",
    lesson: TABLE,
    counterexample: &[&{
        let mut rooms = [-1000; 34];
        rooms[0] = 0;
        rooms
    }],
    sources: &[BACKWARD, ("small_infinity.rs", include_str!("small_infinity.rs"))],
    method: Method::Loop(|dungeon, probe| claim(dungeon, 1 << 15, probe)),
};

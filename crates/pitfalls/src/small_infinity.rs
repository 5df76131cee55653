//! Wrong: a border value that real needs exceed.

use dungeon_game::{Dungeon, Health, Probe};

use crate::{Notes, TABLE, backward, pitfall};

pub(crate) fn claim<P: Probe + ?Sized>(
    dungeon: &Dungeon,
    infinity: Health,
    probe: &mut P,
) -> Health {
    // The mistake: once a real need passes `infinity`, the wall is the cheaper exit.
    backward::fill(dungeon, (infinity, 1), |_, exit, room| (exit - room).max(1), probe)
}

pub(crate) const NOTES: Notes = Notes {
    tempts: "Any big number seems to do for infinity, and a modest one cannot overflow.",
    fails: "Needs along an edge reach 200,001 within the problem's bounds, and once one passes the border's value the wall looks like the cheaper exit.",
    repair: "Use the type's greatest value; it cannot overflow, since min is taken before subtracting.",
    lesson: TABLE,
    counterexample: &[&{
        let mut rooms = [-1000; 34];
        rooms[0] = 0;
        rooms
    }],
};

pitfall! {
    SmallInfinity,
    name: "small-infinity",
    idea: "wall the table with a value that real needs exceed",
    sources: ["backward.rs", "small_infinity.rs"],
    claim: |dungeon, probe| claim(dungeon, 1 << 15, probe),
}

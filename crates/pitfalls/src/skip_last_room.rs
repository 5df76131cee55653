//! Wrong: the last room does not apply.

use dungeon_game::{Dungeon, Health, Probe, WALL};

use crate::{BACKWARD, Method, Notes, RECURRENCE, backward};

fn claim(dungeon: &Dungeon, probe: &mut dyn Probe) -> Health {
    let last = (dungeon.rows() - 1, dungeon.cols() - 1);
    // The mistake: the last room is given a need of 1, whatever it holds.
    let rule = |at, exit: Health, room: Health| if at == last { 1 } else { (exit - room).max(1) };
    backward::fill(dungeon, (WALL, 1), rule, probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "skip-last-room",
    idea: "do not apply the last room",
    tempts: "Reaching the last room feels like the end, so its need is set to 1.",
    fails: "The last room counts like any other, and a demon there can still kill him.",
    hopeless: "",
    repair: "Give the last room a need of max(1, 1 - room). The need of 1 belongs just outside it.",
    lesson: RECURRENCE,
    counterexample: &[&[-1]],
    sources: &[BACKWARD, ("skip_last_room.rs", include_str!("skip_last_room.rs"))],
    method: Method::Loop(claim),
};

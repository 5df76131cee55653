//! Wrong: keep the least need and the greatest gain, each from whichever route has it.

use dungeon_game::{Arrival, Dungeon, Health, Probe};

use crate::{FAILING_IDEAS, Method, Notes};

pub(crate) fn best_of_both(above: Arrival, left: Arrival) -> Arrival {
    // The mistake: the need may come from one route, and the gain from another.
    Arrival { need: above.need.min(left.need), gained: above.gained.max(left.gained) }
}

/// Works forward. Where two arrivals meet, `meet` makes one of them and the room.
pub(crate) fn claim(
    dungeon: &Dungeon,
    meet: impl Fn(Arrival, Arrival, Health) -> Arrival,
    probe: &mut dyn Probe,
) -> Health {
    let mut best = vec![Arrival::START; dungeon.cols()];
    for row in 0..dungeon.rows() {
        for col in 0..dungeon.cols() {
            let room = dungeon.room(row, col);
            best[col] = match (row, col) {
                (_, 0) => best[col].enter(room),
                (0, _) => best[col - 1].enter(room),
                _ => meet(best[col], best[col - 1], room),
            };
            probe.arrivals_kept((row, col), &best[col..=col]);
        }
    }
    best[dungeon.cols() - 1].need
}

pub(crate) fn enter_and_mix(above: Arrival, left: Arrival, room: Health) -> Arrival {
    best_of_both(above.enter(room), left.enter(room))
}

pub(crate) const NOTES: Notes = Notes {
    name: "mixed-routes",
    idea: "mix the best low point and total of two routes",
    tempts: "Two things matter about a way into a room, so it seems safe to keep the best of each.",
    fails: "The least need may belong to one route, and the greatest gain to another. He can walk only one of them, so the answer can be too low.",
    hopeless: "he can walk only one of the two routes, and which is better depends on the rooms ahead.",
    repair: "Work backward from the last room. Then one number for each room is enough: the need from there to the end.",
    lesson: FAILING_IDEAS,
    counterexample: &[&[0, -1, 2, 0], &[0, 0, 0, -1]],
    sources: &[("mixed_routes.rs", include_str!("mixed_routes.rs"))],
    method: Method::Loop(|dungeon, probe| claim(dungeon, enter_and_mix, probe)),
};

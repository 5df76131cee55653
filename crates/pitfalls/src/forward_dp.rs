//! Wrong: work forward, keeping the arrival with the least need.

use dungeon_game::{Dungeon, Health, Probe, Route};

use crate::{FAILING_IDEAS, Method, Notes, ONE_ARRIVAL, one_arrival};

fn choose(dungeon: &Dungeon, probe: &mut dyn Probe) -> (Health, Route) {
    // The mistake: the arrival that has needed more may have the health for a later demon.
    one_arrival::forward(dungeon, |arrival| -arrival.need, probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "forward-dp",
    idea: "go forward, keeping the arrival with the least need",
    tempts: "Most grid problems are solved forward, and this passes nearly every test.",
    fails: "Two things matter about an arrival, which is one way into a room: a low need so far, and a high gain. The arrival that is dropped may have gained the health that a later demon takes.",
    hopeless: "which way into a room is best depends on the rooms ahead, and going forward you have not seen them yet.",
    repair: "Work backward from the last room. Then one number for each room is enough: the need from there to the end.",
    lesson: FAILING_IDEAS,
    counterexample: &[&[0, -1, 2, -2], &[0, 0, 0, -2]],
    sources: &[ONE_ARRIVAL, ("forward_dp.rs", include_str!("forward_dp.rs"))],
    method: Method::Route(choose),
};

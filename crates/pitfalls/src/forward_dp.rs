//! Wrong: work forward, keeping the arrival with the least need.

use dungeon_game::{Dungeon, Health, Probe, Route};

use crate::{FAILING_IDEAS, Notes, one_arrival, pitfall};

pub(crate) fn choose<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> (Health, Route) {
    // The mistake: the arrival that has needed more may hold the health that a later room takes.
    one_arrival::forward(dungeon, |arrival| -arrival.need, probe)
}

pub(crate) const NOTES: Notes = Notes {
    tempts: "Grid problems usually run forward, and it passes nearly every test.",
    fails: "An arrival, one way into a room, has two merits: a low need so far, and a high gain; keeping one arrival a room throws away a richer one that a later demon calls for.",
    repair: "Work backward from the last room, where one number, the need from here on, says everything.",
    lesson: FAILING_IDEAS,
    counterexample: &[&[0, -1, 2, -2], &[0, 0, 0, -2]],
};

pitfall! {
    ForwardDp,
    name: "forward-dp",
    idea: "go forward, keeping the arrival with the least need",
    sources: ["one_arrival.rs", "forward_dp.rs"],
    claim: |dungeon, probe| choose(dungeon, probe).0,
}

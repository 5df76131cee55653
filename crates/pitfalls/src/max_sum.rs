//! Wrong: take the route with the best total.

use dungeon_game::{Dungeon, Health, Probe, Route};

use crate::{FAILING_IDEAS, Notes, one_arrival, pitfall};

pub(crate) fn choose<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> (Health, Route) {
    // The mistake: the total says nothing of the lowest point on the way.
    one_arrival::forward(dungeon, |arrival| arrival.gained, probe)
}

pub(crate) const NOTES: Notes = Notes {
    tempts: "It is the familiar best-path-sum problem, and more health sounds safer.",
    fails: "A route needs what its lowest point takes, and a potion after that point raises the total but comes too late.",
    repair: "Work backward from the last room, keeping the least health needed from each room on.",
    lesson: FAILING_IDEAS,
    counterexample: &[&[0, -1, 2], &[0, 0, 0]],
};

pitfall! {
    MaxSum,
    name: "max-sum",
    idea: "take the route with the best total",
    sources: ["one_arrival.rs", "max_sum.rs"],
    claim: |dungeon, probe| choose(dungeon, probe).0,
}

//! Wrong: take the route with the best total.

use dungeon_game::{Dungeon, Health, Probe, Route};

use crate::{FAILING_IDEAS, Method, Notes, ONE_ARRIVAL, one_arrival};

fn choose(dungeon: &Dungeon, probe: &mut dyn Probe) -> (Health, Route) {
    // The mistake: the total does not show the lowest point on the way.
    one_arrival::forward(dungeon, |arrival| arrival.gained, probe)
}

pub(crate) const NOTES: Notes = Notes {
    name: "max-sum",
    idea: "take the route with the best total",
    tempts: "It is the well-known maximum path sum problem, and more health seems safer.",
    fails: "The lowest point of a route decides what it needs. A potion after that point raises the total, but comes too late.",
    hopeless: "a route's lowest point decides what it needs, and the best total says nothing about that.",
    repair: "Work backward from the last room, and keep the least health needed from each room to the end.",
    lesson: FAILING_IDEAS,
    counterexample: &[&[0, -1, 2], &[0, 0, 0]],
    sources: &[ONE_ARRIVAL, ("max_sum.rs", include_str!("max_sum.rs"))],
    method: Method::Route(choose),
};

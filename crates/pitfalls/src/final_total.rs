//! Wrong: judge a route by its total at the end.

use dungeon_game::{Dungeon, Health, Probe, Route};

use crate::{FAILING_IDEAS, Method, Notes, ONE_ARRIVAL, one_arrival};

fn choose(dungeon: &Dungeon, probe: &mut dyn Probe) -> (Health, Route) {
    let (_, route) = one_arrival::forward(dungeon, |arrival| arrival.gained, probe);
    let total: Health = route.positions().map(|(row, col)| dungeon.room(row, col)).sum();
    // The mistake: he must be alive after every room, and not only after the last.
    ((1 - total).max(1), route)
}

pub(crate) const NOTES: Notes = Notes {
    name: "final-total",
    idea: "judge a route by its total at the end",
    tempts: "It is the well-known path sum problem: find the route that loses least, and start with 1 more than that.",
    fails: "A total does not show the order of the rooms. A potion after a demon raises the total, but he is dead before he can drink it.",
    hopeless: "he must be alive after every room, and a total does not show how low he falls on the way.",
    repair: "Work backward from the last room, and keep the least health needed from each room to the end. That is never below 1.",
    lesson: FAILING_IDEAS,
    counterexample: &[&[-2, 2]],
    sources: &[ONE_ARRIVAL, ("final_total.rs", include_str!("final_total.rs"))],
    method: Method::Route(choose),
};

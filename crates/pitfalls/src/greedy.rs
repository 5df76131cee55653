//! Wrong: step to the better neighbour.

use dungeon_game::{Arrival, Dungeon, Health, Move, Probe, Route};

use crate::{FAILING_IDEAS, Method, Notes};

fn walk(dungeon: &Dungeon, probe: &mut dyn Probe) -> (Health, Route) {
    let (mut row, mut col) = (0, 0);
    let mut arrival = Arrival::START;
    let mut moves = Vec::new();
    loop {
        arrival = arrival.enter(dungeon.room(row, col));
        probe.arrivals_kept((row, col), &[arrival]);
        let right = (col + 1 < dungeon.cols()).then(|| dungeon.room(row, col + 1));
        let below = (row + 1 < dungeon.rows()).then(|| dungeon.room(row + 1, col));
        if right.or(below).is_none() {
            return (arrival.need, Route::new(moves));
        }
        // The mistake: he looks only one room ahead.
        let step = if right >= below { Move::Right } else { Move::Down };
        (row, col) = step.leads_from((row, col));
        moves.push(step);
    }
}

pub(crate) const NOTES: Notes = Notes {
    name: "greedy",
    idea: "step to the better neighbour",
    tempts: "Each step looks best, and it takes one short loop.",
    fails: "The better neighbour can lead to worse rooms, and he cannot go back.",
    hopeless: "whatever rule chooses the next room, the rooms beyond it can make that choice wrong.",
    repair: "Compare what the two exits need for the whole rest of the route, not the numbers in them.",
    lesson: FAILING_IDEAS,
    counterexample: &[&[0, 0, 1], &[1, -2, 0]],
    sources: &[("greedy.rs", include_str!("greedy.rs"))],
    method: Method::Route(walk),
};

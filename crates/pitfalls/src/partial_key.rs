//! Wrong: the result depends on the way so far, but the memo's key is only the room.

use std::collections::HashMap;

use dungeon_game::{Arrival, Dungeon, Health, Position, Probe};

use crate::routes::exits;
use crate::{MEMO, Method, Notes};

/// For each room, the arrival that came first and the result for it.
type Memo = HashMap<Position, (Arrival, Health)>;

/// The least starting health, for a knight who has come this way and goes on as well as he can.
fn finish(
    dungeon: &Dungeon,
    (row, col): Position,
    before: Arrival,
    memo: &mut Memo,
    probe: &mut dyn Probe,
) -> Health {
    let arrival = before.enter(dungeon.room(row, col));
    // The mistake: the result that is stored was worked out for another arrival.
    if let Some(&(first, result)) = memo.get(&(row, col)) {
        probe.arrival_dropped((row, col), arrival);
        probe.arrivals_kept((row, col), &[first]);
        return result;
    }
    probe.arrivals_kept((row, col), &[arrival]);
    let results = exits(dungeon, (row, col)).map(|to| finish(dungeon, to, arrival, memo, probe));
    let Some(result) = results.min() else { return arrival.need };
    memo.insert((row, col), (arrival, result));
    result
}

pub(crate) const NOTES: Notes = Notes {
    name: "partial-key",
    idea: "leave the health so far out of a memo's key",
    tempts: "The recursion is right but slow, and a memo with the room as its key is the usual cure.",
    fails: "The result for a room depends on the way to it. The memo stores it for the first way in, and gives it to all the others. With the health in the key too, it would be far too slow.",
    hopeless: "with only the room as its key the memo is wrong, and with the health in it too it is far too slow.",
    repair: "Pass only the room, and return the least health needed from there to the end. Then the room is the whole key.",
    lesson: MEMO,
    counterexample: &[&[0, 0, -1, 0], &[-1, 0, 0, 0]],
    sources: &[("partial_key.rs", include_str!("partial_key.rs"))],
    method: Method::Recursion(|dungeon, probe| {
        finish(dungeon, (0, 0), Arrival::START, &mut Memo::new(), probe)
    }),
};

//! Every answer that a pitfall can give, over all ways of breaking its ties.
//!
//! Ties are common even among distinct rooms, because two routes often share their lowest point.

use dungeon_game::{Arrival, Dungeon, Health};

use crate::{Pitfall, no_clamp};

/// With more ways than this into one room, the search stops with no answer.
const MAX_WAYS: usize = 64;

/// The pitfall's possible answers, or `None` if there are too many ties to follow. The list may
/// hold an extra answer, but it never misses one.
pub(crate) fn claims(pitfall: Pitfall, dungeon: &Dungeon) -> Option<Vec<Health>> {
    match pitfall {
        Pitfall::Greedy => greedy(dungeon),
        Pitfall::MaxSum => one_arrival(dungeon, |arrival, _| arrival.gained),
        Pitfall::ForwardDp => one_arrival(dungeon, |arrival, room| -arrival.enter(room).need),
        // Not a tie, but also a free choice: whether the answer is raised to 1 at the end.
        Pitfall::NoClamp => match no_clamp::claim(dungeon, &mut ()) {
            claim @ 1.. => Some(vec![claim]),
            claim => Some(vec![claim, 1]),
        },
        Pitfall::ZeroHealth
        | Pitfall::SkipLastRoom
        | Pitfall::DamageOnly
        | Pitfall::OpenBorder
        | Pitfall::LowCeiling
        | Pitfall::SmallInfinity => Some(vec![pitfall.solver().solve(dungeon).ok()?]),
    }
}

fn greedy(dungeon: &Dungeon) -> Option<Vec<Health>> {
    let room =
        |row, col| (row < dungeon.rows() && col < dungeon.cols()).then(|| dungeon.room(row, col));
    sweep(dungeon, |(row, col), left, above| {
        let here = room(row, col);
        let left = left.iter().filter(|_| here >= room(row + 1, col - 1));
        let above = above.iter().filter(|_| row == 0 || here >= room(row - 1, col + 1));
        left.chain(above).copied().collect()
    })
}

/// Keeps each arrival that scores at least as high as some arrival from the other side.
pub(crate) fn one_arrival(
    dungeon: &Dungeon,
    merit: impl Fn(Arrival, Health) -> Health,
) -> Option<Vec<Health>> {
    sweep(dungeon, |(row, col), left, above| {
        let merit = |arrival: &Arrival| merit(*arrival, dungeon.room(row, col));
        let unbeaten = |ours: &[Arrival], theirs: &[Arrival]| {
            let weakest = theirs.iter().map(merit).min();
            ours.iter()
                .filter(|arrival| Some(merit(arrival)) >= weakest)
                .copied()
                .collect::<Vec<_>>()
        };
        [unbeaten(left, above), unbeaten(above, left)].concat()
    })
}

/// Works forward; `admit` picks who may enter a room, from those to its left and those above it.
fn sweep(
    dungeon: &Dungeon,
    admit: impl Fn((usize, usize), &[Arrival], &[Arrival]) -> Vec<Arrival>,
) -> Option<Vec<Health>> {
    let mut ways = vec![Vec::new(); dungeon.cols() + 1];
    ways[1].push(Arrival::START);
    for row in 0..dungeon.rows() {
        for col in 0..dungeon.cols() {
            let mut here = admit((row, col), &ways[col], &ways[col + 1]);
            for arrival in &mut here {
                *arrival = arrival.enter(dungeon.room(row, col));
            }
            here.sort_by_key(|arrival| (arrival.need, arrival.gained));
            here.dedup();
            if here.len() > MAX_WAYS {
                return None;
            }
            ways[col + 1] = here;
        }
    }
    let mut needs: Vec<_> = ways.pop()?.iter().map(|arrival| arrival.need).collect();
    needs.dedup();
    Some(needs)
}

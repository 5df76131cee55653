//! Every answer that a pitfall can give, over all ways of breaking its ties.
//!
//! Ties are common even among distinct rooms, because two routes often share their lowest point.

use dungeon_game::{Arrival, Dungeon, Health, Position};

use crate::routes::exits;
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
        // Nor is this a tie: which exit the recursion tries first.
        Pitfall::PartialKey => {
            let claim = |dungeon: &Dungeon| pitfall.solver().solve(dungeon).ok();
            let mut claims = vec![claim(dungeon)?, claim(&dungeon.transposed())?];
            claims.dedup();
            Some(claims)
        }
        Pitfall::ZeroHealth
        | Pitfall::SkipLastRoom
        | Pitfall::DamageOnly
        | Pitfall::OpenBorder
        | Pitfall::LowCeiling
        | Pitfall::SmallInfinity
        | Pitfall::FinalTotal
        | Pitfall::MixedRoutes => Some(vec![pitfall.solver().solve(dungeon).ok()?]),
    }
}

fn greedy(dungeon: &Dungeon) -> Option<Vec<Health>> {
    let mut walks = vec![((0, 0), Arrival::START.enter(dungeon.room(0, 0)))];
    for _ in 1..dungeon.route_length() {
        let room = |(row, col)| dungeon.room(row, col);
        let step = |(at, arrival): (Position, Arrival)| {
            let best = exits(dungeon, at).map(room).max();
            let chosen = exits(dungeon, at).filter(move |&to| Some(room(to)) == best);
            chosen.map(move |to| (to, arrival.enter(room(to))))
        };
        walks = walks.into_iter().flat_map(step).collect();
        walks.sort_by_key(|&(at, arrival)| (at, arrival.need, arrival.gained));
        walks.dedup();
        if walks.len() > MAX_WAYS {
            return None;
        }
    }
    Some(needs(walks.into_iter().map(|(_, arrival)| arrival)))
}

/// How good an arrival seems, given the room that it is about to enter.
pub(crate) type Merit = fn(Arrival, Health) -> Health;

/// One way into a room. A problem whose state is more than the room has two layers of rooms.
#[derive(Clone, Copy)]
pub struct Step {
    /// How many rows and columns back it starts.
    pub back: (usize, usize),
    /// The layers that it leaves and enters.
    pub layers: (usize, usize),
    /// Whether the room counts as 0.
    pub is_shielded: bool,
}

pub const DOWN: Step = Step { back: (1, 0), layers: (0, 0), is_shielded: false };
pub const RIGHT: Step = Step { back: (0, 1), ..DOWN };

/// The answers of working forward in the classic, with one arrival for each room.
pub(crate) fn one_arrival(dungeon: &Dungeon, merit: Merit) -> Option<Vec<Health>> {
    last_arrivals(dungeon, &[DOWN, RIGHT], merit).map(needs)
}

/// The arrivals that can be left at the end, if each room of each layer keeps one of most merit.
pub(crate) fn last_arrivals(
    dungeon: &Dungeon,
    steps: &[Step],
    merit: Merit,
) -> Option<Vec<Arrival>> {
    let mut kept: Vec<[Vec<Arrival>; 2]> = Vec::new();
    for (index, &room) in dungeon.rooms().iter().enumerate() {
        let (row, col) = (index / dungeon.cols(), index % dungeon.cols());
        let offers = |step: &Step| {
            let (up, left) = step.back;
            let room = if step.is_shielded { 0 } else { room.into() };
            let before = match index {
                0 => &[Arrival::START][..],
                _ if row < up || col < left => &[],
                _ => &kept[index - up * dungeon.cols() - left][step.layers.0],
            };
            before.iter().map(|&it| (merit(it, room), it.enter(room))).collect()
        };
        let into = |layer| unbeaten(steps.iter().filter(|it| it.layers.1 == layer).map(offers));
        let here = [0, 1].map(into);
        if here.iter().any(|ways| ways.len() > MAX_WAYS) {
            return None;
        }
        kept.push(here);
    }
    let by_need = |ways: Vec<Arrival>| ways.into_iter().map(|it| (-it.need, it)).collect();
    Some(unbeaten(kept.pop()?.into_iter().map(by_need)))
}

/// Each side offers just one of its scored arrivals, and we do not know which. These can win.
fn unbeaten(sides: impl Iterator<Item = Vec<(Health, Arrival)>>) -> Vec<Arrival> {
    let sides: Vec<_> = sides.collect();
    let bar = sides.iter().filter_map(|side| side.iter().map(|&(merit, _)| merit).min()).max();
    let winners = sides.into_iter().flatten().filter(|&(merit, _)| Some(merit) >= bar);
    let mut winners: Vec<_> = winners.map(|(_, arrival)| arrival).collect();
    winners.sort_by_key(|arrival| (arrival.need, arrival.gained));
    winners.dedup();
    winners
}

/// The different needs of arrivals that are in order of need.
pub(crate) fn needs(arrivals: impl IntoIterator<Item = Arrival>) -> Vec<Health> {
    let mut needs: Vec<_> = arrivals.into_iter().map(|arrival| arrival.need).collect();
    needs.dedup();
    needs
}

//! The answer for a dungeon, with its evidence.

use dungeon_game::{Dungeon, Health, Needs, Position, Proof, Route};
use serde::Serialize;

/// A dungeon with its answer, its needs, a best route, and the rooms in which one point less dies.
#[derive(Debug, Serialize)]
pub(crate) struct Solved {
    rooms: Vec<Vec<i32>>,
    health: Health,
    needs: Vec<Vec<Health>>,
    walk: Vec<(usize, usize, Health)>,
    deaths: Vec<Position>,
    /// What the route shows, and what the deaths do.
    enough: String,
    no_less: String,
}

impl Solved {
    pub(crate) fn of(dungeon: &Dungeon) -> Self {
        let (needs, proof) = (Needs::of(dungeon), Proof::of(dungeon));
        Self {
            rooms: dungeon.to_rows(),
            health: proof.health,
            needs: (0..dungeon.rows()).map(|row| needs.row(row).to_vec()).collect(),
            walk: walk(dungeon, &proof.route, proof.health),
            deaths: proof.deaths.iter().map(|death| death.at).collect(),
            enough: dungeon_trace::proof::enough(proof.health),
            no_less: dungeon_trace::proof::no_less(proof.health),
        }
    }
}

/// Each room of a route, as its row, its column and the health after it. A route through some other
/// dungeon has none.
pub(crate) fn walk(
    dungeon: &Dungeon,
    route: &Route,
    health: Health,
) -> Vec<(usize, usize, Health)> {
    let stops = route.walk(dungeon, health).into_iter().flatten();
    stops.map(|((row, col), health)| (row, col, health)).collect()
}

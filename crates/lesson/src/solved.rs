//! The answer for a dungeon, with its evidence.

use dungeon_game::{Dungeon, Health, Needs, Proof, Route};
use dungeon_trace::proof::{enough, no_less};
use serde_json::{Value, json};

/// Its answer, its needs, a best route, and the rooms in which one point less dies. `enough` says
/// what the route shows, and `no_less` what the deaths do.
pub(crate) fn solved(dungeon: &Dungeon) -> Value {
    let (needs, Proof { health, route, deaths, .. }) = (Needs::of(dungeon), Proof::of(dungeon));
    json!({
        "health": health,
        "needs": (0..dungeon.rows()).map(|row| needs.row(row)).collect::<Value>(),
        "walk": walk(dungeon, &route, health),
        "deaths": deaths.iter().map(|death| death.at).collect::<Vec<_>>(),
        "enough": enough(health),
        "no_less": no_less(health),
    })
}

/// Each room of a route, as its row, its column and the health after it. A route through some other
/// dungeon has none.
pub(crate) fn walk(dungeon: &Dungeon, route: &Route, health: Health) -> Value {
    let stops = route.walk(dungeon, health).into_iter().flatten();
    stops.map(|((row, col), health)| json!([row, col, health])).collect()
}

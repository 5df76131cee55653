//! Evidence for an answer that can be checked by hand.

use crate::{Dungeon, Health, Options, Position, Probe, Route};

/// Why an answer is right: a route shows that it is enough, and the deaths show that one point less
/// is not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The least starting health.
    pub health: Health,
    /// A best route, which goes right on a tie.
    pub route: Route,
    /// Each room of the route, with the health that the knight has after it.
    pub walk: Vec<(Position, Health)>,
    /// With one point less, the rooms that he can enter alive but never leave, in reading order.
    /// They cut off every route. There are none if the answer is 1, since he cannot start with 0.
    pub deaths: Vec<Death>,
}

/// A room in which even the healthiest arrival dies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Death {
    /// The room.
    pub at: Position,
    /// The most health with which he can enter it.
    pub before: Health,
}

/// The route of the full table, which goes right on a tie, in about the time of the answer alone.
pub fn best_route(dungeon: &Dungeon, options: Options) -> Route {
    options.wavefront.route(dungeon)
}

impl Proof {
    /// Solves a dungeon, and gathers the evidence. It needs no table.
    pub fn of(dungeon: &Dungeon) -> Self {
        Self::along(best_route(dungeon, Options::default()), dungeon)
    }

    /// The same, from the dungeon's [`best_route`].
    ///
    /// # Panics
    /// If the route does not fit the dungeon.
    pub fn along(route: Route, dungeon: &Dungeon) -> Self {
        let health = route.least_health(dungeon).expect("the route fits");
        let walk = route.walk(dungeon, health).expect("the route fits").collect();
        let mut deaths = Deaths(Vec::new());
        crate::survives(dungeon, health - 1, &mut deaths);
        Self { health, route, walk, deaths: deaths.0 }
    }
}

struct Deaths(Vec<Death>);

impl Probe for Deaths {
    fn room_reached(&mut self, at: Position, before: Health, after: Health) {
        if before >= 1 && after < 1 {
            self.0.push(Death { at, before });
        }
    }
}

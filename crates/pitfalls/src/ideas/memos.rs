//! The other ways to write `partial-key`. Each tries the exit below first.

use std::collections::{HashMap, HashSet};

use dungeon_game::{Arrival, Dungeon, Health, Position};

use super::SCALE;
use crate::routes::exits;

/// A recursion that carries the way so far, with the room as its memo's key.
#[derive(Clone, Copy)]
pub(super) struct Recursion {
    /// A call's result: from the arrival before and after its room, and the better exit's result.
    pub(super) result: fn(Arrival, Arrival, Option<Health>) -> Health,
    pub(super) stores_the_last_room: bool,
}

impl Recursion {
    pub(super) fn claim(self, dungeon: &Dungeon) -> Health {
        self.call(dungeon, (0, 0), Arrival::START, &mut HashMap::new()).max(1)
    }

    fn call(
        self,
        dungeon: &Dungeon,
        at: Position,
        before: Arrival,
        memo: &mut HashMap<Position, Health>,
    ) -> Health {
        if let Some(&result) = memo.get(&at) {
            return result;
        }
        let after = before.enter(dungeon.room(at.0, at.1));
        let rest = exits(dungeon, at).map(|to| self.call(dungeon, to, after, memo)).min();
        let result = (self.result)(before, after, rest);
        if rest.is_some() || self.stores_the_last_room {
            memo.insert(at, result);
        }
        result
    }
}

/// The answers of a search for the health, whose test of a guess enters no room twice. More health
/// can then do worse, so it may stop at any health that gets through where less did not.
pub(super) fn searched(dungeon: &Dungeon, marks_deaths: bool) -> Vec<Health> {
    let gets_through = |start| {
        let (mut seen, mut calls) = (HashSet::new(), vec![((0, 0), start)]);
        while let Some((at, before)) = calls.pop() {
            let health = before + dungeon.room(at.0, at.1);
            let is_new = (health > 0 || marks_deaths) && seen.insert(at);
            if health > 0 && is_new {
                let next: Vec<_> = exits(dungeon, at).map(|to| (to, health)).collect();
                if next.is_empty() {
                    return true;
                }
                calls.extend(next.into_iter().rev());
            }
        }
        false
    };
    let is_scaled = dungeon.rooms().iter().all(|room| room % SCALE == 0);
    let step = if is_scaled { SCALE.into() } else { 1 };
    let guesses = (0..=dungeon.health_bound() / step).map(|steps| 1 + steps * step);
    guesses.filter(|&guess| gets_through(guess) && !gets_through(guess - step)).collect()
}

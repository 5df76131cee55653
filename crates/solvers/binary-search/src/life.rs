//! A knight as one number: his health, or `DEAD`. A room can be added to either without a test.

use std::hint::select_unpredictable;

use dungeon_core::Health;

/// So far below zero that no potion brings him back, and far from overflowing.
pub(crate) const DEAD: Health = Health::MIN / 2;

/// `health` if it is at least 1, or else `DEAD`. Branch-free, because survival is unpredictable.
#[inline]
pub(crate) fn alive_or_dead(health: Health) -> Health {
    select_unpredictable(health >= 1, health, DEAD)
}

/// The knight before the first room. The limit is above any need, and no potions can overflow it.
#[inline]
pub(crate) fn starting_with(health: Health) -> Health {
    alive_or_dead(health.min(Health::MAX / 2))
}

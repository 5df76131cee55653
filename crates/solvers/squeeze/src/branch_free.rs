//! The choices of both passes, made with no branch.
//!
//! A processor guesses which way each branch will go, and a wrong guess is slow. On random rooms
//! it cannot guess which way into a room is better, or whether the knight survives it.

use std::hint::select_unpredictable;

use dungeon_core::Health;

/// So far below zero that no potion brings him back.
pub(crate) const DEAD: Health = Health::MIN / 2;

/// The greater of two healths. It compares by subtracting, or else the compiler would see an
/// ordinary `max`, and make a branch of it.
#[inline]
pub(crate) fn max(a: Health, b: Health) -> Health {
    select_unpredictable(a - b < 0, b, a)
}

/// `health` if it is at least 1, or else `DEAD`.
#[inline]
pub(crate) fn alive_or_dead(health: Health) -> Health {
    select_unpredictable(health >= 1, health, DEAD)
}

/// `max(1, min(below, right) - room)`. Each room waits for `right`, so the need by each exit is
/// worked out while the exits are compared. A wall may wrap around, but is never the one chosen.
#[inline]
pub(crate) fn need_to_enter(room: Health, below: Health, right: Health) -> Health {
    let by = |exit: Health| select_unpredictable(exit > room, exit.wrapping_sub(room), 1);
    select_unpredictable(right - below < 0, by(right), by(below))
}

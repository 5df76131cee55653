//! The two choices of the recurrence, made with no branch.
//!
//! Written as `min` and `max`, they are compiled to branches. A processor guesses which way each
//! branch will go, a wrong guess is slow, and on random rooms it often guesses wrongly.

use std::hint::select_unpredictable;

use crate::need::Need;

/// The lesser of two needs. It compares by subtracting, or else the compiler would see an ordinary
/// `min`.
#[inline(always)]
pub(crate) fn min<N: Need>(a: N, b: N) -> N {
    select_unpredictable(a - b < N::from(0), a, b)
}

/// `max(1, exit - room)`: the need of a room that he leaves by an exit that needs `exit`.
#[inline(always)]
pub(crate) fn need_to_enter<N: Need>(room: N, exit: N) -> N {
    select_unpredictable(exit > room, exit - room, N::from(1))
}

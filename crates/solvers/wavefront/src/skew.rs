//! Fetching the rooms of a strip, by diagonals.

use std::{array, hint::black_box, marker::PhantomData};

use dungeon_core::{Dungeon, Position};
use fearless_simd::prelude::*;

use crate::front::Front;
use crate::lanes::{self, BLOCK, Lanes};

/// Dungeons of up to this many rooms tend to be in the cache already, where prefetching only costs.
pub(crate) const CACHED: usize = 1 << 22;
/// How many steps early a room is asked for.
const AHEAD: usize = 96;

/// The rooms of one strip.
pub(crate) struct Skewed<'a, S, V> {
    simd: S,
    /// The dungeon's rooms from the strip's top-left corner on.
    rooms: &'a [i32],
    cols: usize,
    width: usize,
    prefetching: bool,
    lanes: PhantomData<V>,
}

impl<'a, S: Simd, V: Lanes<S>> Skewed<'a, S, V> {
    const HEIGHT: usize = 2 * V::LEN;

    #[inline(always)]
    pub(crate) fn new(simd: S, dungeon: &'a Dungeon, (top, left): Position, width: usize) -> Self {
        let (rooms, cols) = (dungeon.rooms(), dungeon.cols());
        let prefetching = rooms.len() > CACHED;
        let rooms = &rooms[top * cols + left..];
        Self { simd, rooms, cols, width, prefetching, lanes: PhantomData }
    }

    /// The rooms of the four diagonals from `first` on. The skew costs nothing: a row is just read
    /// from a few rooms early. At its ends it runs into the rows beside it, which are ignored.
    #[inline(always)]
    pub(crate) fn diagonals(&self, first: usize) -> [Front<V>; BLOCK] {
        // Or the compiler keeps a pointer for each of 16 rows, and runs out of registers.
        let first = if V::LEN > 4 { black_box(first) } else { first };
        // The mask changes nothing. It shows that no offset overflows, so one bounds check is enough.
        let offset = |row: usize| row * (self.cols & 0x3fff_ffff) - V::lead(row);
        let rooms = &self.rooms[first..][..offset(Self::HEIGHT - 1) + BLOCK];
        let even = V::diagonals(self.simd, |lane| &rooms[offset(2 * lane)..][..BLOCK]);
        let odd = V::diagonals(self.simd, |lane| &rooms[offset(2 * lane + 1)..][..BLOCK]);
        array::from_fn(|k| Front { even: even[k], odd: odd[k] })
    }

    /// Asks for the rooms that are due soon, which near the left end are the first of the next
    /// strip. A cache line lasts four blocks, so each block asks for a quarter of the rows.
    #[inline(always)]
    pub(crate) fn prefetch(&self, first: usize) {
        if self.prefetching {
            let steps = self.width + V::lead(Self::HEIGHT - 1);
            let back = if first < AHEAD { AHEAD + Self::HEIGHT * self.cols - steps } else { AHEAD };
            let quarter = first / BLOCK % 4 * (Self::HEIGHT / 4);
            for row in quarter..quarter + Self::HEIGHT / 4 {
                let place = self.rooms.as_ptr().wrapping_add(row * (self.cols - 1) + first);
                lanes::hint(self.simd, place.wrapping_sub(back));
            }
        }
    }
}

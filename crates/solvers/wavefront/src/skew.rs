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
        let first = Self::hide_from_compiler(first);
        let offset = |row: usize| row * known_to_be_small(self.cols) - V::lead(row);
        let rooms = &self.rooms[first..][..offset(V::HEIGHT - 1) + BLOCK];
        let even = V::diagonals(self.simd, |lane| &rooms[offset(2 * lane)..][..BLOCK]);
        let odd = V::diagonals(self.simd, |lane| &rooms[offset(2 * lane + 1)..][..BLOCK]);
        array::from_fn(|k| Front { even: even[k], odd: odd[k] })
    }

    /// Asks for the rooms that are due soon, which near the left end are the first of the next
    /// strip. A cache line lasts four blocks, so each block asks for a quarter of the rows.
    #[inline(always)]
    pub(crate) fn prefetch(&self, first: usize) {
        if self.prefetching {
            let steps = self.width + V::lead(V::HEIGHT - 1);
            let into_next_strip = AHEAD + V::HEIGHT * self.cols - steps;
            let back = if first < AHEAD { into_next_strip } else { AHEAD };
            let quarter = V::HEIGHT / 4;
            let top = first / BLOCK % 4 * quarter;
            for row in top..top + quarter {
                let place = self.rooms.as_ptr().wrapping_add(row * (self.cols - 1) + first);
                lanes::hint(self.simd, place.wrapping_sub(back));
            }
        }
    }

    /// The same step. In a tall strip, a compiler that can follow the steps keeps a pointer for each
    /// row, and runs out of registers.
    #[inline(always)]
    fn hide_from_compiler(step: usize) -> usize {
        if V::HEIGHT > 8 { black_box(step) } else { step }
    }
}

/// The same number, since no dungeon has 2³⁰ columns. The mask shows the compiler that no offset
/// overflows, so one bounds check is enough for all rows.
#[inline(always)]
fn known_to_be_small(cols: usize) -> usize {
    cols & 0x3fff_ffff
}

//! The recurrence, for a whole diagonal at once.
//!
//! At step `s`, row `i` of a strip is at column `s - i`, and `s` counts down:
//!
//! ```text
//! row 0    . . . . . . # 9 4      # this step's diagonal
//! row 1    . . . . . # 7 3 1      Each # needs the number on its right and the one
//! row 2    . . . . # 2 5 1 6      below it. Both are on the diagonal just settled.
//! row 3    . . . # 8 1 1 2 3
//! ```
//!
//! The even rows share one vector and the odd rows another. So the lanes below `even` are just
//! `odd`, the lanes below `odd` are `even` shifted by one, and the processor has two chains of
//! arithmetic to overlap.

use fearless_simd::prelude::*;

use crate::lanes::Lanes;

/// A need, or a room, for each row of a strip.
#[derive(Clone, Copy)]
pub(crate) struct Front<V> {
    pub(crate) even: V,
    pub(crate) odd: V,
}

impl<V> Front<V> {
    /// The needs of some rooms, from the needs on their right and those below them.
    #[inline(always)]
    pub(crate) fn settle<S: Simd>(simd: S, rooms: Self, right: Self, below: Self) -> Self
    where
        V: Lanes<S>,
    {
        let one = V::splat(simd, 1.into());
        Self {
            even: (below.even.min(right.even) - rooms.even).max(one),
            odd: (below.odd.min(right.odd) - rooms.odd).max(one),
        }
    }

    /// Gives each row the value of the row below it. For the arguments, see [`Lanes::shift`].
    #[inline(always)]
    pub(crate) fn one_row_down<S: Simd>(self, earlier: V, under: V) -> Self
    where
        V: Lanes<S>,
    {
        Self { even: self.odd, odd: V::shift(self.even, earlier, under) }
    }
}

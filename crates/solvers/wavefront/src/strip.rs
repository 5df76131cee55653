//! Moving the front across one strip of rows, from right to left.
//!
//! The rows enter one by one, cross the strip together, and leave one by one. A step is known by
//! the column of its top row. Steps are taken in blocks of four, since that is how their rooms are
//! loaded.

use dungeon_core::{Position, Probe};
use fearless_simd::prelude::*;

use crate::front::Front;
use crate::inside::Inside;
use crate::lanes::{self, BLOCK, Lanes};
use crate::rows;
use crate::skew::Skewed;
use crate::tile::Tile;

/// Settles as many whole strips as the tile has, and leaves the rest of it.
#[inline(always)]
pub(crate) fn settle_strips<S: Simd, V: Lanes<S>, P: Probe + ?Sized>(
    simd: S,
    tile: &mut Tile<'_, V::Element>,
    probe: &mut P,
) {
    let width = tile.below.len();
    // In a narrower strip the first rows would leave before the last had entered.
    if width <= V::HEIGHT {
        return;
    }
    while let Some(Tile { dungeon, top, left, below, right }) = tile.take_bottom(V::HEIGHT) {
        let front = rows::gather::<S, V>(simd, |row| right[row]);
        let rooms = Skewed::new(simd, dungeon, (top, left), width);
        let mut strip =
            Strip { simd, corner: (top, left), rooms, front, earlier: front.even, probe };

        let entered = strip.enter(below);
        strip.cross(below, entered);
        strip.leave(below);
        rows::scatter(strip.front, right);
    }
}

/// Its methods take `below`, the needs below the strip, and replace them with those of its top row.
struct Strip<'a, S, V, P: ?Sized> {
    simd: S,
    corner: Position,
    rooms: Skewed<'a, S, V>,
    /// Each row's latest need.
    front: Front<V>,
    /// The even rows, one step before. See [`Lanes::shift`].
    earlier: V,
    probe: &'a mut P,
}

impl<S: Simd, V: Lanes<S>, P: Probe + ?Sized> Strip<'_, S, V, P> {
    /// The columns by which the bottom row runs ahead of the top row.
    #[inline(always)]
    fn lead() -> usize {
        V::lead(V::HEIGHT - 1)
    }

    /// The steps that it takes to enter, and again to leave: the lead, in whole blocks.
    #[inline(always)]
    fn steps_at_an_end() -> usize {
        Self::lead().next_multiple_of(BLOCK)
    }

    /// Takes the steps at the right end, and gives the last of them.
    #[inline(always)]
    fn enter(&mut self, below: &mut [V::Element]) -> usize {
        let (lead, steps) = (Self::lead(), Self::steps_at_an_end());
        // Columns are counted from `start` here, so that the compiler knows each of them.
        let start = below.len() - steps;
        let entered = start + lead;
        let below = &mut below[start..][..steps];
        for block in (0..steps).step_by(BLOCK).rev() {
            let rooms = self.rooms.diagonals(entered + block);
            for k in (0..BLOCK).rev() {
                let (bottom_col, top_col) = (block + k, block + k + lead);
                let under = V::splat(self.simd, below[bottom_col]);
                let inside = Inside::entered(top_col, steps);
                let need = self.step(start + top_col, rooms[k], under, inside);
                // The top row has a place there only once it has entered.
                if let Some(place) = below.get_mut(top_col) {
                    *place = need;
                }
            }
        }
        entered
    }

    /// Takes the steps at which every row is inside. Nearly all of the time is spent here.
    #[inline(always)]
    fn cross(&mut self, below: &mut [V::Element], entered: usize) {
        let (lead, leaving) = (Self::lead(), Self::steps_at_an_end());
        let mut block = entered;
        while block >= leaving + BLOCK {
            block -= BLOCK;
            self.rooms.prefetch(block);
            let rooms = self.rooms.diagonals(block);
            // One bounds check for the block: from its bottom row's column to its top row's.
            let below = &mut below[block - lead..][..lead + BLOCK];
            for k in (0..BLOCK).rev() {
                let under = lanes::starting_with::<S, V>(self.simd, &below[k..k + V::LEN]);
                below[lead + k] = self.step(block + k, rooms[k], under, Inside::AllRows);
                lanes::keep_stores_apart();
            }
        }
        // Up to three steps are left, which do not fill a block.
        if block > leaving {
            let rooms = self.rooms.diagonals(leaving);
            for col in (leaving..block).rev() {
                let under = V::splat(self.simd, below[col - lead]);
                below[col] = self.step(col, rooms[col - leaving], under, Inside::AllRows);
            }
        }
    }

    /// Takes the steps at the left end.
    #[inline(always)]
    fn leave(&mut self, below: &mut [V::Element]) {
        let (lead, steps) = (Self::lead(), Self::steps_at_an_end());
        let below = &mut below[..steps];
        for block in (0..steps).step_by(BLOCK).rev() {
            let rooms = self.rooms.diagonals(block);
            for k in (0..BLOCK).rev() {
                let col = block + k;
                // Once the bottom row has left, any need will do below it.
                let under = V::splat(self.simd, below[col.saturating_sub(lead)]);
                below[col] = self.step(col, rooms[k], under, Inside::not_left(col));
            }
        }
    }

    /// Settles the diagonal whose top room is in column `col`, and gives that room's need. The
    /// first lane of `under` is the need below the bottom row.
    #[inline(always)]
    fn step(&mut self, col: usize, rooms: Front<V>, under: V, inside: Inside) -> V::Element {
        let right = self.front;
        let below = right.one_row_down(self.earlier, under);
        let settled = Front::settle(self.simd, rooms, right, below);
        self.probe.diagonal_settled(&mut inside.needs(settled, self.corner, col));

        // A row that is outside the strip stands still.
        self.front = inside.choose(self.simd, settled, right);
        self.earlier = right.even;
        rows::get(self.front, 0)
    }
}

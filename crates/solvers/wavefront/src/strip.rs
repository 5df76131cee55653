//! Moving the front across one strip of rows, from right to left.
//!
//! The rows enter one by one, cross the strip together, and leave one by one. Steps are taken in
//! blocks of four, since that is how their rooms are loaded.

use std::ops::Range;
use std::sync::atomic::{Ordering, compiler_fence};

use dungeon_core::{Health, Position, Probe};
use fearless_simd::prelude::*;

use crate::front::Front;
use crate::lanes::{self, BLOCK, Lanes};
use crate::need::Need;
use crate::skew::Skewed;
use crate::tile::Tile;

/// Settles as many whole strips as the tile has, and leaves the rest of it.
#[inline(always)]
pub(crate) fn settle_strips<S: Simd, V: Lanes<S>, P: Probe + ?Sized>(
    simd: S,
    tile: &mut Tile<'_, V::Element>,
    probe: &mut P,
) {
    let (height, width) = (2 * V::LEN, tile.below.len());
    // In a narrower strip the first rows would leave before the last had entered.
    if width <= height {
        return;
    }
    while let Some(Tile { dungeon, top, left, below, right }) = tile.take_bottom(height) {
        let front = Front {
            even: V::from_fn(simd, |lane| right[2 * lane]),
            odd: V::from_fn(simd, |lane| right[2 * lane + 1]),
        };
        let rooms = Skewed::new(simd, dungeon, (top, left), width);

        let mut strip =
            Strip { simd, corner: (top, left), rooms, front, earlier: front.even, probe };

        let entered = strip.enter(below);
        strip.cross(below, entered);
        strip.leave(below);

        let Front { even, odd } = strip.front;
        for lane in 0..V::LEN {
            (right[2 * lane], right[2 * lane + 1]) = (even[lane], odd[lane]);
        }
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
    /// The lead of the last row, and the steps that it takes to enter or to leave, in whole blocks.
    #[inline(always)]
    fn lead_and_end() -> (usize, usize) {
        let lead = V::lead(2 * V::LEN - 1);
        (lead, lead.next_multiple_of(BLOCK))
    }

    /// Takes the steps at the right end, and gives the last of them.
    #[inline(always)]
    fn enter(&mut self, below: &mut [V::Element]) -> usize {
        let (lead, end) = Self::lead_and_end();
        let entered = below.len() + lead - end;
        let below = &mut below[entered - lead..][..end];
        for first in (0..end).step_by(BLOCK).rev() {
            let rooms = self.rooms.diagonals(entered + first);
            for k in (0..BLOCK).rev() {
                let to_go = first + k;
                let inside = (to_go + lead + 1).saturating_sub(end)..lead + 1;
                let under = V::splat(self.simd, below[to_go]);
                let need = self.step(entered + to_go, rooms[k], under, inside);
                if let Some(place) = below.get_mut(to_go + lead) {
                    *place = need;
                }
            }
        }
        entered
    }

    /// Takes the steps at which every row is inside. Nearly all of the time is spent here.
    #[inline(always)]
    fn cross(&mut self, below: &mut [V::Element], mut first: usize) {
        let (lead, end) = Self::lead_and_end();
        while first >= end + BLOCK {
            first -= BLOCK;
            self.rooms.prefetch(first);
            let rooms = self.rooms.diagonals(first);
            let below = &mut below[first - lead..][..lead + BLOCK];
            for k in (0..BLOCK).rev() {
                let under = lanes::led_by::<S, V>(self.simd, &below[k..k + V::LEN]);
                below[lead + k] = self.step(first + k, rooms[k], under, 0..lead + 1);
                // Or the compiler joins the four stores, with shuffles that cost more than they do.
                compiler_fence(Ordering::Release);
            }
        }
        if first > end {
            let rooms = self.rooms.diagonals(end);
            for step in (end..first).rev() {
                let under = V::splat(self.simd, below[step - lead]);
                below[step] = self.step(step, rooms[step - end], under, 0..lead + 1);
            }
        }
    }

    /// Takes the steps at the left end.
    #[inline(always)]
    fn leave(&mut self, below: &mut [V::Element]) {
        let (lead, end) = Self::lead_and_end();
        let below = &mut below[..end];
        for first in (0..end).step_by(BLOCK).rev() {
            let rooms = self.rooms.diagonals(first);
            for k in (0..BLOCK).rev() {
                let step = first + k;
                let under = V::splat(self.simd, below[step.saturating_sub(lead)]);
                below[step] = self.step(step, rooms[k], under, 0..step + 1);
            }
        }
    }

    /// Moves on the rows whose leads are `inside`, and gives the top row's need. The other rows
    /// stand still. The first lane of `under` is the need below the last row.
    #[inline(always)]
    fn step(&mut self, step: usize, rooms: Front<V>, under: V, inside: Range<usize>) -> V::Element {
        let Self { simd, corner, front: right, .. } = *self;
        let below = Front { even: right.odd, odd: V::shift(right.even, self.earlier, under) };
        let Front { mut even, mut odd } = Front::settle(simd, rooms, right, below);
        self.probe.diagonal_settled(&mut Self::needs([even, odd], corner, step, &inside));

        if inside != (0..Self::lead_and_end().0 + 1) {
            even = lanes::inside::<S, V>(simd, 0, &inside).select(even, right.even);
            odd = lanes::inside::<S, V>(simd, 1, &inside).select(odd, right.odd);
        }
        (self.front, self.earlier) = (Front { even, odd }, right.even);
        even[0]
    }

    /// The rooms that a step has settled, each with its need.
    #[inline(always)]
    fn needs(
        front: [V; 2],
        (top, left): Position,
        step: usize,
        inside: &Range<usize>,
    ) -> impl Iterator<Item = (Position, Health)> {
        let rows = (0..2 * V::LEN).filter(|&row| inside.contains(&V::lead(row)));
        rows.map(move |row| {
            ((top + row, left + step - V::lead(row)), front[row % 2][row / 2].widen())
        })
    }
}

//! The kernel: one strip of rows, settled a diagonal at a time.
//!
//! At step `s`, row `i` of the strip is at column `s - i`, and `s` counts down:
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

use std::{array, ops::Range};

use dungeon_core::{Health, Position, Probe};
use fearless_simd::prelude::*;

use crate::lanes::{self, BLOCK, Lanes};
use crate::need::Need;
use crate::tile::Tile;

/// Dungeons of up to this many rooms tend to be in the cache already, where prefetching only costs.
const CACHED: usize = 1 << 22;

/// The diagonal that crosses a strip, holding each row's latest need.
#[derive(Clone, Copy)]
struct Front<V> {
    even: V,
    odd: V,
}

impl<V> Front<V> {
    /// The recurrence, for a whole diagonal. `under` is the need below the strip's last row.
    #[inline(always)]
    fn step<S: Simd>(self, simd: S, rooms: Self, under: V::Element) -> Self
    where
        V: Lanes<S>,
    {
        let one = V::splat(simd, 1.into());
        let below_odd = self.even.slide::<1>(V::splat(simd, under));
        Self {
            even: (self.even.min(self.odd) - rooms.even).max(one),
            odd: (self.odd.min(below_odd) - rooms.odd).max(one),
        }
    }
}

/// Settles as many whole strips of `HEIGHT` rows as the tile has, and leaves the rest of it.
#[inline(always)]
pub(crate) fn settle_strips<S: Simd, V: Lanes<S>, const HEIGHT: usize, P: Probe + ?Sized>(
    simd: S,
    tile: &mut Tile<'_, V::Element>,
    probe: &mut P,
) {
    const { assert!(HEIGHT == 2 * V::LEN) };
    // In a narrower strip most lanes would spend most steps outside it.
    if tile.below.len() >= HEIGHT {
        while let Some(strip) = tile.take_bottom(HEIGHT) {
            settle_strip::<S, V, HEIGHT, P>(simd, strip, probe);
        }
    }
}

#[inline(always)]
fn settle_strip<S: Simd, V: Lanes<S>, const HEIGHT: usize, P: Probe + ?Sized>(
    simd: S,
    Tile { dungeon, top, left, below, right }: Tile<'_, V::Element>,
    probe: &mut P,
) {
    let width = below.len();
    let steps = width + HEIGHT - 1;
    // The skew costs nothing: row `i` is read from `i` rooms early. At its ends it runs into the
    // rows beside it, whose rooms are loaded and ignored.
    let mut skewed: [&[i32]; HEIGHT] = [&[]; HEIGHT];
    for (i, row) in skewed.iter_mut().enumerate() {
        *row = &dungeon.rooms()[(top + i) * dungeon.cols() + left - i..][..steps];
    }
    let mut front = Front {
        even: V::from_fn(simd, |lane| right[2 * lane]),
        odd: V::from_fn(simd, |lane| right[2 * lane + 1]),
    };

    // The rows enter one by one, cross the strip together, and leave one by one.
    let together = HEIGHT + (width - HEIGHT) / BLOCK * BLOCK;
    front = edge(simd, front, &skewed, together..steps, below, (top, left), probe);
    for first in (HEIGHT / BLOCK..together / BLOCK).rev().map(|block| block * BLOCK) {
        if dungeon.rooms().len() > CACHED {
            prefetch(simd, &skewed, first, width, dungeon.cols());
        }
        let rooms = diagonals::<S, V, HEIGHT>(simd, &skewed, first);
        let below = &mut below[first + 1 - HEIGHT..first + BLOCK];
        for k in (0..BLOCK).rev() {
            front = front.step(simd, rooms[k], below[k]);
            below[k + HEIGHT - 1] = front.even[0];
            probe.diagonal_settled(&mut needs(front, (top, left + first + k), 0..HEIGHT));
        }
    }
    front = edge(simd, front, &skewed, 0..HEIGHT, below, (top, left), probe);

    for lane in 0..V::LEN {
        (right[2 * lane], right[2 * lane + 1]) = (front.even[lane], front.odd[lane]);
    }
}

/// Takes the steps at one end of a strip, where the rows that are outside it stand still.
#[inline(always)]
fn edge<S: Simd, V: Lanes<S>, const HEIGHT: usize, P: Probe + ?Sized>(
    simd: S,
    mut front: Front<V>,
    skewed: &[&[i32]; HEIGHT],
    steps: Range<usize>,
    below: &mut [V::Element],
    (top, left): Position,
    probe: &mut P,
) -> Front<V> {
    let width = below.len();
    for first in steps.clone().rev().step_by(BLOCK).map(|last| last + 1 - BLOCK) {
        let rooms = diagonals::<S, V, HEIGHT>(simd, skewed, first);
        for (k, step) in (first..first + BLOCK).enumerate().rev() {
            if step < steps.start {
                break;
            }
            let next = front.step(simd, rooms[k], below[step.saturating_sub(HEIGHT - 1)]);
            front.even = lanes::inside::<S, V>(simd, step, 0, width).select(next.even, front.even);
            front.odd = lanes::inside::<S, V>(simd, step, 1, width).select(next.odd, front.odd);
            if step < width {
                below[step] = front.even[0];
            }
            let rows = (step + 1).saturating_sub(width)..HEIGHT.min(step + 1);
            probe.diagonal_settled(&mut needs(front, (top, left + step), rows));
        }
    }
    front
}

/// The rooms of the four diagonals from `first` on.
#[inline(always)]
fn diagonals<S: Simd, V: Lanes<S>, const HEIGHT: usize>(
    simd: S,
    skewed: &[&[i32]; HEIGHT],
    first: usize,
) -> [Front<V>; BLOCK] {
    let even = V::diagonals(simd, |lane| &skewed[2 * lane][first..first + BLOCK]);
    let odd = V::diagonals(simd, |lane| &skewed[2 * lane + 1][first..first + BLOCK]);
    array::from_fn(|k| Front { even: even[k], odd: odd[k] })
}

/// Asks for the rooms 512 bytes ahead, which near the left end are the first of the next strip. A
/// cache line lasts four blocks, so each block asks for a quarter of the rows.
#[inline(always)]
fn prefetch<S: Simd, const HEIGHT: usize>(
    simd: S,
    skewed: &[&[i32]; HEIGHT],
    first: usize,
    width: usize,
    cols: usize,
) {
    const AHEAD: usize = 128;
    let back = if first < AHEAD { AHEAD + HEIGHT * cols - width } else { AHEAD };
    let quarter = first / BLOCK % 4 * (HEIGHT / 4);
    for row in quarter..quarter + HEIGHT / 4 {
        lanes::hint(
            simd,
            skewed[0].as_ptr().wrapping_add(row * (cols - 1) + first).wrapping_sub(back),
        );
    }
}

/// Where some rows of the front are and what they need, given where its top row is.
#[inline(always)]
fn needs<S: Simd, V: Lanes<S>>(
    front: Front<V>,
    (top, col): Position,
    rows: Range<usize>,
) -> impl Iterator<Item = (Position, Health)> {
    rows.map(move |i| ((top + i, col - i), [front.even, front.odd][i % 2][i / 2].widen()))
}

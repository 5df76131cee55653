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

use std::array;

use dungeon_core::{Health, Probe};
use fearless_simd::prelude::*;

use crate::lanes::{self, BLOCK, Lanes};
use crate::tile::Tile;

/// Settles as many whole strips of `HEIGHT` rows as the tile has, and leaves the rest of it.
#[inline(always)]
pub(crate) fn settle_strips<S: Simd, V: Lanes<S>, const HEIGHT: usize, P: Probe + ?Sized>(
    simd: S,
    tile: &mut Tile<'_, i32>,
    probe: &mut P,
) {
    const { assert!(HEIGHT == 2 * V::LEN) };
    // In a narrower strip most lanes would spend most steps outside it.
    if tile.below.len() >= HEIGHT {
        while let Some(strip) = tile.take_bottom(HEIGHT) {
            Front::<V, HEIGHT>::sweep(simd, strip, probe);
        }
    }
}

/// The diagonal that crosses a strip, holding each row's latest need.
struct Front<'a, V, const HEIGHT: usize> {
    strip: Tile<'a, i32>,
    even: V,
    odd: V,
}

impl<'a, V, const HEIGHT: usize> Front<'a, V, HEIGHT> {
    #[inline(always)]
    fn sweep<S: Simd, P: Probe + ?Sized>(simd: S, strip: Tile<'a, i32>, probe: &mut P)
    where
        V: Lanes<S>,
    {
        let Tile { dungeon, top, left, .. } = strip;
        let width = strip.below.len();
        let steps = width + HEIGHT - 1;
        // The skew costs nothing: row `i` is read from `i` rooms early. Past its ends it runs into
        // its neighbours, whose rooms `step` ignores.
        let skewed: [&[i32]; HEIGHT] =
            array::from_fn(|i| &dungeon.rooms()[(top + i) * dungeon.cols() + left - i..][..steps]);

        let even = V::from_fn(simd, |lane| strip.right[2 * lane]);
        let odd = V::from_fn(simd, |lane| strip.right[2 * lane + 1]);
        let mut front = Self { strip, even, odd };

        // The rows enter one by one, cross the strip together, and leave one by one.
        let together = HEIGHT + (width - HEIGHT) / BLOCK * BLOCK;
        front.advance::<S, P, true>(simd, &skewed, together, steps, probe);
        front.advance::<S, P, false>(simd, &skewed, HEIGHT, together, probe);
        front.advance::<S, P, true>(simd, &skewed, 0, HEIGHT, probe);

        for lane in 0..V::LEN {
            front.strip.right[2 * lane] = front.even[lane];
            front.strip.right[2 * lane + 1] = front.odd[lane];
        }
    }

    /// Takes the steps `from..to`, the highest first.
    #[inline(always)]
    fn advance<S: Simd, P: Probe + ?Sized, const EDGE: bool>(
        &mut self,
        simd: S,
        skewed: &[&[i32]; HEIGHT],
        from: usize,
        to: usize,
        probe: &mut P,
    ) where
        V: Lanes<S>,
    {
        let mut next = to;
        while next > from {
            let first = next - BLOCK;
            let even = lanes::diagonals::<S, V>(simd, |lane| &skewed[2 * lane][first..next]);
            let odd = lanes::diagonals::<S, V>(simd, |lane| &skewed[2 * lane + 1][first..next]);
            for k in (0..BLOCK).rev() {
                if !EDGE || first + k >= from {
                    self.step::<S, P, EDGE>(simd, first + k, even[k], odd[k], probe);
                }
            }
            next = first;
        }
    }

    /// Settles one diagonal. At an `EDGE` of the strip, rows that are outside it stand still.
    #[inline(always)]
    fn step<S: Simd, P: Probe + ?Sized, const EDGE: bool>(
        &mut self,
        simd: S,
        step: usize,
        even_rooms: V,
        odd_rooms: V,
        probe: &mut P,
    ) where
        V: Lanes<S>,
    {
        let width = self.strip.below.len();
        let under = self.strip.below
            [if EDGE { step.saturating_sub(HEIGHT - 1) } else { step - (HEIGHT - 1) }];
        let below_odd = self.even.shift_elements_left::<1>(under);

        let mut even = (self.even.min(self.odd) - even_rooms).max(V::splat(simd, 1));
        let mut odd = (self.odd.min(below_odd) - odd_rooms).max(V::splat(simd, 1));
        if EDGE {
            even = lanes::inside::<S, V>(simd, step, 0, width).select(even, self.even);
            odd = lanes::inside::<S, V>(simd, step, 1, width).select(odd, self.odd);
        }
        (self.even, self.odd) = (even, odd);
        if !EDGE || step < width {
            self.strip.below[step] = even[0];
        }
        let (top, left) = (self.strip.top, self.strip.left);
        let rows = (step + 1).saturating_sub(width)..HEIGHT.min(step + 1);
        probe.diagonal_settled(
            &mut rows
                .map(|i| ((top + i, left + step - i), Health::from([even, odd][i % 2][i / 2]))),
        );
    }
}

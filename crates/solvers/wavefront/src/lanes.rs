//! Turning rows in memory into diagonals in registers, at any vector width.

use std::sync::atomic::{Ordering, compiler_fence};

use fearless_simd::{i32x4, i32x8, i32x16, i64x4, prelude::*};

use crate::need::Need;

/// The rooms loaded from a row at once: 128 bits. Loading more would run out of registers.
pub(crate) const BLOCK: usize = 4;

/// A vector of needs or rooms.
pub(crate) trait Lanes<S: Simd>: SimdInt<S, Element: Need> {
    /// The rows of a strip: a vector of even rows, and one of odd rows.
    const HEIGHT: usize = 2 * Self::LEN;

    /// Loads a block from each lane's row, and transposes: vector `k` has every row's room `k`.
    fn diagonals<'a>(simd: S, row: impl Fn(usize) -> &'a [i32]) -> [Self; BLOCK];

    /// Gives each lane the value of the next, and the last lane the first of `under`. `earlier` is
    /// what `lanes` was one step before.
    #[inline(always)]
    fn shift(lanes: Self, _earlier: Self, under: Self) -> Self {
        lanes.slide::<1>(under)
    }

    /// At step `s`, a row of the strip is at column `s - lead(row)`.
    #[inline(always)]
    fn lead(row: usize) -> usize {
        row
    }
}

/// Deals the rooms out like cards, into two hands and then each hand into two again.
#[inline(always)]
fn deal<S: Simd, V: Lanes<S>>([a, b, c, d]: [V; BLOCK]) -> [V; BLOCK] {
    let ((even_ab, odd_ab), (even_cd, odd_cd)) = (a.deinterleave(b), c.deinterleave(d));
    let ((first, third), (second, fourth)) =
        (even_ab.deinterleave(even_cd), odd_ab.deinterleave(odd_cd));
    [first, second, third, fourth]
}

impl<S: Simd> Lanes<S> for i32x4<S> {
    #[inline(always)]
    fn diagonals<'a>(simd: S, row: impl Fn(usize) -> &'a [i32]) -> [Self; BLOCK] {
        // At this width, interleaving is cheaper than dealing.
        let (low_ac, high_ac) =
            i32x4::from_slice(simd, row(0)).interleave(i32x4::from_slice(simd, row(2)));
        let (low_bd, high_bd) =
            i32x4::from_slice(simd, row(1)).interleave(i32x4::from_slice(simd, row(3)));
        let ((first, second), (third, fourth)) =
            (low_ac.interleave(low_bd), high_ac.interleave(high_bd));
        [first, second, third, fourth]
    }
}

impl<S: Simd> Lanes<S> for i32x8<S> {
    /// AVX2 is slow to move a value between the halves of a vector. So that one value is taken from
    /// the step before, and nothing waits for it.
    #[inline(always)]
    fn shift(lanes: Self, earlier: Self, under: Self) -> Self {
        lanes.slide_within_blocks::<1>(earlier.slide::<4>(under))
    }

    /// The lower eight rows run one more column ahead, to have that value ready.
    #[inline(always)]
    fn lead(row: usize) -> usize {
        row + row / 8
    }

    #[inline(always)]
    fn diagonals<'a>(simd: S, row: impl Fn(usize) -> &'a [i32]) -> [Self; BLOCK] {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = simd.level().as_avx2() {
            let halves = [
                pair(simd, &row, 0, 4),
                pair(simd, &row, 1, 5),
                pair(simd, &row, 2, 6),
                pair(simd, &row, 3, 7),
            ];
            let [a, b, c, d] = crate::x86::transpose_halves(
                avx2,
                [halves[0].into(), halves[1].into(), halves[2].into(), halves[3].into()],
            );
            return [a.simd_into(simd), b.simd_into(simd), c.simd_into(simd), d.simd_into(simd)];
        }
        deal([
            pair(simd, &row, 0, 1),
            pair(simd, &row, 2, 3),
            pair(simd, &row, 4, 5),
            pair(simd, &row, 6, 7),
        ])
    }
}

impl<S: Simd> Lanes<S> for i32x16<S> {
    #[inline(always)]
    fn diagonals<'a>(simd: S, row: impl Fn(usize) -> &'a [i32]) -> [Self; BLOCK] {
        deal([four(simd, &row, 0), four(simd, &row, 4), four(simd, &row, 8), four(simd, &row, 12)])
    }
}

impl<S: Simd> Lanes<S> for i64x4<S> {
    #[inline(always)]
    fn diagonals<'a>(simd: S, row: impl Fn(usize) -> &'a [i32]) -> [Self; BLOCK] {
        let [a, b, c, d] = i32x4::diagonals(simd, row);
        [widen(a), widen(b), widen(c), widen(d)]
    }
}

#[inline(always)]
fn widen<S: Simd>(rooms: i32x4<S>) -> i64x4<S> {
    rooms.combine(rooms).widen().0
}

#[inline(always)]
fn pair<'a, S: Simd>(
    simd: S,
    row: &impl Fn(usize) -> &'a [i32],
    low: usize,
    high: usize,
) -> i32x8<S> {
    i32x4::from_slice(simd, row(low)).combine(i32x4::from_slice(simd, row(high)))
}

#[inline(always)]
fn four<'a, S: Simd>(simd: S, row: &impl Fn(usize) -> &'a [i32], first: usize) -> i32x16<S> {
    pair(simd, row, first, first + 1).combine(pair(simd, row, first + 2, first + 3))
}

/// A vector whose first lane is the first of `needs`, loaded in the way that is faster at its width.
#[inline(always)]
pub(crate) fn starting_with<S: Simd, V: Lanes<S>>(simd: S, needs: &[V::Element]) -> V {
    if V::LEN > 4 { V::from_slice(simd, needs) } else { V::splat(simd, needs[0]) }
}

/// Call it between the stores of single needs. Without it the compiler joins four of them into one,
/// with shuffles that cost more than the stores do. It is no instruction itself.
#[inline(always)]
pub(crate) fn keep_stores_apart() {
    compiler_fence(Ordering::Release);
}

/// Hints that a place will soon be read, on processors where safe Rust can.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "only x86 is told"))]
pub(crate) fn hint<S: Simd>(simd: S, place: *const i32) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = simd.level().as_sse2() {
        crate::x86::prefetch(sse2, place);
    }
}

//! Turning rows in memory into diagonals in registers, at any vector width.

use fearless_simd::{i32x4, i32x8, i32x16, prelude::*};

/// The rooms loaded from a row at once: 128 bits, the unit within which shuffles are cheap.
pub(crate) const BLOCK: usize = 4;

/// A vector of needs or rooms, made of one or more blocks.
pub(crate) trait Lanes<S: Simd>: SimdInt<S, Element = i32> {
    fn from_blocks(block: impl Fn(usize) -> i32x4<S>) -> Self;
}

impl<S: Simd> Lanes<S> for i32x4<S> {
    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> i32x4<S>) -> Self {
        block(0)
    }
}

impl<S: Simd> Lanes<S> for i32x8<S> {
    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> i32x4<S>) -> Self {
        block(0).combine(block(1))
    }
}

impl<S: Simd> Lanes<S> for i32x16<S> {
    #[inline(always)]
    fn from_blocks(block: impl Fn(usize) -> i32x4<S>) -> Self {
        block(0).combine(block(1)).combine(block(2).combine(block(3)))
    }
}

/// Transposes four rooms from each lane's row: vector `k` of the result has every row's room `k`.
#[inline(always)]
pub(crate) fn diagonals<'a, S: Simd, V: Lanes<S>>(
    simd: S,
    row: impl Fn(usize) -> &'a [i32],
) -> [V; BLOCK] {
    let (a, b) = (load(simd, &row, 0), load(simd, &row, 1));
    let (c, d) = (load(simd, &row, 2), load(simd, &row, 3));
    let (ac01, ac23) = zip(simd, a, c);
    let (bd01, bd23) = zip(simd, b, d);
    let (first, second) = zip(simd, ac01, bd01);
    let (third, fourth) = zip(simd, ac23, bd23);
    [first, second, third, fourth]
}

/// Every fourth row, starting at `first`, a block each.
#[inline(always)]
fn load<'a, S: Simd, V: Lanes<S>>(simd: S, row: impl Fn(usize) -> &'a [i32], first: usize) -> V {
    V::from_blocks(
        #[inline(always)]
        |block| i32x4::from_slice(simd, row(BLOCK * block + first)),
    )
}

/// Within each block, `a0 a1 a2 a3` and `b0 b1 b2 b3` become `a0 b0 a1 b1` and `a2 b2 a3 b3`.
/// Each half compiles to one instruction.
#[inline(always)]
fn zip<S: Simd, V: Lanes<S>>(simd: S, a: V, b: V) -> (V, V) {
    let pick = |lane: usize, half| [a, b][lane % 2][lane / BLOCK * BLOCK + half + lane % BLOCK / 2];
    (V::from_fn(simd, |lane| pick(lane, 0)), V::from_fn(simd, |lane| pick(lane, 2)))
}

/// Which of the rows `first`, `first + 2`, ... are within a strip of this width at this step.
#[inline(always)]
#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_possible_wrap,
    reason = "a dungeon has at most 2^28 columns"
)]
pub(crate) fn inside<S: Simd, V: Lanes<S>>(
    simd: S,
    step: usize,
    first: usize,
    width: usize,
) -> V::Mask {
    let col = V::splat(simd, step as i32) - V::from_fn(simd, |lane| (first + 2 * lane) as i32);
    col.simd_gt(V::splat(simd, -1)) & col.simd_lt(V::splat(simd, width as i32))
}

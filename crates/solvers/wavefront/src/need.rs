//! The two widths of a need, and the vectors that each of them fills.

use std::ops::Sub;

use dungeon_core::{Health, Probe, WALL};
use fearless_simd::{dispatch, i32x4, i32x8, i32x16, i64x4, prelude::*};

use crate::Vectors;
use crate::strip::settle_strips;
use crate::tile::Tile;

/// Whether needs up to `bound` fit in 32 bits, with the greatest value left over for the wall.
pub(crate) fn fits_32_bits(bound: Health) -> bool {
    bound < i32::WALL.into()
}

/// An integer that holds needs: `i32` where they are known to fit, and `i64` otherwise.
///
/// Every room has an exit that is no wall, and the cheaper exit is chosen before the room is
/// subtracted, so nothing is ever subtracted from a wall.
pub(crate) trait Need:
    Copy + Ord + Send + From<i32> + Into<Health> + Sub<Output = Self>
{
    const WALL: Self;

    /// Takes strips off the bottom of the tile, the tallest that the instruction set has first.
    ///
    /// It is not generic over the probe, so the kernel, which is slow to compile, is compiled in
    /// this crate and not again in each that uses it.
    fn strips(tile: &mut Tile<'_, Self>, vectors: Vectors);

    /// The same, reporting each diagonal.
    fn strips_watched(tile: &mut Tile<'_, Self>, vectors: Vectors, probe: &mut dyn Probe);

    /// As a probe expects it, with a wall still a wall.
    fn widen(self) -> Health {
        if self == Self::WALL { WALL } else { self.into() }
    }
}

impl Need for i32 {
    const WALL: Self = Self::MAX;

    fn strips(tile: &mut Tile<'_, Self>, vectors: Vectors) {
        dispatch!(vectors.level, simd => tallest_first(simd, tile, &mut ()));
    }

    fn strips_watched(tile: &mut Tile<'_, Self>, vectors: Vectors, probe: &mut dyn Probe) {
        dispatch!(vectors.level, simd => tallest_first(simd, tile, probe));
    }
}

#[inline(always)]
fn tallest_first<S: Simd, P: Probe + ?Sized>(simd: S, tile: &mut Tile<'_, i32>, probe: &mut P) {
    if const { S::i32s::LEN >= 16 } {
        settle_strips::<S, i32x16<S>, 32, P>(simd, tile, probe);
    }
    if const { S::i32s::LEN >= 8 } {
        settle_strips::<S, i32x8<S>, 16, P>(simd, tile, probe);
    }
    settle_strips::<S, i32x4<S>, 8, P>(simd, tile, probe);
}

impl Need for i64 {
    const WALL: Self = Self::MAX;

    fn strips(tile: &mut Tile<'_, Self>, vectors: Vectors) {
        dispatch!(vectors.level, simd => settle_strips::<_, i64x4<_>, 8, _>(simd, tile, &mut ()));
    }

    fn strips_watched(tile: &mut Tile<'_, Self>, vectors: Vectors, probe: &mut dyn Probe) {
        dispatch!(vectors.level, simd => settle_strips::<_, i64x4<_>, 8, _>(simd, tile, probe));
    }
}

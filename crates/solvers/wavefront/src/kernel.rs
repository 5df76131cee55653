//! Choosing the strips for a tile, by the width of a need and the instruction set.

use dungeon_core::{Dungeon, Health, Position, Probe};
use fearless_simd::{dispatch, i32x4, i32x8, i32x16, i64x4, prelude::*};

use crate::need::Need;
use crate::skew::CACHED;
use crate::strip::settle_strips;
use crate::tile::Tile;
use crate::vectors::Vectors;

/// The rows of the shortest strip: two vectors of four lanes.
const SHORTEST: usize = 8;
/// With fewer columns, the edges of a strip cost more than its lanes save.
const NARROWEST: usize = 12;

/// Settles what it can in vector strips, and the last few rows one room at a time.
#[inline]
pub(crate) fn settle<N: Kernel, P: Probe + ?Sized>(
    mut tile: Tile<'_, N>,
    vectors: Vectors,
    probe: &mut P,
) {
    if tile.right.len() >= SHORTEST && tile.below.len() >= NARROWEST {
        if probe.is_watching() {
            N::strips_watched(&mut tile, vectors, &mut Diagonals(probe));
        } else {
            N::strips(&mut tile, vectors);
        }
    }
    tile.settle_plainly(probe);
}

/// A width of need, with the vector code for it.
pub(crate) trait Kernel: Need {
    /// Takes strips off the bottom of the tile, the tallest that the instruction set has first.
    ///
    /// It is not generic over the probe, so the strips, which are slow to compile, are compiled in
    /// this crate and not again in each that uses it.
    fn strips(tile: &mut Tile<'_, Self>, vectors: Vectors);

    /// The same, reporting each diagonal. It uses four lanes, so the steps are alike on any machine.
    fn strips_watched(tile: &mut Tile<'_, Self>, vectors: Vectors, probe: &mut dyn Probe);
}

impl Kernel for i32 {
    fn strips(tile: &mut Tile<'_, Self>, vectors: Vectors) {
        dispatch!(vectors.level, simd => tallest_first(simd, tile));
    }

    fn strips_watched(tile: &mut Tile<'_, Self>, vectors: Vectors, probe: &mut dyn Probe) {
        dispatch!(vectors.level, simd => settle_strips::<_, i32x4<_>, _>(simd, tile, probe));
    }
}

#[inline(always)]
fn tallest_first<S: Simd>(simd: S, tile: &mut Tile<'_, i32>) {
    if !rows_crowd_the_cache(tile.dungeon) {
        if const { S::i32s::LEN >= 16 } {
            settle_strips::<S, i32x16<S>, ()>(simd, tile, &mut ());
        }
        if const { S::i32s::LEN >= 8 } {
            settle_strips::<S, i32x8<S>, ()>(simd, tile, &mut ());
        }
    }
    settle_strips::<S, i32x4<S>, ()>(simd, tile, &mut ());
}

/// The cache holds only about eight places that are a multiple of 4 KiB apart, which is 1,024
/// rooms. At such a width, the rows of a strip taller than eight would push each other out. With
/// prefetching, half that width is enough.
fn rows_crowd_the_cache(dungeon: &Dungeon) -> bool {
    let period = if dungeon.rooms().len() > CACHED { 512 } else { 1024 };
    // The skew starts each row one room early.
    let distance = dungeon.cols() - 1;
    let near = 8;
    (distance + near) % period < 2 * near
}

impl Kernel for i64 {
    fn strips(tile: &mut Tile<'_, Self>, vectors: Vectors) {
        dispatch!(vectors.level, simd => settle_strips::<_, i64x4<_>, _>(simd, tile, &mut ()));
    }

    fn strips_watched(tile: &mut Tile<'_, Self>, vectors: Vectors, probe: &mut dyn Probe) {
        dispatch!(vectors.level, simd => settle_strips::<_, i64x4<_>, _>(simd, tile, probe));
    }
}

/// Lets a probe that may have no size stand behind `dyn`, for the one hook that strips call.
struct Diagonals<'a, P: ?Sized>(&'a mut P);

impl<P: Probe + ?Sized> Probe for Diagonals<'_, P> {
    fn diagonal_settled(&mut self, needs: &mut dyn Iterator<Item = (Position, Health)>) {
        self.0.diagonal_settled(needs);
    }
}

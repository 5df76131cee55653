//! A rectangle of rooms with the needs along two of its edges, and the plain way to settle it.

use std::{mem, ops::Range, ops::Sub};

use dungeon_core::{Dungeon, Health, Probe, WALL};

use crate::Vectors;

/// The rows settled in one go: a whole number of strips at every vector width.
pub(crate) const BAND: usize = 64;

/// The dungeon's rows in bands, from the bottom up.
pub(crate) fn bands(dungeon: &Dungeon) -> impl Iterator<Item = Range<usize>> {
    let rows = dungeon.rows();
    (0..rows).step_by(BAND).rev().map(move |top| top..rows.min(top + BAND))
}

/// The rooms from `(top, left)` on, as wide as `below` and as high as `right`.
pub(crate) struct Tile<'a, N> {
    pub(crate) dungeon: &'a Dungeon,
    pub(crate) top: usize,
    pub(crate) left: usize,
    /// The needs just below the tile. Settling leaves those of its top row here.
    pub(crate) below: &'a mut [N],
    /// The needs just right of the tile. Settling leaves those of its left column here.
    pub(crate) right: &'a mut [N],
}

impl<N: Need> Tile<'_, N> {
    /// Splits off the bottom `rows` rows, which must be settled before what is left.
    #[inline(always)]
    pub(crate) fn take_bottom(&mut self, rows: usize) -> Option<Tile<'_, N>> {
        let above = self.right.len().checked_sub(rows)?;
        let (kept, right) = mem::take(&mut self.right).split_at_mut(above);
        self.right = kept;
        Some(Tile { top: self.top + above, below: self.below, right, ..*self })
    }

    /// The rolling row.
    #[inline(never)]
    pub(crate) fn roll<P: Probe + ?Sized>(self, probe: &mut P) {
        let Self { dungeon, top, left, below, right } = self;
        for (row, edge) in (top..top + right.len()).zip(right).rev() {
            let rooms = &dungeon.row(row)[left..][..below.len()];
            let mut need = *edge;
            for col in (0..rooms.len()).rev() {
                let (down, across) = (below[col], need);
                need = (down.min(across) - N::from(rooms[col])).max(N::from(1));
                probe.room_settled((row, left + col), down.widen(), across.widen(), need.into());
                below[col] = need;
            }
            *edge = need;
        }
    }
}

/// An integer that holds needs: `i32` where they are known to fit, and `i64` otherwise.
///
/// Every room has an exit that is no wall, and the cheaper exit is chosen before the room is
/// subtracted, so nothing is ever subtracted from a wall.
pub(crate) trait Need:
    Copy + Ord + Send + From<i32> + Into<Health> + Sub<Output = Self>
{
    const WALL: Self;

    fn settle<P: Probe + ?Sized>(tile: Tile<'_, Self>, vectors: Vectors, probe: &mut P);

    /// As a probe expects it, with a wall still a wall.
    fn widen(self) -> Health {
        if self == Self::WALL { WALL } else { self.into() }
    }
}

impl Need for i32 {
    const WALL: Self = Self::MAX;

    fn settle<P: Probe + ?Sized>(mut tile: Tile<'_, Self>, vectors: Vectors, probe: &mut P) {
        vectors.settle_strips(&mut tile, probe);
        tile.roll(probe);
    }
}

impl Need for i64 {
    const WALL: Self = Self::MAX;

    fn settle<P: Probe + ?Sized>(tile: Tile<'_, Self>, _: Vectors, probe: &mut P) {
        tile.roll(probe);
    }
}

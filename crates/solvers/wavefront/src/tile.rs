//! A rectangle of rooms with the needs along two of its edges, and the plain way to settle it.

use std::{mem, ops::Range};

use dungeon_core::{Dungeon, Probe};

use crate::branch_free::{min, need_to_enter};
use crate::need::Need;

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
    /// Settles the tile one room at a time.
    #[inline]
    pub(crate) fn settle_plainly<P: Probe + ?Sized>(self, probe: &mut P) {
        if let &mut [only] = self.below {
            // A single column's row fits in a register, which halves the wait between rooms.
            let below = &mut [only];
            Tile { below, right: self.right, ..self }.roll(probe);
            self.below[0] = below[0];
        } else {
            self.roll(probe);
        }
    }

    /// Splits off the bottom `rows` rows, which must be settled before what is left.
    #[inline(always)]
    pub(crate) fn take_bottom(&mut self, rows: usize) -> Option<Tile<'_, N>> {
        let above = self.right.len().checked_sub(rows)?;
        let (kept, right) = mem::take(&mut self.right).split_at_mut(above);
        self.right = kept;
        Some(Tile { top: self.top + above, below: self.below, right, ..*self })
    }

    /// The rolling row. Each row starts from the need at its right edge, and leaves its own there.
    #[inline(always)]
    fn roll<P: Probe + ?Sized>(self, probe: &mut P) {
        let Self { dungeon, top, left, below, right } = self;
        for (row, edge) in (top..top + right.len()).zip(right).rev() {
            let rooms = &dungeon.rooms()[row * dungeon.cols() + left..][..below.len()];
            let mut need = *edge;
            for col in (0..rooms.len()).rev() {
                let (down, across, room) = (below[col], need, N::from(rooms[col]));
                need = need_to_enter(room, min(down, across));
                probe.room_settled((row, left + col), down.widen(), across.widen(), need.into());
                below[col] = need;
            }
            *edge = need;
        }
    }
}

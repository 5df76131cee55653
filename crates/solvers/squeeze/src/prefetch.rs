//! Bringing the band's rooms into the cache before they are needed. It changes no result.

use std::hint::black_box;

use dungeon_core::Dungeon;

use crate::round::Round;

/// Each row of the band is far from the last in memory. Waiting for this many at once takes little
/// longer than waiting for one.
const BATCH: usize = 32;

/// If a batch of rows starts at `row`, touches the band in all of them.
#[inline]
pub(crate) fn prefetch(dungeon: &Dungeon, round: Round, row: usize) {
    if row.is_multiple_of(BATCH) {
        touch_batch(dungeon, round, row);
    }
}

fn touch_batch(dungeon: &Dungeon, round: Round, top: usize) {
    for row in top..dungeon.rows().min(top + BATCH) {
        let rooms = &dungeon.row(row)[round.band(row)];
        black_box([rooms[0], rooms[rooms.len() / 2], rooms[rooms.len() - 1]]);
    }
}

//! Threads as a relay: each owns a range of columns, and trails the one on its right by a band.
//!
//! ```text
//!   thread 2    thread 1    thread 0
//! +-----------+-----------+-----------+
//! |           |           |  at work  |
//! |           |  at work <-   done    |     Only a band's left edge, 64 needs, is handed on.
//! |  at work <-   done   <-   done    |
//! +-----------+-----------+-----------+
//! ```
//!
//! Nothing is shared and nobody spins. No thread waits for one on its left, so with more threads
//! than cores the right-hand ones simply run ahead.

use std::num::NonZeroUsize;
use std::sync::{LazyLock, mpsc};
use std::thread;

use dungeon_core::Dungeon;

use crate::need::Need;
use crate::tile::{self, BAND, Tile};

/// With fewer rooms than this, a thread costs more to start than it saves.
const ROOMS_A_THREAD: usize = 1 << 20;
/// With fewer columns than this, a thread spends too long at the edges of its strips.
const COLS_A_THREAD: usize = 512;

/// How many threads to use: at most `allowed`, or else what the machine has.
#[inline]
pub(crate) fn threads_that_pay(dungeon: &Dungeon, allowed: Option<NonZeroUsize>) -> usize {
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));

    let useful = (dungeon.rooms().len() / ROOMS_A_THREAD)
        .min(dungeon.cols() / COLS_A_THREAD)
        .min(dungeon.rows() / (2 * BAND));
    if useful < 2 { 1 } else { useful.min(allowed.map_or_else(|| *CORES, NonZeroUsize::get)) }
}

/// Turns the needs below the dungeon into those of its first row, by handing each thread's part of
/// each band to `settle_tile`. If the system will not start the threads, it changes nothing and
/// returns `false`.
pub(crate) fn settle<N: Need>(
    dungeon: &Dungeon,
    threads: usize,
    below: &mut [N],
    settle_tile: &(dyn Fn(Tile<'_, N>) + Sync),
) -> bool {
    let width = dungeon.cols().div_ceil(threads);
    let climb = |left,
                 below: &mut [N],
                 from_right: &mut dyn Iterator<Item = [N; BAND]>,
                 to_left: Option<mpsc::Sender<_>>| {
        for (rows, mut edge) in tile::bands(dungeon).zip(from_right) {
            let right = &mut edge[..rows.len()];
            settle_tile(Tile { dungeon, top: rows.start, left, below, right });
            if let Some(to_left) = &to_left {
                // Sending fails only if that thread has panicked, which the scope reports.
                to_left.send(edge).ok();
            }
        }
    };
    // This thread takes the columns at the right end, where the relay starts.
    let own_left = (dungeon.cols() - 1) / width * width;
    let (others, own) = below.split_at_mut(own_left);

    thread::scope(|scope| {
        let mut to_left = None;
        for (index, below) in others.chunks_mut(width).enumerate() {
            let (sender, from_right) = mpsc::channel();
            let onward = to_left.replace(sender);
            let work = move || climb(index * width, below, &mut from_right.iter(), onward);
            if thread::Builder::new().spawn_scoped(scope, work).is_err() {
                return false;
            }
        }
        climb(own_left, own, &mut std::iter::repeat([N::WALL; BAND]), to_left);
        true
    })
}

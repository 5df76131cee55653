//! Solving a `.npy` file without holding it.

use std::io::{Read, Seek};
use std::{sync::mpsc, thread};

use dungeon_wavefront::Climb;

use crate::io::{NpyFile, ReadError};
use crate::{Health, Options};

/// About how many rooms a slice has.
const SLICE: usize = 1 << 19;

/// The least starting health for a file of any height, read in slices from its end. Only a few
/// slices and one row of needs are held. `progress` is told the fraction that is done.
///
/// # Errors
/// If the file cannot be read, a value is no room, or a single row is too large to hold.
pub fn solve_npy<F: Read + Seek + Send>(
    file: &mut NpyFile<F>,
    options: Options,
    mut progress: impl FnMut(f64),
) -> Result<Health, ReadError> {
    let (rows, cols) = file.stored_shape();
    // Whole strips of 32 rows keep the vector lanes full, as long as they are small enough to hold.
    let height = (SLICE / cols).next_multiple_of(32).max(32).min((8 * SLICE / cols).max(1));
    let tops = (0..rows).step_by(height).rev();

    // Reading takes as long as solving, so a thread reads the next slice meanwhile.
    thread::scope(|scope| {
        let (send_slice, slices) = mpsc::sync_channel(1);
        let (recycle, buffers) = mpsc::channel();
        let ranges = tops.clone().map(|top| top..rows.min(top + height));
        thread::Builder::new().spawn_scoped(scope, move || {
            let mut read = |range| file.slice(range, buffers.try_recv().unwrap_or_default());
            ranges.into_iter().try_for_each(|range| send_slice.send(read(range))).ok();
        })?;

        let mut climb = Climb::new(options.wavefront);
        for (top, slice) in tops.zip(slices) {
            let slice = slice?;
            climb.add_above(&slice);
            recycle.send(slice.into_rooms()).ok();
            progress(1.0 - top as f64 / rows as f64);
        }
        climb.health().ok_or_else(|| crate::DungeonError::Empty.into())
    })
}

//! Solving a `.npy` file without holding it.

use std::io::{Read, Seek};

use dungeon_wavefront::Climb;

use crate::io::{NpyFile, ReadError};
use crate::{Health, Options};

/// About how many rooms are in memory at once.
const SLICE: usize = 1 << 19;

/// The least starting health for a file of any height, read in slices from its end. Only one slice
/// and one row of needs are held. `progress` is told the fraction that is done.
///
/// # Errors
/// If the file cannot be read, a value is no room, or a single row is too large to hold.
pub fn solve_npy<F: Read + Seek>(
    file: &mut NpyFile<F>,
    options: Options,
    mut progress: impl FnMut(f64),
) -> Result<Health, ReadError> {
    let (rows, cols) = file.stored_shape();
    // Whole strips of 32 rows keep the vector lanes full, as long as they are small enough to hold.
    let height = (SLICE / cols).next_multiple_of(32).max(32).min((16 * SLICE / cols).max(1));
    let mut climb = Climb::new(options.wavefront);
    let mut buffer = Vec::new();
    for top in (0..rows).step_by(height).rev() {
        let slice = file.slice(top..rows.min(top + height), buffer)?;
        climb.add_above(&slice);
        buffer = slice.into_rooms();
        progress(1.0 - top as f64 / rows as f64);
    }
    climb.health().ok_or_else(|| crate::DungeonError::Empty.into())
}

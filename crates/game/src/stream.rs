//! Solving a `.npy` file without holding it.

use std::io::{Read, Seek};

use dungeon_wavefront::Climb;

use crate::io::{NpyFile, ReadError};
use crate::{DungeonError, Health, Options};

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
    let (rows, cols) = file.shape();
    let mut climb = Climb::new(options.wavefront);
    let mut done = 0;
    file.read_upward(|slice| {
        climb.add_above(slice);
        done += slice.area();
        progress(done as f64 / (rows as f64 * cols as f64));
    })?;
    climb.health().ok_or_else(|| DungeonError::Empty.into())
}

//! The `.npy` format of numpy, read whole or a slice at a time.

mod element;
mod file;
mod header;

use std::io::{self, Read};

use dungeon_core::Dungeon;
pub use file::NpyFile;
use header::Header;
pub(crate) use header::{MAGIC, write_header};

use crate::{Cause, ReadError, Result};

/// Reads the whole array. Memory grows with the bytes that arrive, not with what the header claims.
pub(crate) fn read(source: &mut dyn Read) -> Result<Dungeon> {
    const STEP: usize = 1 << 16;
    let header = Header::read(source)?;
    let (rows, cols) = header.shape();
    let count = Dungeon::check_size(rows, cols)?;
    let mut rooms = Vec::new();
    while rooms.len() < count {
        let start = rooms.len();
        rooms.resize(count.min(start + STEP), 0);
        fill(source, &header, start as u64, &mut rooms[start..])?;
    }
    if source.take(1).read_to_end(&mut Vec::new())? > 0 {
        return Err(too_long());
    }
    let stored = Dungeon::new(header.lines, header.width, rooms)?;
    Ok(if header.transposed { stored.transposed() } else { stored })
}

fn too_long() -> ReadError {
    Cause::File("the .npy file goes on after the end of its array".into()).into()
}

/// Reads the next rooms, of which the first is number `first` in the file.
fn fill(source: &mut dyn Read, header: &Header, first: u64, rooms: &mut [i32]) -> Result<()> {
    const STEP: usize = 1 << 13;
    let mut read = |bytes: &mut [u8]| {
        source.read_exact(bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => header.cut_off(),
            _ => error.into(),
        })
    };
    if header.element.is_native_i32() {
        return Ok(read(bytemuck::cast_slice_mut(rooms))?);
    }
    let mut bytes = Vec::new();
    for (step, rooms) in rooms.chunks_mut(STEP).enumerate() {
        bytes.resize(rooms.len() * header.element.size, 0);
        read(&mut bytes)?;
        header.element.convert(&bytes, rooms).map_err(|(index, cause)| {
            let (index, width) = (first + (step * STEP + index) as u64, header.width as u64);
            let (line, across) = (index / width, index % width);
            let (row, col) = if header.transposed { (across, line) } else { (line, across) };
            Cause::File(format!("room ({row},{col}): {cause}"))
        })?;
    }
    Ok(())
}

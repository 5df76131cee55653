//! The `.npy` format of numpy, read whole or a slice at a time.

mod element;
mod header;

use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use dungeon_core::Dungeon;
use header::Header;
pub(crate) use header::{MAGIC, write_header};

use crate::error::{Cause, ReadError};

/// Reads the whole array. Memory grows with the bytes that arrive, not with what the header claims.
pub(crate) fn read(source: &mut dyn Read) -> Result<Dungeon, ReadError> {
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
    if source.read(&mut [0])? > 0 {
        return Err(too_long());
    }
    let stored = Dungeon::new(header.lines, header.width, rooms)?;
    Ok(if header.transposed { stored.transposed() } else { stored })
}

/// A `.npy` file that is read in slices, and so may be larger than memory.
///
/// Slices follow the order of storage. Those of a file in Fortran order are therefore slices of the
/// transposed dungeon, which needs the same health.
#[derive(Debug)]
pub struct NpyFile<F> {
    file: F,
    header: Header,
    data: u64,
}

impl<F: Read + Seek> NpyFile<F> {
    /// Opens the file if it is a `.npy`. If it is not, it is left at its start.
    ///
    /// # Errors
    /// If the header is faulty, or the file's length is not what the header says.
    pub fn open(mut file: F) -> Result<Option<Self>, ReadError> {
        let mut magic = Vec::new();
        file.by_ref().take(MAGIC.len() as u64).read_to_end(&mut magic)?;
        file.rewind()?;
        if magic != MAGIC {
            return Ok(None);
        }
        let header = Header::read(&mut file)?;
        let data = file.stream_position()?;
        let present = u128::from(file.seek(SeekFrom::End(0))? - data);
        let rooms = header.lines as u128 * header.width as u128;
        match present.cmp(&rooms.saturating_mul(header.element.size as u128)) {
            std::cmp::Ordering::Less => Err(cut_off(&header)),
            std::cmp::Ordering::Greater => Err(too_long()),
            std::cmp::Ordering::Equal => Ok(Some(Self { file, header, data })),
        }
    }

    /// The dungeon's rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        self.header.shape()
    }

    /// The rows and columns as they are stored.
    pub fn stored_shape(&self) -> (usize, usize) {
        (self.header.lines, self.header.width)
    }

    /// Some of the stored rows, read into the memory of `buffer`.
    ///
    /// # Errors
    /// If they are none, too many to hold or not all in the file, or if a value is no room.
    pub fn slice(
        &mut self,
        rows: Range<usize>,
        mut buffer: Vec<i32>,
    ) -> Result<Dungeon, ReadError> {
        let Header { width, element, .. } = self.header;
        buffer.resize(Dungeon::check_size(rows.len(), width)?, 0);
        let first = rows.start.min(self.header.lines) as u64 * width as u64;
        self.file.seek(SeekFrom::Start(self.data + first * element.size as u64))?;
        fill(&mut self.file, &self.header, first, &mut buffer)?;
        Ok(Dungeon::new(rows.len(), width, buffer)?)
    }
}

/// Reads the next rooms, of which the first is number `first` in the file.
fn fill(
    source: &mut dyn Read,
    header: &Header,
    first: u64,
    rooms: &mut [i32],
) -> Result<(), ReadError> {
    const STEP: usize = 1 << 13;
    let mut read = |bytes: &mut [u8]| {
        source.read_exact(bytes).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => cut_off(header),
            _ => error.into(),
        })
    };
    if header.element.is_native_i32() {
        return read(bytemuck::cast_slice_mut(rooms));
    }
    let mut bytes = Vec::new();
    for (step, rooms) in rooms.chunks_mut(STEP).enumerate() {
        bytes.resize(rooms.len() * header.element.size, 0);
        read(&mut bytes)?;
        header.element.convert(&bytes, rooms).map_err(|(index, cause)| {
            let (index, width) = (first + (step * STEP + index) as u64, header.width as u64);
            let (line, across) = (index / width, index % width);
            let (row, col) = if header.transposed { (across, line) } else { (line, across) };
            Cause::Npy(format!("room ({row},{col}): {cause}"))
        })?;
    }
    Ok(())
}

fn cut_off(header: &Header) -> ReadError {
    let (rows, cols) = header.shape();
    Cause::Npy(format!("the .npy file is cut off: it ends before its {rows} x {cols} rooms do"))
        .into()
}

fn too_long() -> ReadError {
    Cause::Npy("the .npy file goes on after the end of its array".into()).into()
}

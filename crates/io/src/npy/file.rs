//! A `.npy` file that is read in slices.

use std::cmp::Ordering;
use std::io::{Read, Seek, SeekFrom};
use std::ops::Range;
use std::{sync::mpsc, thread};

use dungeon_core::Dungeon;

use super::header::{Header, MAGIC};
use super::{fill, too_long};
use crate::ReadError;

/// About how many rooms a slice has.
const SLICE: usize = 1 << 19;

/// A `.npy` file that is read in slices, and so may be larger than memory.
#[derive(Debug)]
pub struct NpyFile<F> {
    file: F,
    header: Header,
    data: u64,
}

impl<F: Read + Seek + Send> NpyFile<F> {
    /// Reads the header, or gives `None` if the file is no `.npy`.
    ///
    /// # Errors
    /// If the header is faulty, or the file's length is not what the header says.
    pub fn open(mut file: F) -> Result<Option<Self>, ReadError> {
        let mut magic = Vec::new();
        file.rewind()?;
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
            Ordering::Less => Err(header.cut_off().into()),
            Ordering::Greater => Err(too_long()),
            Ordering::Equal => Ok(Some(Self { file, header, data })),
        }
    }

    /// The dungeon's rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        self.header.shape()
    }

    /// Hands `take` one slice of rows after another, from the bottom of the dungeon to its top.
    ///
    /// Slices follow the order of storage. Those of a file in Fortran order are therefore slices of
    /// the transposed dungeon, which needs the same health.
    ///
    /// # Errors
    /// If the file cannot be read, a value is no room, or a single row is too large to hold.
    pub fn read_upward(&mut self, mut take: impl FnMut(&Dungeon)) -> Result<(), ReadError> {
        let Header { lines, width, .. } = self.header;
        // Whole strips of 32 rows keep vector lanes full, as long as they are small enough to hold.
        let height = (SLICE / width).next_multiple_of(32).max(32).min((8 * SLICE / width).max(1));
        let mut ranges = (0..lines).step_by(height).rev().map(|top| top..lines.min(top + height));

        // Reading takes as long as solving, so a thread reads the next slice meanwhile.
        thread::scope(|scope| {
            let (send_slice, slices) = mpsc::sync_channel(1);
            let (recycle, buffers) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || {
                let mut read = |rows| self.slice(rows, buffers.try_recv().unwrap_or_default());
                ranges.try_for_each(|rows| send_slice.send(read(rows))).ok();
            })?;
            for slice in slices {
                let slice = slice?;
                take(&slice);
                recycle.send(slice.into_rooms()).ok();
            }
            Ok(())
        })
    }

    /// Some of the stored rows, read into the memory of `buffer`.
    fn slice(&mut self, rows: Range<usize>, mut buffer: Vec<i32>) -> Result<Dungeon, ReadError> {
        let Header { width, element, .. } = self.header;
        buffer.resize(Dungeon::check_size(rows.len(), width)?, 0);
        let first = rows.start as u64 * width as u64;
        self.file.seek(SeekFrom::Start(self.data + first * element.size as u64))?;
        fill(&mut self.file, &self.header, first, &mut buffer)?;
        Ok(Dungeon::new(rows.len(), width, buffer)?)
    }
}

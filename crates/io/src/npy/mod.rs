//! The `.npy` format of numpy, read whole or a slice at a time.

mod element;
pub(crate) mod header;

use std::cmp::Ordering;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;
use std::{sync::mpsc, thread};

use dungeon_core::{Dungeon, DungeonError};
use element::Element;
use header::MAGIC;

use crate::{Cause, ReadError, Result};

/// About how many rooms a slice has, and how many of them are read at once.
const SLICE: usize = 1 << 19;
const STEP: usize = 1 << 15;

const CUT_OFF: &str = "is cut off: it ends before its rooms do";
const TOO_LONG: &str = "goes on after the end of its array";

/// A `.npy` file that is read in slices, and so may be larger than memory.
#[derive(Debug)]
pub struct NpyFile<F> {
    file: F,
    element: Element,
    /// The array as it is stored: `lines` runs of `width` elements.
    lines: usize,
    width: usize,
    /// Whether those runs are the dungeon's columns.
    transposed: bool,
    /// Where the elements start, in a file that can seek.
    data: u64,
}

/// Reads the whole array.
pub(crate) fn read(source: &mut dyn Read) -> Result<Dungeon> {
    let mut npy = NpyFile::new(source)?;
    let (rows, cols) = npy.shape();
    Dungeon::check_size(rows, cols)?;
    let stored = npy.slice(0..npy.lines, Vec::new())?;
    if npy.file.take(1).read_to_end(&mut Vec::new())? > 0 {
        return Err(fault(TOO_LONG));
    }
    Ok(if npy.transposed { stored.transposed() } else { stored })
}

fn fault(why: &str) -> ReadError {
    Cause::Other(format!("the .npy file {why}")).into()
}

fn fill(source: &mut dyn Read, bytes: &mut [u8], if_short: &str) -> Result<()> {
    source.read_exact(bytes).map_err(|error| match error.kind() {
        io::ErrorKind::UnexpectedEof => fault(if_short),
        _ => error.into(),
    })
}

impl<F: Read> NpyFile<F> {
    fn new(mut file: F) -> Result<Self> {
        let (element, is_fortran, shape) = header::read(&mut file)?;
        let (lines, width, transposed) = match shape[..] {
            _ if shape.contains(&0) => return Err(DungeonError::Empty.into()),
            [cols] => (1, cols, false),
            [rows, cols] if is_fortran => (cols, rows, true),
            [rows, cols] => (rows, cols, false),
            _ => return Err(fault(&format!("has {} dimensions, not 2", shape.len()))),
        };
        Ok(Self { file, element, lines, width, transposed, data: 0 })
    }

    /// The dungeon's rows and columns.
    pub fn shape(&self) -> (usize, usize) {
        self.turned(self.lines, self.width)
    }

    fn turned(&self, line: usize, across: usize) -> (usize, usize) {
        if self.transposed { (across, line) } else { (line, across) }
    }

    /// The next stored `lines`, read into the memory of `rooms`. That grows with the bytes that
    /// arrive, and not with what the header claims.
    fn slice(&mut self, lines: Range<usize>, mut rooms: Vec<i32>) -> Result<Dungeon> {
        let (count, mut bytes) = (Dungeon::check_size(lines.len(), self.width)?, Vec::new());
        rooms.truncate(count);
        for start in (0..count).step_by(STEP) {
            let end = count.min(start + STEP);
            rooms.resize(rooms.len().max(end), 0);
            let step = &mut rooms[start..end];
            if self.element.is_native_i32() {
                fill(&mut self.file, bytemuck::cast_slice_mut(step), CUT_OFF)?;
                continue;
            }
            bytes.resize(step.len() * self.element.size, 0);
            fill(&mut self.file, &mut bytes, CUT_OFF)?;
            self.element.convert(&bytes, step).map_err(|(at, cause)| {
                let at = start + at;
                let (row, col) = self.turned(lines.start + at / self.width, at % self.width);
                Cause::Other(format!("room ({row},{col}): {cause}"))
            })?;
        }
        Ok(Dungeon::new(lines.len(), self.width, rooms)?)
    }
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
        let mut npy = Self::new(file)?;
        npy.data = npy.file.stream_position()?;
        match npy.file.seek(SeekFrom::End(0))?.cmp(&npy.start_of(npy.lines)) {
            Ordering::Less => Err(fault(CUT_OFF)),
            Ordering::Greater => Err(fault(TOO_LONG)),
            Ordering::Equal => Ok(Some(npy)),
        }
    }

    fn start_of(&self, line: usize) -> u64 {
        let rooms = (line as u64).saturating_mul(self.width as u64);
        rooms.saturating_mul(self.element.size as u64).saturating_add(self.data)
    }

    /// Hands `take` one slice of rows after another, from the bottom of the dungeon to its top.
    ///
    /// Slices follow the order of storage. Those of a file in Fortran order are therefore slices of
    /// the transposed dungeon, which needs the same health.
    ///
    /// # Errors
    /// If the file cannot be read, a value is no room, or a single row is too large to hold.
    pub fn read_upward(&mut self, mut take: impl FnMut(&Dungeon)) -> Result<(), ReadError> {
        let Self { lines, width, .. } = *self;
        // Whole strips of 32 rows keep vector lanes full, as long as they are small enough to hold.
        let height = (SLICE / width).next_multiple_of(32).max(32).min((8 * SLICE / width).max(1));
        let mut tops = (0..lines).step_by(height).rev();
        let mut read = move |top: usize, buffer| {
            self.file.seek(SeekFrom::Start(self.start_of(top)))?;
            self.slice(top..lines.min(top + height), buffer)
        };

        // Reading takes as long as solving, so a thread reads the next slice meanwhile.
        thread::scope(|scope| {
            let (send_slice, slices) = mpsc::sync_channel(1);
            let (recycle, buffers) = mpsc::channel();
            thread::Builder::new().spawn_scoped(scope, move || {
                let buffer = || buffers.try_recv().unwrap_or_default();
                tops.try_for_each(|top| send_slice.send(read(top, buffer()))).ok();
            })?;
            for slice in slices {
                let slice = slice?;
                take(&slice);
                recycle.send(slice.into_rooms()).ok();
            }
            Ok(())
        })
    }
}

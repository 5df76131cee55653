//! Writing dungeons of any size, a room at a time.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use dungeon_core::{Dungeon, DungeonError};

use crate::{Reader, npy};

/// The most rooms that are held, to see whether a table of them would leave a doubt.
const TRIED: usize = 1 << 16;

/// A kind of file that a dungeon can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileType {
    /// `[[1,2],[3,4]]`, on one line.
    Json,
    /// A row on each line, with commas. Where the rooms could be taken for a header, an index, a size
    /// or thousands, one of the first two has a plus sign, which none of those has.
    Csv,
    /// `R C`, and then a row on each line, with spaces. Above two columns, a tab parts `R` from `C`,
    /// so that they cannot be taken for a row.
    Txt,
    /// A numpy array of little-endian `int32`.
    Npy,
}

impl FileType {
    /// The type that a path's extension names.
    pub fn of(path: &Path) -> Option<Self> {
        let all =
            [("json", Self::Json), ("csv", Self::Csv), ("txt", Self::Txt), ("npy", Self::Npy)];
        let extension = path.extension()?;
        Some(all.into_iter().find(|(name, _)| extension.eq_ignore_ascii_case(name))?.1)
    }

    /// Writes a dungeon. `out` needs no buffering.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write(self, out: impl Write, dungeon: &Dungeon) -> io::Result<()> {
        self.write_rooms(out, (dungeon.rows(), dungeon.cols()), dungeon.rooms().iter().copied())
    }

    /// Writes the first `rows` × `cols` of some rooms, given row after row, without holding them.
    ///
    /// # Errors
    /// If writing fails, the size is 0, or there are too few rooms.
    pub fn write_rooms(
        self,
        out: impl Write,
        (rows, cols): (usize, usize),
        rooms: impl IntoIterator<Item = i32>,
    ) -> io::Result<()> {
        if rows == 0 || cols == 0 {
            return Err(io::Error::new(io::ErrorKind::InvalidInput, DungeonError::Empty));
        }
        let mut rooms = rooms.into_iter();
        let first: Vec<_> = rooms.by_ref().take(TRIED.min(rows.saturating_mul(cols))).collect();
        let is_clear = || {
            let mut plain = Vec::new();
            self.spell(&mut plain, (rows, cols), first.iter().copied(), None).is_ok()
                && Reader::new().read(&plain[..]).is_ok()
        };
        let signed = first
            .iter()
            .take(cols.min(2))
            .position(|&room| room >= 0)
            .filter(|_| self == Self::Csv && !is_clear());
        self.spell(out, (rows, cols), first.into_iter().chain(rooms), signed)
    }

    /// Writes the rooms, with a plus sign in the `signed` column of the first row.
    fn spell(
        self,
        out: impl Write,
        (rows, cols): (usize, usize),
        mut rooms: impl Iterator<Item = i32>,
        signed: Option<usize>,
    ) -> io::Result<()> {
        let out = &mut BufWriter::with_capacity(1 << 16, out);
        let [start, between_rooms, between_rows, end] = match self {
            Self::Json => ["[[", ",", "],[", "]]\n"],
            Self::Csv => ["", ",", "\n", "\n"],
            Self::Txt => {
                writeln!(out, "{rows}{}{cols}", if cols == 2 { '\t' } else { ' ' })?;
                ["", " ", "\n", "\n"]
            }
            Self::Npy => {
                npy::header::write(out, rows, cols)?;
                [""; 4]
            }
        };
        let mut digits = itoa::Buffer::new();
        for row in 0..rows {
            let mut before = if row == 0 { start } else { between_rows };
            for col in 0..cols {
                let room = rooms.next().ok_or_else(|| io::Error::other("too few rooms"))?;
                if self == Self::Npy {
                    out.write_all(&room.to_le_bytes())?;
                } else {
                    out.write_all(before.as_bytes())?;
                    if row == 0 && signed == Some(col) {
                        out.write_all(b"+")?;
                    }
                    out.write_all(digits.format(room).as_bytes())?;
                }
                before = between_rooms;
            }
        }
        out.write_all(end.as_bytes())?;
        out.flush()
    }
}

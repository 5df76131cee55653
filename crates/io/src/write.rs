//! Writing dungeons of any size, a room at a time.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use dungeon_core::{Dungeon, DungeonError};

use crate::npy;

/// A kind of file that a dungeon can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileType {
    /// `[[1,2],[3,4]]`, on one line.
    Json,
    /// A row on each line, with commas.
    Csv,
    /// `R C`, and then a row on each line, with spaces. With two columns the size looks like a row, so
    /// read it back as [`Format::Sized`](crate::Format::Sized).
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
        let out = &mut BufWriter::with_capacity(1 << 16, out);
        let mut rooms = rooms.into_iter().peekable();
        let first = rooms.peek().and_then(|&room| usize::try_from(room).ok()).unwrap_or(0);
        let [start, between_rooms, between_rows, end] = match self {
            Self::Json => ["[[", ",", "],[", "]]\n"],
            // A column such as 1, 1, 1, 5 could be a count and a case, but no count has a sign.
            Self::Csv if cols == 1 && (1..rows).contains(&first) => ["+", "", "\n", "\n"],
            Self::Csv => ["", ",", "\n", "\n"],
            Self::Txt => {
                writeln!(out, "{rows} {cols}")?;
                ["", " ", "\n", "\n"]
            }
            Self::Npy => {
                npy::write_header(out, rows, cols)?;
                [""; 4]
            }
        };
        let mut digits = itoa::Buffer::new();
        for row in 0..rows {
            let mut before = if row == 0 { start } else { between_rows };
            for _ in 0..cols {
                let room = rooms.next().ok_or_else(|| io::Error::other("too few rooms"))?;
                if self == Self::Npy {
                    out.write_all(&room.to_le_bytes())?;
                } else {
                    out.write_all(before.as_bytes())?;
                    out.write_all(digits.format(room).as_bytes())?;
                }
                before = between_rooms;
            }
        }
        out.write_all(end.as_bytes())?;
        out.flush()
    }
}

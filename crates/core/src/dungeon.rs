//! The grid of rooms, valid by construction.

use std::fmt;

use crate::Health;

/// The most rooms that a [`Dungeon`] holds: 2²⁸, which is 1 GiB.
pub const MAX_ROOMS: usize = 1 << 28;

/// A rectangular grid of at least one and at most [`MAX_ROOMS`] rooms, stored row after row.
///
/// It prints as JSON, the form that judges accept:
///
/// ```
/// let dungeon = dungeon_core::Dungeon::from_rows([[-2, 3], [0, -5]])?;
/// assert_eq!(dungeon.room(1, 1), -5);
/// assert_eq!(dungeon.to_string(), "[[-2,3],[0,-5]]");
/// # Ok::<(), dungeon_core::DungeonError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Dungeon {
    rows: usize,
    cols: usize,
    rooms: Vec<i32>,
    worst_damage: Health,
}

/// Why some rooms do not make a [`Dungeon`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum DungeonError {
    #[error("the dungeon is empty: it needs at least one room")]
    Empty,
    #[error("row {row} has a length of {found}, but row 0 has a length of {expected}")]
    Ragged { row: usize, expected: usize, found: usize },
    #[error("a {rows} x {cols} dungeon cannot be made of {found} rooms")]
    WrongCount { rows: usize, cols: usize, found: usize },
    #[error("a {rows} x {cols} dungeon is past the limit of {MAX_ROOMS} (2^28) rooms in memory")]
    TooLarge { rows: usize, cols: usize },
}

impl Dungeon {
    /// Builds a dungeon from its rooms, given row after row.
    ///
    /// # Errors
    /// If the size is refused by [`Dungeon::check_size`], or is not the number of rooms.
    pub fn new(rows: usize, cols: usize, rooms: Vec<i32>) -> Result<Self, DungeonError> {
        let found = rooms.len();
        if Self::check_size(rows, cols)? != found {
            return Err(DungeonError::WrongCount { rows, cols, found });
        }
        let worst_damage = -Health::from(rooms.iter().copied().fold(0, i32::min));
        Ok(Self { rows, cols, rooms, worst_damage })
    }

    /// Builds a dungeon from nested arrays, vectors or slices.
    ///
    /// # Errors
    /// If the rows differ in length, or the size is refused by [`Dungeon::check_size`].
    pub fn from_rows<R: AsRef<[i32]>>(
        grid: impl IntoIterator<Item = R>,
    ) -> Result<Self, DungeonError> {
        let (mut rows, mut cols, mut rooms) = (0, 0, Vec::new());
        for row in grid {
            let found = row.as_ref().len();
            if rows > 0 && found != cols {
                return Err(DungeonError::Ragged { row: rows, expected: cols, found });
            }
            (rows, cols) = (rows + 1, found);
            Self::check_size(rows, cols)?;
            rooms.extend_from_slice(row.as_ref());
        }
        Self::new(rows, cols, rooms)
    }

    /// The number of rooms in a dungeon of this size, to be asked before allocating them.
    ///
    /// # Errors
    /// If that is none, or more than [`MAX_ROOMS`].
    pub fn check_size(rows: usize, cols: usize) -> Result<usize, DungeonError> {
        match rows.checked_mul(cols) {
            Some(0) => Err(DungeonError::Empty),
            Some(rooms @ ..=MAX_ROOMS) => Ok(rooms),
            _ => Err(DungeonError::TooLarge { rows, cols }),
        }
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// The number of rooms.
    pub fn area(&self) -> u64 {
        self.rooms.len() as u64
    }

    /// The number of rooms on a route, which is the same for every route.
    pub fn route_length(&self) -> u64 {
        (self.rows + self.cols - 1) as u64
    }

    /// One room's change of health.
    ///
    /// # Panics
    /// If the room is outside the dungeon.
    #[inline]
    pub fn room(&self, row: usize, col: usize) -> Health {
        self.row(row)[col].into()
    }

    /// One row of rooms.
    ///
    /// # Panics
    /// If the row is outside the dungeon.
    #[inline]
    pub fn row(&self, row: usize) -> &[i32] {
        assert!(row < self.rows, "the row is outside the dungeon");
        &self.rooms[row * self.cols..][..self.cols]
    }

    /// Every room, row after row.
    #[inline]
    pub fn rooms(&self) -> &[i32] {
        &self.rooms
    }

    /// Gives the rooms back, so that their memory can be used again.
    pub fn into_rooms(self) -> Vec<i32> {
        self.rooms
    }

    /// The rooms as nested vectors, the form that a judge's solution takes.
    pub fn to_rows(&self) -> Vec<Vec<i32>> {
        self.rooms.chunks(self.cols).map(<[i32]>::to_vec).collect()
    }

    /// The most health that any one room takes, or 0 if none takes any.
    pub fn worst_damage(&self) -> Health {
        self.worst_damage
    }

    /// Health that is enough from any room by any route, and so bounds every need: it leaves 1 even
    /// if each room of a full route does the worst damage.
    pub fn health_bound(&self) -> Health {
        1 + self.route_length().cast_signed() * self.worst_damage
    }

    /// The dungeon with rows and columns exchanged. It needs the same health.
    #[must_use]
    pub fn transposed(&self) -> Self {
        const BAND: usize = 32; // Rows read together, so that writes fill whole cache lines.
        let mut rooms = vec![0; self.rooms.len()];
        for top in (0..self.rows).step_by(BAND) {
            for col in 0..self.cols {
                for row in top..self.rows.min(top + BAND) {
                    rooms[col * self.rows + row] = self.rooms[row * self.cols + col];
                }
            }
        }
        Self { rows: self.cols, cols: self.rows, rooms, worst_damage: self.worst_damage }
    }
}

impl fmt::Display for Dungeon {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, room) in self.rooms.iter().enumerate() {
            let before = match index {
                0 => "[[",
                _ if index % self.cols == 0 => "],[",
                _ => ",",
            };
            write!(out, "{before}{room}")?;
        }
        out.write_str("]]")
    }
}

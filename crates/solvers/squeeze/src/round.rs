//! How large the corner and the band are in each round, and how many rounds there are.
//!
//! ```text
//! # # # # . . . . . .
//! # # # # . . . . . .     The corner has the dungeon's own proportions. The band takes it in,
//! # # # # + . . . . .     since a knight with no health to spare may need all of it at first.
//! # # # # + + . . . .     Later he has gained some, and a narrow margin is enough.
//! . . . + + + + . . .
//! . . . . + + + + . .
//! ```

use std::{iter, ops::Range};

use dungeon_core::Dungeon;

/// All rounds together read at most one in this many rooms...
const SHARE: usize = 8;
/// ...and this many more, so that a dungeon small enough to draw has a round or two.
const ALLOWANCE: usize = 500;

#[derive(Clone, Copy)]
pub(crate) struct Round {
    /// The rows and columns of the corner.
    pub(crate) corner: (usize, usize),
    /// The columns of the band on each side of the diagonal.
    margin: usize,
    diagonal: Diagonal,
    cols: usize,
}

/// The corner's side doubles in each round, for as long as the rounds are cheap.
pub(crate) fn rounds(dungeon: &Dungeon) -> impl Iterator<Item = Round> {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut rooms_left = rows * cols / SHARE + ALLOWANCE;
    iter::successors(Some(2), |side| Some(2 * side))
        .take_while(move |&side| side < rows.min(cols))
        .map_while(move |side| {
            let round = Round::new(rows, cols, side);
            rooms_left = rooms_left.checked_sub(round.most_rooms_read(rows))?;
            Some(round)
        })
}

impl Round {
    /// In a square dungeon, the corner is `side` by `side`, and the margin is the square root of
    /// that. In any other, both are stretched along the longer side.
    #[inline]
    fn new(rows: usize, cols: usize, side: usize) -> Self {
        let shorter = rows.min(cols);
        Self {
            corner: (side * rows / shorter, side * cols / shorter),
            margin: side.isqrt() * cols / shorter,
            diagonal: Diagonal::new(rows, cols),
            cols,
        }
    }

    /// The corner is read once for the lower bound, and again as part of the band.
    #[inline]
    fn most_rooms_read(self, rows: usize) -> usize {
        let corner = self.corner.0 * self.corner.1;
        let band = corner + rows * (2 * self.margin + 1) + self.cols;
        corner + band
    }

    /// The band's columns in a row. Neither end ever moves left.
    #[inline]
    pub(crate) fn band(self, row: usize) -> Range<usize> {
        let Self { corner: (corner_rows, corner_cols), margin, diagonal, cols } = self;
        let start = if row < corner_rows { 0 } else { diagonal.col(row).saturating_sub(margin) };
        let end = diagonal.col(row + 1) + margin + 1;
        start..end.clamp(corner_cols, cols)
    }
}

/// The straight line from the first room to the last.
#[derive(Clone, Copy)]
struct Diagonal {
    /// The columns that it moves in a row, times 2³², so that `col` has no slow division.
    slope: u64,
}

impl Diagonal {
    #[inline]
    fn new(rows: usize, cols: usize) -> Self {
        Self { slope: ((cols as u64) << 32) / rows as u64 }
    }

    /// The column at which it enters a row.
    #[inline]
    fn col(self, row: usize) -> usize {
        ((row as u64 * self.slope) >> 32) as usize
    }
}

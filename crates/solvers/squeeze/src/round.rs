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
    /// The columns that the diagonal moves in a row, times 2³². Multiplying is faster than dividing.
    slope: u64,
    cols: usize,
}

/// The corner's side doubles in each round, and the margin is its square root.
pub(crate) fn rounds(dungeon: &Dungeon) -> impl Iterator<Item = Round> {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let shorter = rows.min(cols);
    let sides = iter::successors(Some(2), |side| Some(2 * side));
    let rounds = sides.take_while(move |&side| side < shorter).map(move |side: usize| Round {
        corner: (side * rows / shorter, side * cols / shorter),
        margin: side.isqrt() * cols / shorter,
        slope: ((cols as u64) << 32) / rows as u64,
        cols,
    });
    rounds.scan(rows * cols / SHARE + ALLOWANCE, move |rooms_left, round| {
        let corner = round.corner.0 * round.corner.1;
        let band = corner + rows * (2 * round.margin + 1) + cols;
        *rooms_left = rooms_left.checked_sub(corner + band)?;
        Some(round)
    })
}

impl Round {
    /// The band's columns in a row. Neither end ever moves left.
    #[inline]
    pub(crate) fn band(self, row: usize) -> Range<usize> {
        let diagonal = |row: usize| ((row as u64 * self.slope) >> 32) as usize;
        let start = if row < self.corner.0 { 0 } else { diagonal(row).saturating_sub(self.margin) };
        start..(diagonal(row + 1) + self.margin + 1).clamp(self.corner.1, self.cols)
    }
}

//! The table itself, and the route that is read from it.

use std::ops::{Index, IndexMut};

use dungeon_core::{Dungeon, Health, Move, Position, Route, WALL};

/// The need of every room, indexed by `(row, col)`.
///
/// One more row and column hold the border: [`WALL`], except for a 1 below the last room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needs {
    rows: usize,
    cols: usize,
    cells: Vec<Health>,
}

impl Needs {
    /// Fills the table for a dungeon.
    pub fn of(dungeon: &Dungeon) -> Self {
        crate::fill(dungeon, &mut ())
    }

    #[inline]
    pub(crate) fn walled(rows: usize, cols: usize) -> Self {
        Self { rows, cols, cells: vec![WALL; (rows + 1) * (cols + 1)] }
    }

    /// The least starting health, which is the first room's need.
    pub fn health(&self) -> Health {
        self[(0, 0)]
    }

    /// The needs of one row of rooms.
    ///
    /// # Panics
    /// If the row is beyond the border.
    pub fn row(&self, row: usize) -> &[Health] {
        &self.cells[row * (self.cols + 1)..][..self.cols]
    }

    /// A best route: always the exit that needs less, and right on a tie.
    pub fn route(&self) -> Route {
        let mut at = (0, 0);
        let mut moves = Vec::new();
        while at != (self.rows - 1, self.cols - 1) {
            let (row, col) = at;
            let (below, right) = (self[(row + 1, col)], self[(row, col + 1)]);
            let step = if right <= below { Move::Right } else { Move::Down };
            moves.push(step);
            at = step.leads_from(at);
        }
        Route::new(moves)
    }

    #[inline]
    fn offset(&self, (row, col): Position) -> usize {
        assert!(col <= self.cols, "the column is beyond the border");
        row * (self.cols + 1) + col
    }
}

impl Index<Position> for Needs {
    type Output = Health;

    #[inline]
    fn index(&self, at: Position) -> &Health {
        &self.cells[self.offset(at)]
    }
}

impl IndexMut<Position> for Needs {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut Health {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

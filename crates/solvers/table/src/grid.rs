//! A table in one allocation, indexed by `(row, col)`.

use std::ops::{Index, IndexMut};

use dungeon_core::{Health, Position, WALL};

/// A cell for each room, and one more row and column for the border.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    cells: Vec<Health>,
}

impl Grid {
    #[inline]
    pub(crate) fn walled(rows: usize, cols: usize) -> Self {
        Self { rows, cols, cells: vec![WALL; (rows + 1) * (cols + 1)] }
    }

    /// One row, without its border.
    pub(crate) fn row(&self, row: usize) -> &[Health] {
        &self.cells[row * (self.cols + 1)..][..self.cols]
    }
}

impl Index<Position> for Grid {
    type Output = Health;

    #[inline]
    fn index(&self, (row, col): Position) -> &Health {
        &self.cells[row * (self.cols + 1) + col]
    }
}

impl IndexMut<Position> for Grid {
    #[inline]
    fn index_mut(&mut self, (row, col): Position) -> &mut Health {
        &mut self.cells[row * (self.cols + 1) + col]
    }
}

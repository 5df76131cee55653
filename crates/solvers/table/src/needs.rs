//! The finished table, and the route that is read from it.

use std::ops::Index;

use dungeon_core::{Dungeon, Health, Move, Position, Route};

use crate::grid::Grid;

/// The need of every room, indexed by `(row, col)`. An index outside the dungeon panics.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Needs(Grid);

impl Needs {
    /// Fills the table for a dungeon.
    pub fn of(dungeon: &Dungeon) -> Self {
        Self(crate::fill(dungeon, &mut ()))
    }

    /// The least starting health, which is the first room's need.
    pub fn health(&self) -> Health {
        self[(0, 0)]
    }

    /// A best route: always the exit that needs less, and right on a tie.
    pub fn route(&self) -> Route {
        let mut at = (0, 0);
        let mut moves = Vec::new();
        while at != (self.0.rows - 1, self.0.cols - 1) {
            let (below, right) = self.exits(at);
            let step = if right <= below { Move::Right } else { Move::Down };
            moves.push(step);
            at = step.leads_from(at);
        }
        Route::new(moves)
    }

    /// The needs below a room and to its right. An exit out of the dungeon is
    /// [`WALL`](dungeon_core::WALL), except that below the last room it is 1.
    ///
    /// # Panics
    /// If the room is outside the dungeon.
    pub fn exits(&self, (row, col): Position) -> (Health, Health) {
        assert!(row < self.0.rows && col < self.0.cols, "({row},{col}) is outside the dungeon");
        (self.0[(row + 1, col)], self.0[(row, col + 1)])
    }

    /// The needs of one row of rooms.
    ///
    /// # Panics
    /// If the row is outside the dungeon.
    pub fn row(&self, row: usize) -> &[Health] {
        assert!(row < self.0.rows, "row {row} is outside the dungeon");
        self.0.row(row)
    }
}

impl Index<Position> for Needs {
    type Output = Health;

    fn index(&self, (row, col): Position) -> &Health {
        &self.row(row)[col]
    }
}

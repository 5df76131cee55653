//! Routes, and a plain walk that checks one without any solver's help.

use std::iter;

use crate::{Dungeon, Health, Position};

/// One of the knight's two moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// To the next column.
    Right,
    /// To the next row.
    Down,
}

impl Move {
    /// Where this move leads from a room.
    #[inline]
    pub fn leads_from(self, (row, col): Position) -> Position {
        match self {
            Self::Right => (row, col + 1),
            Self::Down => (row + 1, col),
        }
    }
}

/// The knight's moves, starting from the top-left room.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    moves: Vec<Move>,
}

/// A route that does not fit the dungeon it is walked in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the route ends at {end:?}, but the last room is {last:?}")]
pub struct RouteError {
    end: Position,
    last: Position,
}

impl Route {
    /// The route that makes these moves.
    pub fn new(moves: impl IntoIterator<Item = Move>) -> Self {
        Self { moves: moves.into_iter().collect() }
    }

    /// The moves, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The rooms entered, the first and the last included.
    pub fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves.iter();
        iter::successors(Some((0, 0)), move |&at| Some(moves.next()?.leads_from(at)))
    }

    /// Each room entered, with the health that a knight who began with `start` has after it. The
    /// walk goes on even if he dies.
    ///
    /// # Errors
    /// If the route does not end in the dungeon's last room.
    pub fn walk(
        &self,
        dungeon: &Dungeon,
        start: Health,
    ) -> Result<impl Iterator<Item = (Position, Health)>, RouteError> {
        let end = self.positions().last().unwrap_or_default();
        let last = (dungeon.rows() - 1, dungeon.cols() - 1);
        if end != last {
            return Err(RouteError { end, last });
        }
        Ok(self.positions().scan(start, |health, (row, col)| {
            *health = health.saturating_add(dungeon.room(row, col));
            Some(((row, col), *health))
        }))
    }

    /// The least health that survives this route: enough to leave 1 at its lowest point.
    ///
    /// # Errors
    /// If the route does not end in the dungeon's last room.
    pub fn least_health(&self, dungeon: &Dungeon) -> Result<Health, RouteError> {
        let lowest = self.walk(dungeon, 0)?.map(|(_, gained)| gained).fold(0, Health::min);
        Ok(1 - lowest)
    }
}

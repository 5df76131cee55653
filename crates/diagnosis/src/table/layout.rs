//! The usual ways in which a table holds each room's answer.

use dungeon_game::{Dungeon, Health, Position};
use dungeon_problems::Problem;

use super::Key;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    problem: Problem,
    /// Whether a room's answer is about the way to it, and not the way on from it.
    is_forward: bool,
    is_flipped: bool,
    /// The rows and columns of wall before the first room's.
    padding: i64,
    value: fn(Health) -> Health,
}

impl Layout {
    pub(super) fn all(problem: Problem) -> impl Iterator<Item = Self> {
        let values: [fn(Health) -> Health; 3] = [|need| need, |need| need - 1, |need| 1 - need];
        let places = [(false, 0), (false, 1), (true, 0), (true, 1)];
        let backward = values.into_iter().flat_map(move |value| {
            places.map(|(is_flipped, padding)| Self {
                problem,
                is_forward: false,
                is_flipped,
                padding,
                value,
            })
        });
        let forward = backward.clone().map(|layout| Self { is_forward: true, ..layout });
        backward.chain(forward.filter(move |_| problem.tables.may_go_forward))
    }

    /// The answer for the part of the dungeon that starts in this room, or that ends in it.
    fn answer(self, dungeon: &Dungeon, (row, col): Position) -> Option<Health> {
        let (rows, cols) = if self.is_forward {
            (0..row + 1, 0..col + 1)
        } else {
            (row..dungeon.rows(), col..dungeon.cols())
        };
        let part = Dungeon::from_rows(rows.map(|row| &dungeon.row(row)[cols.clone()]));
        self.problem.answer(&part.expect("it holds that room"))
    }

    /// What each cell should hold, if the problem knows the answer for every part.
    pub(super) fn values(self, dungeon: &Dungeon) -> Option<Vec<(Key, String)>> {
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let place = move |index: usize, count: usize| {
            i64::try_from(if self.is_flipped { count - 1 - index } else { index }).unwrap_or(0)
                + self.padding
        };
        let rooms = (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)));
        let cell = |(row, col)| {
            let value = (self.value)(self.answer(dungeon, (row, col))?);
            Some(((Some(place(row, rows)), place(col, cols)), value.to_string()))
        };
        rooms.map(cell).collect()
    }
}

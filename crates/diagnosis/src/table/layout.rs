//! The usual ways in which a table holds its answers.

use dungeon_game::{Dungeon, Health, Position};
use dungeon_problems::{Lists, Problem};
use itertools::iproduct;

use super::Key;

/// What each cell should hold for a dungeon, if the problem knows.
pub(super) type Layout = Box<dyn Fn(&Dungeon) -> Option<Vec<(Key, String)>>>;

/// Where an index goes, given the length of the dungeon's side.
type Place = fn(i64, i64) -> i64;

/// A table may start a cell earlier or later, and may run the other way.
const PLACES: [Place; 5] =
    [|at, _| at, |at, _| at + 1, |at, _| at - 1, |at, side| side - 1 - at, |at, side| side - at];

const VALUES: [fn(Health) -> Health; 3] = [|need| need, |need| need - 1, |need| 1 - need];

pub(super) fn all(problem: Problem) -> Vec<Layout> {
    if let Some(lists) = problem.lists {
        let ways = iproduct!([false, true], PLACES, PLACES);
        return ways
            .map(|(is_reversed, row, col)| of_lists(lists, is_reversed, [row, col]))
            .collect();
    }
    let ways = iproduct!([false, problem.tables.may_go_forward], VALUES, PLACES);
    ways.map(|(is_forward, value, place)| of_rooms(problem, is_forward, value, place)).collect()
}

/// Each room has the answer for the part of the dungeon that starts in it, or that ends in it.
fn of_rooms(
    problem: Problem,
    is_forward: bool,
    value: fn(Health) -> Health,
    place: Place,
) -> Layout {
    Box::new(move |dungeon| {
        let sides = (dungeon.rows(), dungeon.cols());
        let cell = |(row, col): Position| {
            let (rows, cols) =
                if is_forward { (0..row + 1, 0..col + 1) } else { (row..sides.0, col..sides.1) };
            let part = Dungeon::from_rows(rows.map(|row| &dungeon.row(row)[cols.clone()])).ok()?;
            let key = (Some(placed(place, row, sides.0)), placed(place, col, sides.1));
            Some((key, value(problem.answer(&part)?).to_string()))
        };
        iproduct!(0..sides.0, 0..sides.1).map(cell).collect()
    })
}

/// The problem's own table. One that goes from the last room back is that of the reversed lists.
fn of_lists(lists: &'static Lists, is_reversed: bool, [rows, cols]: [Place; 2]) -> Layout {
    Box::new(move |dungeon| {
        let (mut rooms, mut cells, side) = (dungeon.to_rows(), Vec::new(), dungeon.cols());
        for list in rooms.iter_mut().filter(|_| is_reversed) {
            list.reverse();
        }
        (lists.table)(&Dungeon::from_rows(rooms).ok()?, &mut |(row, col), value, _, _| {
            let row = lists.has_rows.then(|| placed(rows, row, side));
            cells.push(((row, placed(cols, col, side)), value.to_string()));
        });
        Some(cells)
    })
}

fn placed(place: Place, index: usize, side: usize) -> i64 {
    place(index.cast_signed() as i64, side.cast_signed() as i64)
}

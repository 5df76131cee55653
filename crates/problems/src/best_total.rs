//! The greatest sum of rooms on any route. Here, going forward works.
//!
//! **Idea.** Nobody dies, so only one thing matters about a route so far: its sum. Of two ways into
//! a room, the one with the greater sum is better whatever comes next, so one number a room is enough:
//!
//! ```text
//! total(r, c) = max(total(r-1, c), total(r, c-1)) + room(r, c)
//! ```
//!
//! **Invariant.** Rooms are filled top to bottom and left to right, so both ways into a room are
//! settled before it is.

use dungeon_core::{Dungeon, Health};

/// Fills the table from the first room on, in O(m·n).
pub(crate) fn table(dungeon: &Dungeon) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut total = vec![vec![0; cols]; rows];

    for row in 0..rows {
        for col in 0..cols {
            let before = match (row, col) {
                (0, 0) => 0,
                (0, _) => total[row][col - 1],
                (_, 0) => total[row - 1][col],
                _ => Health::max(total[row - 1][col], total[row][col - 1]),
            };
            total[row][col] = before + dungeon.room(row, col);
        }
    }
    total[rows - 1][cols - 1]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{DOWN, RIGHT, agree, routes};

    fn brute_force(dungeon: &Dungeon) -> Option<Health> {
        let sum = |route: Vec<_>| route.iter().map(|&(row, col)| dungeon.room(row, col)).sum();
        routes(dungeon, &[RIGHT, DOWN]).map(sum).max()
    }

    #[test]
    fn the_table_agrees_with_the_brute_force() {
        agree(table, brute_force);
    }
}

//! A dungeon with many unbeaten arrivals in one room, of which only a chosen one wins.
//!
//! ```text
//! 0  -1  -1  -1  -1  -1  -1   0   #   #   #
//! 0  10   #  19   #  28   #   0   #   #   #
//! 0   0   0   0   0   0   0   0  -9 -10   0
//! ```
//!
//! A lane has doors from its first row to its third. A later door costs more health to reach, and
//! holds a greater potion. The demons at the end take just what the winner's potion gives.

use dungeon_game::Dungeon;

use crate::built::{WALL, fill};

pub(crate) struct Fan {
    /// The rows of walls that come first. They add the same to the need of every arrival.
    pub(crate) depth: usize,
    /// The lanes lie below each other, with two rows of walls between them.
    pub(crate) lanes: usize,
    pub(crate) doors: u8,
    /// The best door, counted from 0 through all the lanes.
    pub(crate) winner: usize,
}

impl Fan {
    pub(crate) fn dungeon(&self) -> Dungeon {
        let doors = usize::from(self.doors);
        let rise = (900 / (self.lanes * doors)).min(9);
        let mut potions: Vec<i32> = (10..).step_by(rise).take(self.lanes * doors).collect();
        // A dent, where it fits, so that no weighted sum of need and total picks the winner.
        potions[self.winner] -= i32::from(rise > 3);
        let prize = potions[self.winner];
        let demons = [-prize / 2, prize / 2 - prize, 0];

        let (rows, exit) = (self.depth + 5 * self.lanes - 2, 2 * doors + 1);
        fill((rows, exit + 1 + demons.len()), |(row, col)| {
            let Some(inner) = row.checked_sub(self.depth) else { return WALL };
            match (inner / 5, inner % 5) {
                _ if col > exit && row + 1 == rows => demons[col - exit - 1],
                _ if col > exit => WALL,
                // The way down to the next lane costs as much as passing every door of this one.
                (_, 3) if col == 0 => -2 * i32::from(self.doors),
                _ if col == 0 || col == exit => 0,
                (_, 0) => -1,
                (lane, 1) if col % 2 == 1 => potions[lane * doors + col / 2],
                (_, 2) => 0,
                _ => WALL,
            }
        })
    }
}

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

use dungeon_game::{Dungeon, Health};
use dungeon_pitfalls::ideas;

use crate::classic::{EXAMPLE, STEPS, TWIST, WALK};
use crate::{Definition, FirstAnswer, Starter, Tables};

/// Fills the table from the first room on, in O(m·n).
fn table(dungeon: &Dungeon) -> Health {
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

pub(crate) static BEST_TOTAL: Definition = Definition {
    name: "best-total",
    summary: "the greatest sum of rooms on any route",
    paragraphs: &[
        WALK,
        STEPS,
        "Return the greatest sum of the rooms on a route, the first and the last included. He \
         cannot die, and the answer may be 0 or less.",
        EXAMPLE,
        "The answer is 28. He goes down, down, right, right, through -2, -5, 10, 30, -5.",
    ],
    answers: &|dungeon| Some(table(dungeon)),
    lesson: Some("docs/course/08-finding-the-state.md"),
    starter: Starter {
        camel_case: "bestTotal",
        snake_case: "best_total",
        task: "This counts the first room. Make it count a whole route.",
        answer: FirstAnswer::Room,
    },
    tables: Tables { may_be_several: true, may_go_forward: true },
    wrong_ideas: ideas::greedy,
    ..TWIST
};

//! The knight may also step down and right at once. That is one more exit.
//!
//! **Idea.** A room's need still depends only on the needs of its exits. There are now three:
//!
//! ```text
//! need(r, c) = max(1, min(need(r+1, c), need(r, c+1), need(r+1, c+1)) - room(r, c))
//! ```
//!
//! **Invariant.** Rooms are filled bottom to top and right to left, so all three exits of a room
//! are settled before it is.

use dungeon_game::{Dungeon, Health, WALL};
use dungeon_pitfalls::ideas::{self, DOWN, RIGHT, Step};

use crate::Definition;
use crate::classic::{HEALTH, TWIST, WALK};

/// Fills the table from the last room back, in O(m·n).
fn table(dungeon: &Dungeon) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut need = vec![vec![WALL; cols + 1]; rows + 1];
    // The way out. A gap straight below the last room would let its left neighbour out too.
    need[rows][cols] = 1;

    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            let exit = need[row + 1][col].min(need[row][col + 1]).min(need[row + 1][col + 1]);
            need[row][col] = (exit - dungeon.room(row, col)).max(1);
        }
    }
    need[0][0]
}

pub(crate) static DIAGONAL: Definition = Definition {
    name: "diagonal",
    summary: "he may also step down and right at once",
    paragraphs: &[
        WALK,
        "Each step goes one room right, one room down, or diagonally: down and right at once.",
        HEALTH,
        "Example: [[-2, -3, 3], [-5, 1, -10], [10, 30, -5]]",
        "The answer is 3. He goes diagonally, down, right. His health after each room is \
         1, 2, 32, 27.",
    ],
    answers: &|dungeon| Some(table(dungeon)),
    lesson: Some("docs/course/08-finding-the-state.md"),
    wrong_ideas: || ideas::forward(&[DOWN, RIGHT, Step { back: (1, 1), ..DOWN }]),
    ..TWIST
};

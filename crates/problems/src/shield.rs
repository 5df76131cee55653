//! One room of the knight's choice, or none, counts as 0. The state grows.
//!
//! **Idea.** The rest of his walk depends on the room, and on whether he still has the shield. So
//! each room has two needs. With the shield, he either keeps it or uses it here:
//!
//! ```text
//! bare(r, c)     = max(1, least bare exit - room(r, c))
//! shielded(r, c) = min(max(1, least shielded exit - room(r, c)), least bare exit)
//! ```
//!
//! **Invariant.** Rooms are filled bottom to top and right to left, so both exits of a room are
//! settled, in both tables, before it is.

use dungeon_game::{Dungeon, Health, WALL};
use dungeon_pitfalls::ideas::{self, DOWN, RIGHT, Step};

use crate::Definition;
use crate::classic::{EXAMPLE, HEALTH, TWIST, WALK};

/// Fills both tables from the last room back, in O(m·n).
fn table(dungeon: &Dungeon) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut bare = vec![vec![WALL; cols + 1]; rows + 1];
    bare[rows][cols - 1] = 1; // The way out, below the last room.
    let mut shielded = bare.clone();

    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            let room = dungeon.room(row, col);
            let bare_exit = bare[row + 1][col].min(bare[row][col + 1]);
            let shielded_exit = shielded[row + 1][col].min(shielded[row][col + 1]);
            bare[row][col] = (bare_exit - room).max(1);
            shielded[row][col] = (shielded_exit - room).max(1).min(bare_exit);
        }
    }
    shielded[0][0]
}

/// The steps of a table that wrongly goes forward. In layer 1 he has used the shield.
const FORWARD: [Step; 6] = [
    DOWN,
    RIGHT,
    Step { layers: (1, 1), ..DOWN },
    Step { layers: (1, 1), ..RIGHT },
    Step { layers: (0, 1), is_shielded: true, ..DOWN },
    Step { layers: (0, 1), is_shielded: true, ..RIGHT },
];

pub(crate) static SHIELD: Definition = Definition {
    name: "shield",
    summary: "one room of his choice, or none, counts as 0",
    paragraphs: &[
        WALK,
        "Each step goes one room right or one room down. He has a shield, which makes one room of \
         his choice count as 0. He does not have to use it.",
        HEALTH,
        EXAMPLE,
        "The answer is 3. He goes down, down, right, right, and uses the shield on the first -5. \
         His health after each room is 1, 1, 11, 41, 36.",
    ],
    answers: &|dungeon| Some(table(dungeon)),
    lesson: Some("docs/course/09-a-larger-state.md"),
    wrong_ideas: || ideas::forward(&FORWARD),
    ..TWIST
};

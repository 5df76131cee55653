//! Each turn costs 1 health. The work is in finding the state.
//!
//! **Idea.** What a step costs depends on the step before it, so the room alone is not enough: the
//! state is the room, and the direction in which he entered it. Going straight on is free:
//!
//! ```text
//! going_right(r, c) = max(1, min(going_right(r, c+1), going_down(r+1, c) + 1) - room(r, c))
//! going_down(r, c)  = max(1, min(going_right(r, c+1) + 1, going_down(r+1, c)) - room(r, c))
//! ```
//!
//! He may enter the first room in either direction, which makes the first move free.
//!
//! **Invariant.** Rooms are filled bottom to top and right to left, so both exits of a room are
//! settled before it is.

use dungeon_game::{Dungeon, Health, WALL};
use dungeon_pitfalls::ideas::{self, DOWN, RIGHT, Step, Variant};

use crate::Definition;
use crate::classic::{EXAMPLE, HEALTH, TWIST, WALK};

/// Fills both tables from the last room back, in O(m·n).
fn table(dungeon: &Dungeon) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut going_right = vec![vec![WALL; cols + 1]; rows + 1];
    let mut going_down = going_right.clone();
    // The last room has a way out in each direction, so he never turns to leave it.
    going_right[rows - 1][cols] = 1;
    going_down[rows][cols - 1] = 1;

    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            let room = dungeon.room(row, col);
            let (right, down) = (going_right[row][col + 1], going_down[row + 1][col]);
            going_right[row][col] = (right.min(down.saturating_add(1)) - room).max(1);
            going_down[row][col] = (down.min(right.saturating_add(1)) - room).max(1);
        }
    }
    going_right[0][0].min(going_down[0][0])
}

/// The wrong tables that go forward, with one layer or with two. In layer 1 he came from the left.
fn going_forward() -> Vec<Variant> {
    let turns = [Step { layers: (1, 0), ..DOWN }, Step { layers: (0, 1), ..RIGHT }];
    let layered = [DOWN, Step { layers: (1, 1), ..RIGHT }, turns[0], turns[1]];
    let both = ideas::forward(&[DOWN, RIGHT]).into_iter().chain(ideas::forward(&layered));
    // A probe's routes have at most 7 turns, whose cost is left to the slack.
    both.map(|variant| variant.with_slack(8)).collect()
}

pub(crate) static TURNS: Definition = Definition {
    name: "turns",
    summary: "each turn costs 1 health",
    paragraphs: &[
        WALK,
        "Each step goes one room right or one room down. Leaving a room in another direction than \
         he entered it costs 1 health. He pays after that room and before the next, and must \
         survive it. The first move and the way out of the last room are free.",
        HEALTH,
        EXAMPLE,
        "The answer is 8. He goes right, right, down, down. His health after the first three \
         rooms is 6, 3, 6. The turn leaves 5, and the last two rooms leave 6 and 1.",
    ],
    answers: &|dungeon| Some(table(dungeon)),
    lesson: Some("docs/course/09-a-larger-state.md"),
    wrong_ideas: going_forward,
    ..TWIST
};

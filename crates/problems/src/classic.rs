//! The least starting health: LeetCode 174. The crates in `solvers/` each solve it.

use dungeon_game::Needs;
use dungeon_pitfalls::ideas;

use crate::grid::GRID;
use crate::{Definition, FirstAnswer, Problem, Starter, Tables};

pub(crate) const WALK: &str = "A knight enters the top-left room of a grid, and must reach the \
    bottom-right room. The grid has 1 to 200 rows and columns, and each room holds a number from \
    -1000 to 1000.";

pub(crate) const STEPS: &str = "Each step goes one room right or one room down.";

pub(crate) const HEALTH: &str = "Each room that he enters, the first and the last too, adds its \
    number to his health. His health must never be below 1. Return the least health that he can \
    start with.";

pub(crate) const EXAMPLE: &str = "Example: [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]";

pub(crate) static CLASSIC: Definition = Definition {
    name: "classic",
    summary: "the least starting health that survives",
    paragraphs: &[
        WALK,
        STEPS,
        HEALTH,
        EXAMPLE,
        "The answer is 7. He goes right, right, down, down. His health after each room is \
         5, 2, 5, 6, 1.",
    ],
    answers: &|dungeon| Some(Needs::of(dungeon).health()),
    suite: &GRID,
    lesson: Some("docs/course/05-the-table.md"),
    starter: Starter {
        camel_case: "calculateMinimumHP",
        snake_case: "calculate_minimum_hp",
        task: "This survives the first room. Make it survive them all.",
        answer: FirstAnswer::Need,
    },
    tables: Tables { may_be_several: false, may_go_forward: false },
    wrong_ideas: ideas::of_the_classic,
    twist_of: None,
    variant_of: None,
    has_strategies: true,
    is_from_a_file: false,
    lists: None,
};

/// What a twist has, unless it says otherwise.
pub(crate) const TWIST: Definition = Definition {
    tables: Tables { may_be_several: true, may_go_forward: false },
    wrong_ideas: Vec::new,
    twist_of: Some(Problem(&CLASSIC)),
    has_strategies: false,
    ..CLASSIC
};

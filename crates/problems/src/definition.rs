//! All that the rest of the workspace knows about a problem.

use std::panic::RefUnwindSafe;

use dungeon_game::{Dungeon, Health};
use dungeon_pitfalls::ideas::Variant;

use crate::{Lists, Problem, Suite};

pub struct Definition {
    pub name: &'static str,
    /// What it asks, or what it changes, in a line.
    pub summary: &'static str,
    pub paragraphs: &'static [&'static str],
    /// The right answer for a dungeon. It may be known only for the dungeons of the suite.
    pub answers: &'static (dyn Fn(&Dungeon) -> Option<Health> + Sync + RefUnwindSafe),
    pub suite: &'static Suite,
    /// The lesson that teaches it, as a path in the repository.
    pub lesson: Option<&'static str>,
    pub starter: Starter,
    pub tables: Tables,
    /// The wrong ideas that can be recognised in a solution, which needs an answer for any dungeon.
    pub wrong_ideas: fn() -> Vec<Variant>,
    /// The problem that it is a twist on. A file may hold solutions to both.
    pub twist_of: Option<Problem>,
    /// The problem that it repeats, on only the dungeons that some judge allows. A variant is for
    /// checking the programs written for that judge, and is nothing new to learn.
    pub variant_of: Option<Problem>,
    /// Whether the strategies solve it. The pitfalls, `explain` and the pictures of routes are
    /// then about it too.
    pub has_strategies: bool,
    /// Whether a teacher made it. Nothing is then known of it but the answers to its suite.
    pub is_from_a_file: bool,
    /// What only a built-in problem on lists has.
    pub lists: Option<&'static Lists>,
}

/// A function that compiles, and looks at the first room only.
#[derive(Clone, Copy, Debug)]
pub struct Starter {
    pub camel_case: &'static str,
    pub snake_case: &'static str,
    /// The comment that says what is left to do.
    pub task: &'static str,
    pub answer: FirstAnswer,
}

#[derive(Clone, Copy, Debug)]
pub enum FirstAnswer {
    Room,
    /// The least health that survives it.
    Need,
}

/// What to expect of a solution's tables, when they are held against the right answers.
#[derive(Clone, Copy, Debug)]
pub struct Tables {
    pub may_be_several: bool,
    /// Whether a cell may be about the way to its room, and not only about the way on from it.
    pub may_go_forward: bool,
}

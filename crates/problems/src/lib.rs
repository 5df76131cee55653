//! The Dungeon Game, four twists to practise on, five problems on lists, and a judge's variant.
//! Each takes a dungeon and gives one number.
//! This crate is internal to the `dungeon` command, and may change in any release.
//!
//! A problem is one short file: the idea, the table and its [`Definition`]. Try to solve it before
//! you read it.

#![expect(missing_docs, clippy::missing_errors_doc, reason = "it is internal")]

mod apart;
mod best_total;
mod built;
mod classic;
mod common;
mod definition;
mod diagonal;
mod ends;
mod fan;
mod file;
mod grid;
mod knapsack;
mod lists;
mod rising;
mod shield;
mod spoj;
mod suite;
mod turns;

use std::fmt;
use std::ops::Deref;

pub use definition::{Definition, FirstAnswer, Starter, Tables};
use dungeon_game::{Dungeon, Health};
pub use file::ProblemFile;
pub use lists::{Lists, WrongIdea};
pub use suite::{Bounds, Effort, Group, Rule, Suite};

/// A question to ask about a dungeon. It is a handle, through which its [`Definition`] is read.
/// A definition that is made at run time is leaked once, and then serves like any other.
#[derive(Clone, Copy)]
pub struct Problem(pub &'static Definition);

impl Problem {
    /// The classic, the twists and the problems on lists in the order of the course, and a judge's variant.
    pub const ALL: &[Self] = &[
        Self(&classic::CLASSIC),
        Self(&best_total::BEST_TOTAL),
        Self(&diagonal::DIAGONAL),
        Self(&shield::SHIELD),
        Self(&turns::TURNS),
        Self(&apart::APART),
        Self(&rising::RISING),
        Self(&common::COMMON),
        Self(&knapsack::KNAPSACK),
        Self(&ends::ENDS),
        Self(&spoj::SPOJ),
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.name == name)
    }

    /// The rules and a worked example. Each paragraph is one line, with an empty line between them.
    pub fn statement(self) -> String {
        self.paragraphs.join("\n\n")
    }

    /// The right answer, if the problem knows it. It does for every dungeon of its own suite.
    pub fn answer(self, dungeon: &Dungeon) -> Option<Health> {
        if self.refusal(dungeon).is_some() { None } else { (self.answers)(dungeon) }
    }

    /// About how many steps a plain table takes on this dungeon.
    pub fn steps(self, dungeon: &Dungeon) -> u64 {
        self.lists.map_or(dungeon.area(), |lists| (lists.steps)(dungeon))
    }

    /// What a command needs in order to choose it, after a space. The default needs nothing.
    pub fn flag(self) -> String {
        let name = shlex::try_quote(self.name).unwrap_or_default();
        if self == Self::default() { String::new() } else { format!(" --problem {name}") }
    }
}

impl Default for Problem {
    fn default() -> Self {
        Self(&classic::CLASSIC)
    }
}

impl Deref for Problem {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        self.0
    }
}

impl PartialEq for Problem {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Problem {}

impl fmt::Debug for Problem {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

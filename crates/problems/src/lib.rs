//! The Dungeon Game, four twists to practise on, and a judge's variant of it. Each takes a dungeon
//! and gives one number.
//! This crate is internal to the `dungeon` command, and may change in any release.
//!
//! A problem is one short file: the idea, the table, its [`Definition`], and the brute force that
//! the table is tested against. Try to solve it before you read it.
//!
//! ```
//! use dungeon_game::Dungeon;
//! use dungeon_problems::Problem;
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(Problem::default().answer(&dungeon), Some(7));
//! assert_eq!(Problem::named("shield").unwrap().answer(&dungeon), Some(3));
//! # Ok::<(), dungeon_game::DungeonError>(())
//! ```

mod best_total;
mod built;
mod classic;
mod definition;
mod diagonal;
mod fan;
mod grid;
mod shield;
mod spoj;
mod suite;
#[cfg(test)]
mod testing;
mod turns;

use std::fmt;
use std::ops::Deref;

pub use definition::{Definition, FirstAnswer, Starter, Tables};
use dungeon_game::{Dungeon, Health};
pub use suite::{Bounds, Effort, Group, Rule, Suite};

/// A question to ask about a dungeon. It is a handle, through which its [`Definition`] is read.
/// A definition that is made at run time is leaked once, and then serves like any other.
#[derive(Clone, Copy)]
pub struct Problem(pub &'static Definition);

impl Problem {
    /// The classic, the twists from the easiest to the hardest, and then a judge's variant.
    pub const ALL: &[Self] = &[
        Self(&classic::CLASSIC),
        Self(&best_total::BEST_TOTAL),
        Self(&diagonal::DIAGONAL),
        Self(&shield::SHIELD),
        Self(&turns::TURNS),
        Self(&spoj::SPOJ),
    ];

    /// The problem with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.name == name)
    }

    /// The rules and a worked example. Each paragraph is one line, with an empty line between them.
    pub fn statement(self) -> String {
        self.paragraphs.join("\n\n")
    }

    /// The right answer, if the problem knows it. It does for every dungeon of its own suite.
    pub fn answer(self, dungeon: &Dungeon) -> Option<Health> {
        (self.answers)(dungeon)
    }

    /// What a command needs in order to choose it, after a space. The default needs nothing.
    pub fn flag(self) -> String {
        if self == Self::default() { String::new() } else { format!(" --problem {}", self.name) }
    }
}

impl Default for Problem {
    /// The classic.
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

#[cfg(test)]
mod tests {
    use dungeon_game::io::Reader;

    use super::*;

    #[test]
    fn each_example_is_right_and_shows_what_its_twist_changes() {
        for &problem in Problem::ALL {
            let example = problem.paragraphs.iter().find_map(|it| it.strip_prefix("Example: "));
            let dungeon =
                Reader::new().read(example.unwrap().as_bytes()).unwrap().dungeons.remove(0);
            let answer = problem.answer(&dungeon).unwrap();
            assert!(problem.statement().contains(&format!("answer is {answer}.")), "{problem:?}");
            if let Some(original) = problem.twist_of {
                assert_ne!(original.answer(&dungeon), Some(answer), "{problem:?}");
            }
        }
    }

    #[test]
    fn each_statement_gives_the_bounds_that_its_suite_keeps_to() {
        for &problem in Problem::ALL {
            let Suite { bounds, groups, .. } = problem.suite;
            for (least, most) in [
                (bounds.cols.start().to_string(), bounds.cols.end().to_string()),
                (bounds.rooms.start().to_string(), bounds.rooms.end().to_string()),
            ] {
                assert!(problem.statement().contains(&format!("{least} to {most}")), "{problem:?}");
            }
            let dungeons = problem.suite.dungeons(0, Effort::Brief);
            assert!(dungeons.iter().all(|dungeon| bounds.contains(dungeon)), "{problem:?}");
            let mut probes = problem.suite.probes.iter().map(|it| Dungeon::from_rows(*it).unwrap());
            assert!(probes.all(|dungeon| bounds.contains(&dungeon)), "{problem:?}");
            assert_eq!(groups.iter().map(|group| group.points).sum::<u32>(), 100, "{problem:?}");
        }
    }
}

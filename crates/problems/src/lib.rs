//! The Dungeon Game, and four twists to practise on. Each takes the same grid and gives one number.
//!
//! A twist is one short file: the idea, the table, and the brute force that it is tested against.
//! Try to solve it before you read it.
//!
//! ```
//! use dungeon_core::Dungeon;
//! use dungeon_problems::Problem;
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(Problem::Classic.answer(&dungeon), 7);
//! assert_eq!(Problem::named("shield").unwrap().answer(&dungeon), 3);
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```

mod best_total;
mod diagonal;
mod shield;
mod statement;
#[cfg(test)]
mod testing;
mod turns;

use dungeon_core::{Dungeon, Health};
use dungeon_table::Needs;

/// A question to ask about a dungeon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// The least starting health: LeetCode 174.
    #[default]
    Classic,
    /// The greatest sum of rooms on any route.
    BestTotal,
    /// He may also step down and right at once.
    Diagonal,
    /// One room of his choice, or none, counts as 0.
    Shield,
    /// Each turn costs 1 health.
    Turns,
}

impl Problem {
    /// The classic, and then the twists from the easiest to the hardest.
    pub const ALL: &[Self] =
        &[Self::Classic, Self::BestTotal, Self::Diagonal, Self::Shield, Self::Turns];

    /// The name that commands use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::BestTotal => "best-total",
            Self::Diagonal => "diagonal",
            Self::Shield => "shield",
            Self::Turns => "turns",
        }
    }

    /// The problem with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|problem| problem.name() == name)
    }

    /// What it asks, or what it changes, in a line.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Classic => "the least starting health that survives",
            Self::BestTotal => "the greatest sum of rooms on any route",
            Self::Diagonal => "he may also step down and right at once",
            Self::Shield => "one room of his choice, or none, counts as 0",
            Self::Turns => "each turn costs 1 health",
        }
    }

    /// The right answer. For `best-total` it may be 0 or less.
    pub fn answer(self, dungeon: &Dungeon) -> Health {
        match self {
            Self::Classic => Needs::of(dungeon).health(),
            Self::BestTotal => best_total::table(dungeon),
            Self::Diagonal => diagonal::table(dungeon),
            Self::Shield => shield::table(dungeon),
            Self::Turns => turns::table(dungeon),
        }
    }
}

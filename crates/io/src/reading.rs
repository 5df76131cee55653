//! What an input held, and the doubts about it.

use std::collections::BTreeSet;

use dungeon_core::{Dungeon, MAX_ROOMS};

use crate::error::Cause;

/// The most dungeons in one input. Each costs more memory than its text, so rooms are not the
/// only thing to limit.
pub(crate) const MAX_DUNGEONS: usize = 1_000_000;

/// What an input held.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// At least one dungeon, in the input's order.
    pub dungeons: Vec<Dungeon>,
    /// Doubts about the reading, which its user should see.
    pub doubts: Vec<Doubt>,
    /// The same doubts, in words that name the flags of the command line.
    pub warnings: Vec<String>,
}

/// Why a text may mean something other than what was read. Its message names no flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum Doubt {
    #[error("the first row looks like a header, and was read as rooms; if it is one, skip it")]
    Header,
    #[error("the first row looks like a size, and was read as rooms; if it is one, choose `sized`")]
    Size,
    #[error("the first line was read as the size of a square; if it counts cases, one is missing")]
    Count,
    #[error("the first column looks like an index, and was read as rooms; if it is one, remove it")]
    Index,
    #[error("an empty column was left out; are its rooms missing?")]
    EmptyColumn,
    #[error("a row of empty cells was left out; are its rooms missing?")]
    EmptyRow,
    #[error("blank lines, comments or rules divide the rows, which were read as one dungeon")]
    Divided,
    #[error("a number such as 1,200 or 2,00 was read as two rooms; for one, write 1200 or 2")]
    Split,
    #[error("each line was read as one number, though a comma or a space stands inside some")]
    Joined,
    #[error("numbers such as 1.000 or 1,000 were read as 1, not as a thousand")]
    Decimals,
    #[error("numbers such as 1,200 or 1.200 were read as 1200, not as fractions")]
    Thousands,
    #[error("the rooms were read as written, without the arithmetic around them")]
    Arithmetic,
    #[error("read the flat list as one row; a grid needs brackets around each of its rows")]
    FlatList,
    #[error("the only grid is under `Stdout`, so it may be a solution's table and not its input")]
    Printed,
}

pub(crate) type Doubts = BTreeSet<Doubt>;

/// A reading while it is gathered.
#[derive(Default)]
pub(crate) struct Tally {
    pub(crate) dungeons: Vec<Dungeon>,
    pub(crate) rooms: usize,
    pub(crate) doubts: Doubts,
}

impl Tally {
    pub(crate) fn add(&mut self, dungeon: Dungeon) -> Result<(), Cause> {
        self.rooms += dungeon.rooms().len();
        self.dungeons.push(dungeon);
        if self.dungeons.len() > MAX_DUNGEONS {
            return Err(Cause::Limit("1000000 dungeons in one input"));
        }
        if self.rooms > MAX_ROOMS { Err(Cause::TOO_MANY_ROOMS) } else { Ok(()) }
    }

    pub(crate) fn finish(self) -> Reading {
        let with_flag = |doubt: &Doubt| match doubt {
            Doubt::Header => format!("{doubt} (--skip-header)"),
            Doubt::Size => format!("{doubt} (--format sized)"),
            _ => doubt.to_string(),
        };
        let warnings = self.doubts.iter().map(with_flag).collect();
        Reading { dungeons: self.dungeons, doubts: self.doubts.into_iter().collect(), warnings }
    }
}

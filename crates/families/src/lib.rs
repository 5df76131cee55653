//! Seeded families of dungeons.
//!
//! A [`Recipe`] gives the same dungeon on every machine and in every release.
//!
//! ```
//! use dungeon_families::{Family, Recipe};
//!
//! let dungeon = Recipe::new(Family::Hostile, 3, 4).seed(7).range(-9, 5).build()?;
//! assert!(dungeon.rooms().iter().all(|room| (-9..=5).contains(room)));
//! # Ok::<(), dungeon_families::RecipeError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

mod dice;
mod family;
mod passage;
mod trap;

use dice::Dice;
pub use dice::seeds;
use dungeon_core::{Dungeon, DungeonError};
pub use family::Family;
use passage::Passage;
use trap::Trap;

/// Everything that decides a generated dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    family: Family,
    rows: usize,
    cols: usize,
    seed: u64,
    min: i32,
    max: i32,
}

/// Why a [`Recipe`] cannot be followed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum RecipeError {
    #[error(transparent)]
    Size(#[from] DungeonError),
    #[error("the least room, {min}, is above the greatest, {max}")]
    #[non_exhaustive]
    EmptyRange { min: i32, max: i32 },
    #[error("the family `{}` needs {needs}", family.name())]
    #[non_exhaustive]
    Unfit { family: Family, needs: &'static str },
}

impl Recipe {
    /// A recipe with seed 0 and the family's own range.
    pub fn new(family: Family, rows: usize, cols: usize) -> Self {
        let (min, max) = family.range();
        Self { family, rows, cols, seed: 0, min, max }
    }

    /// Sets the seed.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the least and the greatest that a room may be.
    #[must_use]
    pub fn range(self, min: i32, max: i32) -> Self {
        Self { min, max, ..self }
    }

    /// The dungeon.
    ///
    /// # Errors
    /// As for [`rooms`](Self::rooms), or if the dungeon is too large to hold.
    pub fn build(self) -> Result<Dungeon, RecipeError> {
        let mut rooms = Vec::with_capacity(Dungeon::check_size(self.rows, self.cols)?);
        rooms.extend(self.rooms()?);
        Ok(Dungeon::new(self.rows, self.cols, rooms)?)
    }

    /// The rooms, row after row, made in constant memory however many there are.
    ///
    /// # Errors
    /// If there are none, or the range or the size does not suit the family.
    pub fn rooms(self) -> Result<impl Iterator<Item = i32>, RecipeError> {
        let Self { family, rows, cols, min, max, .. } = self;
        let count = match rows.checked_mul(cols) {
            Some(0) => Err(DungeonError::Empty),
            count => count.ok_or(DungeonError::TooLarge { rows, cols }),
        }?;
        if min > max {
            return Err(RecipeError::EmptyRange { min, max });
        }
        let unfit = |needs| RecipeError::Unfit { family, needs };
        let (mut dice, last) = (Dice::new(self.seed), (rows - 1, cols - 1));
        let mut plan = match family {
            Family::Hostile | Family::Uniform | Family::Healing | Family::Deadly => Plan::Even,
            Family::Extreme => Plan::Ends,
            Family::Corridor if min >= 0 || max < 0 => {
                Err(unfit("a range that includes -1 and 0"))?
            }
            // The passage dips by less than a wall takes, and never rises above its start. So a
            // knight with just enough for it never holds enough to survive a wall.
            Family::Corridor => Plan::Corridor(Passage::new((0, 0), last, -(min + 1), max)),
            Family::Trap => Plan::Trap(Trap::new(self, &mut dice).map_err(unfit)?),
        };
        let ends = [min, min, min.saturating_add(1), -1, 0, 1, max.saturating_sub(1), max];
        Ok((0..count).map(move |index| match &mut plan {
            Plan::Even => dice.between(min, max),
            Plan::Ends => ends[dice.below(ends.len())].clamp(min, max),
            Plan::Corridor(way) => way.room((index / cols, index % cols), &mut dice).unwrap_or(min),
            Plan::Trap(trap) => trap.room((index / cols, index % cols), &mut dice),
        }))
    }
}

enum Plan {
    Even,
    Ends,
    Corridor(Passage),
    Trap(Trap),
}

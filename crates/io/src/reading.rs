//! What an input held.

use dungeon_core::{Dungeon, MAX_ROOMS};

use crate::{Cause, Result};

/// The most dungeons in one input. Each costs more memory than its text, so rooms are not the
/// only thing to limit.
pub(crate) const MAX_DUNGEONS: usize = 1_000_000;

/// What an input held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    /// At least one dungeon, in the input's order.
    pub dungeons: Vec<Dungeon>,
    pub(crate) rooms: usize,
}

impl Reading {
    pub(crate) fn of(dungeons: impl IntoIterator<Item = Dungeon>) -> Result<Self> {
        let mut all = Self::default();
        dungeons.into_iter().try_for_each(|dungeon| all.add(dungeon))?;
        Ok(all)
    }

    pub(crate) fn add(&mut self, dungeon: Dungeon) -> Result<()> {
        self.rooms += dungeon.rooms().len();
        self.dungeons.push(dungeon);
        if self.dungeons.len() > MAX_DUNGEONS {
            return Err(Cause::Limit("1000000 dungeons in one input").into());
        }
        if self.rooms > MAX_ROOMS { Err(Cause::TOO_MANY_ROOMS.into()) } else { Ok(()) }
    }
}

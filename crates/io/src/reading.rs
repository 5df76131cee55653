//! What an input held.

use dungeon_core::Dungeon;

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
    pub warnings: Vec<String>,
}

impl Reading {
    pub(crate) fn certain(dungeons: Vec<Dungeon>) -> Self {
        Self { dungeons, warnings: Vec::new() }
    }
}

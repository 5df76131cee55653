//! The latest frontier of each column, and the limit on their size.

use std::mem;

use dungeon_core::{Arrival, Probe, Refusal};

/// A rolling row of frontiers.
pub(crate) struct Frontiers {
    /// Entry `col + 1` belongs to column `col`. Entry 0 is the left wall, from which nobody comes.
    entries: Vec<Vec<Arrival>>,
    /// The arrivals in all of them together.
    live: usize,
}

impl Frontiers {
    /// The row above the dungeon: empty, except for the knight who waits above the first room.
    #[inline]
    pub(crate) fn new(cols: usize) -> Self {
        let mut entries = vec![Vec::new(); cols + 1];
        entries[1].push(Arrival::START);
        Self { entries, live: 1 }
    }

    /// The frontiers of the two rooms that lead into this column's next room.
    #[inline]
    pub(crate) fn left_and_above(&self, col: usize) -> (&[Arrival], &[Arrival]) {
        (&self.entries[col], &self.entries[col + 1])
    }

    /// Makes `kept` the column's frontier, and leaves the old one there, so its memory is used
    /// again. It refuses if there are now too many arrivals, or if the probe says to stop.
    #[inline]
    pub(crate) fn store<P: Probe + ?Sized>(
        &mut self,
        col: usize,
        kept: &mut Vec<Arrival>,
        probe: &mut P,
    ) -> Result<(), Refusal> {
        probe.may_go_on()?;
        let old = &mut self.entries[col + 1];
        self.live = self.live + kept.len() - old.len();
        mem::swap(old, kept);
        within_limit(self.live)
    }

    /// The frontier of the last column.
    #[inline]
    pub(crate) fn last(&self) -> &[Arrival] {
        &self.entries[self.entries.len() - 1]
    }
}

#[inline]
pub(crate) fn within_limit(arrivals: usize) -> Result<(), Refusal> {
    Refusal::check(arrivals as u64, 10_000_000, "live arrivals")?;
    Ok(())
}

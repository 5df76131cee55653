//! What a scan has found, and which of it counts.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use dungeon_core::Dungeon;

use super::group::Role;
use crate::Format::{Brackets, Rows};
use crate::{Cause, ReadError, Reader, Reading, Result};

const FLAT: Cause =
    Cause::Doubt("this flat list may be one row, all the rows of a grid, or no dungeon");

/// The best sign of a bracketed dungeon in some text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sighting {
    #[default]
    Nothing,
    /// A flat list of several numbers, which a title might hold too.
    List,
    /// A row inside a list.
    Grid,
}

#[derive(Default)]
pub(super) struct Found {
    pub(super) sighting: Sighting,
    /// Grids, and flat lists that have their lines to themselves.
    pub(super) reading: Reading,
    pub(super) has_grid: bool,
    /// The first two flat lists amid other text. One counts if nothing else does.
    loose: Vec<Dungeon>,
    /// Why no flat list will do: some other list is damaged.
    pub(super) objection: Option<ReadError>,
    /// The first doubt about a grid, and the first about a flat list, which matters if there is none.
    pub(super) doubt: Option<ReadError>,
    pub(super) list_doubt: Option<ReadError>,
    /// The first few numbers that may be a side of a grid that is written as a flat list: those
    /// outside the lists, and the number of rooms before a line break.
    sides: BTreeSet<usize>,
    /// Whether a number stood outside the lists, and not as a value in JSON.
    pub(super) is_unsure: bool,
}

impl Found {
    /// Notes that an error is in what was meant as a grid, so that no other reading is tried.
    pub(super) fn in_grid(&mut self, error: ReadError) -> ReadError {
        self.sighting = Sighting::Grid;
        error
    }

    pub(super) fn note_side(&mut self, side: usize) {
        if self.sides.len() < 8 {
            self.sides.insert(side);
        }
    }

    pub(super) fn add_list(&mut self, list: Dungeon, role: Role, is_alone: bool) -> Result<()> {
        if role == Role::Tuple || !is_alone && list.cols() == 1 && !self.sides.is_empty() {
            // `(0, 1)` and `see [2]` are prose.
            list.rooms().iter().for_each(|room| self.note_side(room.unsigned_abs() as usize));
            self.is_unsure = true;
            return Ok(());
        } else if list.cols() > 1 {
            self.sighting = self.sighting.max(Sighting::List);
        }
        if is_alone {
            self.doubt = self.doubt.take().or(self.list_doubt.take());
            self.reading.add(list)?;
        } else if self.loose.len() < 2 {
            self.loose.push(list);
        }
        Ok(())
    }

    pub(super) fn finish(mut self, reader: Reader) -> Result<Reading> {
        match (self.reading.dungeons.len(), self.loose.len()) {
            _ if self.has_grid => self.list_doubt = None,
            _ if let Some(objection) = self.objection => return Err(objection),
            (0, 0) => return Err(Cause::Nothing.into()),
            (0, 1) => self.reading.add(self.loose.remove(0))?,
            (_, 1..) => return Err(Cause::LooseLists.into()),
            _ => {}
        }
        if reader.format.is_none() {
            self.check(reader)?;
        }
        match (reader.width.map(NonZeroUsize::get), self.only_row()) {
            (Some(width), Some(row)) => {
                Reading::of([Dungeon::new(row.len().div_ceil(width), width, row.into())?])
            }
            _ => Ok(self.reading),
        }
    }

    fn only_row(&self) -> Option<&[i32]> {
        let [only] = &self.reading.dungeons[..] else { return None };
        (only.rows() == 1).then(|| only.rooms())
    }

    fn check(&mut self, reader: Reader) -> Result<()> {
        let rooms = self.only_row().map_or(0, <[i32]>::len);
        self.sides.retain(|side| (2..rooms).contains(side));
        let mut readers = vec![reader.format(Brackets)];
        for &side in self.sides.iter().filter(|&side| rooms.is_multiple_of(*side)) {
            let widths = [side, rooms / side].map(NonZeroUsize::new);
            readers.extend(widths.map(|width| Reader { width, ..reader }));
        }
        let doubt = match self.doubt.take().or(self.list_doubt.take()) {
            Some(doubt) => doubt,
            None if self.has_grid || rooms > 0 && reader.width.is_some() => return Ok(()),
            None if self.reading.dungeons.len() > 1 => {
                readers.push(reader.format(Rows));
                Cause::AMBIGUOUS.into()
            }
            None if self.is_unsure || !self.sides.is_empty() => FLAT.into(),
            None => return Ok(()),
        };
        Err(doubt.offer(readers))
    }
}

//! What a scan has found, and which of it counts.

use dungeon_core::Dungeon;

use super::group::Role;
use crate::reading::{Doubt, Tally};
use crate::{Cause, Format, ReadError, Result};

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
    pub(super) tally: Tally,
    pub(super) has_grid: bool,
    /// How many lists of rooms there were, in grids or not.
    pub(super) rows: usize,
    /// The first two flat lists amid other text. One counts if nothing else does.
    loose: Vec<Dungeon>,
    /// Why no flat list will do: some other list is damaged.
    pub(super) objection: Option<ReadError>,
    /// Whether a number stood outside the lists, or a list ran over several lines.
    pub(super) is_unsure: bool,
}

impl Found {
    /// Notes that an error is in what was meant as a grid, so that no other reading is tried.
    pub(super) fn in_grid(&mut self, error: ReadError) -> ReadError {
        self.sighting = Sighting::Grid;
        error
    }

    pub(super) fn add_list(&mut self, list: Dungeon, role: Role, is_alone: bool) -> Result<()> {
        if role == Role::Tuple || !is_alone && list.cols() == 1 && self.is_unsure {
            // `(0, 1)` and `see [2]` are prose.
            self.is_unsure = true;
            return Ok(());
        } else if list.cols() > 1 {
            self.sighting = self.sighting.max(Sighting::List);
        }
        if is_alone {
            self.tally.add(list)?;
        } else if self.loose.len() < 2 {
            self.loose.push(list);
        }
        Ok(())
    }

    /// If the format was `chosen`, flat lists on lines of their own are surely separate dungeons.
    pub(super) fn finish(mut self, chosen: bool) -> Result<Tally> {
        match (self.tally.dungeons.len(), self.loose.len()) {
            _ if self.has_grid => return Ok(self.tally),
            _ if let Some(objection) = self.objection => return Err(objection),
            (0, 0) => return Err(Cause::Nothing.into()),
            (0, 1) => self.tally.dungeons = self.loose,
            (_, 1..) => return Err(Cause::LooseLists.into()),
            (lists @ 2.., _) if !chosen => {
                let apart = (Format::Brackets, format!("{lists} dungeons of one row each"));
                let joined = (Format::Rows, format!("one dungeon of {lists} rows"));
                return Err(Cause::Ambiguous(vec![apart, joined]).into());
            }
            _ => {}
        }
        self.tally.doubts.extend((self.is_unsure && !chosen).then_some(Doubt::FlatList));
        Ok(self.tally)
    }
}

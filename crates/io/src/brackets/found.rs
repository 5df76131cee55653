//! What a scan has found, and which of it counts.

use dungeon_core::Dungeon;

use super::Sighting;
use crate::error::{Cause, ReadError};
use crate::format::Format;
use crate::reading::{MAX_DUNGEONS, Reading};

#[expect(clippy::struct_excessive_bools, reason = "they are independent observations")]
pub(crate) struct Found {
    pub(super) sighting: Sighting,
    /// Whether the user asked for brackets.
    chosen: bool,
    /// Grids, and flat lists that have their lines to themselves.
    dungeons: Vec<Dungeon>,
    has_grid: bool,
    pub(super) rooms: usize,
    /// The first flat list amid other text, which counts only if nothing else does.
    pub(super) loose: Option<Dungeon>,
    /// Why that list will not do: there is another, or a damaged one.
    pub(super) doubt: Option<ReadError>,
    /// Whether any number stood outside the lists.
    pub(super) other_numbers: bool,
    /// Whether a list of numbers ran over several lines.
    pub(super) wrapped: bool,
    /// Whether code negates or scales a list of numbers.
    pub(super) arithmetic: bool,
}

impl Found {
    pub(super) fn new(chosen: bool) -> Self {
        Self {
            sighting: Sighting::Nothing,
            chosen,
            dungeons: Vec::new(),
            has_grid: false,
            rooms: 0,
            loose: None,
            doubt: None,
            other_numbers: false,
            wrapped: false,
            arithmetic: false,
        }
    }

    pub(super) fn add(&mut self, dungeon: Dungeon, is_grid: bool) -> Result<(), Cause> {
        if self.dungeons.len() == MAX_DUNGEONS {
            return Err(Cause::TooManyDungeons);
        }
        self.has_grid |= is_grid;
        self.rooms += dungeon.rooms().len();
        self.dungeons.push(dungeon);
        Ok(())
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.dungeons.is_empty() && self.loose.is_none() && self.doubt.is_none()
    }

    pub(crate) fn finish(mut self) -> Result<Reading, ReadError> {
        let mut warnings = Vec::new();
        if self.arithmetic {
            warnings
                .push("the rooms were read as written, without the arithmetic around them".into());
        }
        if self.has_grid {
            return Ok(Reading { dungeons: self.dungeons, warnings });
        }
        if let Some(doubt) = self.doubt {
            return Err(doubt);
        }
        if self.loose.is_some() && !self.dungeons.is_empty() {
            return Err(Cause::LooseLists.into());
        }
        self.dungeons.extend(self.loose);
        match self.dungeons.len() {
            0 => Err(Cause::Nothing.into()),
            lists @ 2.. if !self.chosen => Err(Cause::Ambiguous(vec![
                (Format::Brackets, format!("{lists} dungeons of one row each")),
                (Format::Rows, format!("one dungeon of {lists} rows")),
            ])
            .into()),
            _ => {
                let doubtful = (self.other_numbers || self.wrapped) && !self.chosen;
                let warning =
                    "read the flat list as one row; a grid needs brackets around each of its rows";
                warnings.extend(doubtful.then(|| warning.into()));
                Ok(Reading { dungeons: self.dungeons, warnings })
            }
        }
    }
}

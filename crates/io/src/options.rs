//! What a reader can be told, where the text alone leaves a doubt.

use std::num::NonZeroUsize;

/// Reads dungeons from text or `.npy`. Each field answers one kind of doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "a table has four edges")]
pub struct Reader {
    /// The one format to read. The text is then taken as it is written.
    pub format: Option<Format>,
    /// Whether a table's first line is a header, even if it is made of numbers.
    pub skip_header: bool,
    /// Whether a table's last line holds no rooms.
    pub skip_footer: bool,
    /// Whether a table's first column numbers the rows.
    pub skip_index: bool,
    /// Whether a table's last column holds no rooms.
    pub skip_last_column: bool,
    /// Whether a table writes decimals after a comma, or after a point. The other marks thousands.
    pub decimal_comma: Option<bool>,
    /// The length of the rows that a flat list in brackets is cut into.
    pub width: Option<NonZeroUsize>,
}

/// A way to read text, for when more than one fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Grids in brackets, with anything around them.
    Brackets,
    /// A row on each line.
    Rows,
    /// Several tables, with blank lines, comments or rules between them.
    Blocks,
    /// `R C`, and then R × C rooms; or the one side of a square, and then its rooms.
    Sized,
    /// `T` on a line of its own, and then T sized cases.
    Cases,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Brackets, Self::Rows, Self::Blocks, Self::Sized, Self::Cases];

    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Brackets => "brackets",
            Self::Rows => "rows",
            Self::Blocks => "blocks",
            Self::Sized => "sized",
            Self::Cases => "cases",
        }
    }

    /// The format with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }
}

//! The ways to read text.

/// A way to read text, for when more than one fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Grids in brackets, with anything around them.
    Brackets,
    /// A row on each line.
    Rows,
    /// `R C`, and then R × C rooms; or the one side of a square, and then its rooms.
    Sized,
    /// `T` on a line of its own, and then T sized cases.
    Cases,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Brackets, Self::Rows, Self::Sized, Self::Cases];

    /// The name that `--format` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Brackets => "brackets",
            Self::Rows => "rows",
            Self::Sized => "sized",
            Self::Cases => "cases",
        }
    }

    /// The format with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.name() == name)
    }
}

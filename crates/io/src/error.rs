//! What is wrong with an input, and where.

use std::io;

use dungeon_core::DungeonError;

use crate::format::Format;
use crate::place::Place;

pub(crate) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why an input was not read.
#[derive(Debug, thiserror::Error)]
#[error("{}{}", self.0.1.as_ref().map(Place::heading).unwrap_or_default(), self.0.0)]
pub struct ReadError(Box<(Cause, Option<Place>)>);

/// What is wrong with an input, as data, so that a front end can word it for its own controls.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum Cause {
    #[error("{0}")]
    Io(#[from] io::Error),
    #[error("{0}")]
    Size(#[from] DungeonError),
    #[error("no dungeon found: the input is empty, or has no grid of numbers")]
    Nothing,
    #[error("`{0}` is not a number")]
    NotANumber(String),
    #[error("`{0}` is not a number; if the rows have labels, remove that column")]
    Label(String),
    #[error("`{0}` is not a number; write a negative room with a minus sign")]
    Accountants(String),
    #[error("`{0}` is not a whole number")]
    Fraction(String),
    #[error("`{0}` is out of range: a room is from -2147483648 to 2147483647")]
    OutOfRange(String),
    #[error("`...` stands for rooms left out of the printing; save with numpy.save or to_csv")]
    Elided,
    #[error("a cell is empty")]
    EmptyCell,
    #[error("the first column has no name, like an index, but does not count the rows; remove it")]
    StrangeIndex,
    #[error("cells are separated in two different ways; is a separator missing or mistyped?")]
    MixedSeparators,
    #[error("the input ends before a `{0}` is closed; is it cut off?")]
    CutOff(&'static str),
    #[error("this `{0}` does not close the bracket before it")]
    Unmatched(char),
    #[error("rooms and rows are mixed in one list; is a bracket missing?")]
    MixedDepth,
    #[error("a repeated grid is not read; write it out in full")]
    Repeated,
    #[error("there are several lists, but no brackets around them to make them the rows of a grid")]
    LooseLists,
    #[error("read as `{}`, {}", .0.name(), .1)]
    Sizes(Format, String),
    /// The formats that fit, each with a few words on what it would read.
    #[error("this can be read in more than one way; choose with --format:{}", choices(.0))]
    Ambiguous(Vec<(Format, String)>),
    #[error("this is a spreadsheet workbook or a zip file; save the sheet as CSV and read that")]
    Workbook,
    #[error("this is a .npz archive of numpy arrays; unzip it, and read the .npy file inside")]
    Npz,
    #[error("this is a compressed {0} file; unpack it first")]
    Compressed(&'static str),
    #[error("this is not text in UTF-8, or in UTF-16 with a byte-order mark, nor a .npy file")]
    Binary,
    #[error("{0}")]
    Npy(String),
    #[error("the .npy file is cut off: it ends before its {} x {} rooms do", .0.0, .0.1)]
    NpyCutOff((usize, usize)),
    #[error("the .npy file goes on after the end of its array")]
    NpyTooLong,
    #[error("past the limit of {0}")]
    Limit(&'static str),
}

fn choices(readings: &[(Format, String)]) -> String {
    let line = |(format, what): &(Format, _)| format!("\n  --format {:<9} {what}", format.name());
    readings.iter().map(line).collect()
}

impl Cause {
    pub(crate) const TOO_MANY_ROOMS: Self = Self::Limit("268435456 (2^28) rooms in memory");

    pub(crate) fn at(self, place: Option<Place>) -> ReadError {
        ReadError(Box::new((self, place)))
    }
}

impl<C: Into<Cause>> From<C> for ReadError {
    fn from(cause: C) -> Self {
        cause.into().at(None)
    }
}

impl ReadError {
    /// What is wrong.
    pub fn reason(&self) -> &Cause {
        &self.0.0
    }

    /// Where the fault is, if it has one place. Both count from 1, and columns count characters.
    pub fn line_and_column(&self) -> Option<(u64, u64)> {
        self.0.1.as_ref().map(|place| (place.line, place.column))
    }

    /// A short piece of the faulty line, with carets under the fault.
    pub fn excerpt(&self) -> Option<String> {
        self.0.1.as_ref()?.excerpt()
    }

    /// The cause, if the source could not be read at all, rather than holding no dungeon.
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Cause::Io(error) = &self.0.0 { Some(error) } else { None }
    }

    /// The same error, for a word that stands before a row of numbers.
    pub(crate) fn before_a_row(self) -> Self {
        if let (Cause::NotANumber(word), at) = *self.0 { Cause::Label(word).at(at) } else { self }
    }

    /// Whether no other reading of the same input could do better.
    pub(crate) fn is_final(&self) -> bool {
        matches!(self.0.0, Cause::Io(_) | Cause::Ambiguous(_) | Cause::Limit(_))
    }
}

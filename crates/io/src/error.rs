//! What is wrong with an input, and where.

use std::fmt;
use std::io;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use dungeon_core::{DungeonError, MAX_ROOMS};

/// Why an input was not read.
#[derive(Debug, thiserror::Error)]
pub struct ReadError(Box<(Cause, Option<Place>)>);

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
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
    #[error(
        "`...` stands for rooms that were left out of the printing; save the whole array, with \
         numpy.save or to_csv"
    )]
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
    #[error("{0}")]
    Judge(String),
    #[error("this can be read in more than one way; choose with --format:{}", choices(.0))]
    Ambiguous(Vec<(crate::Format, String)>),
    #[error("this is a spreadsheet workbook or a zip file; save the sheet as CSV and read that")]
    Workbook,
    #[error("this is not text in UTF-8, or in UTF-16 with a byte-order mark, nor a .npy file")]
    Binary,
    #[error("{0}")]
    Npy(String),
    #[error("past the limit of 16 brackets inside each other")]
    TooDeep,
    #[error("past the limit of 4 GiB of text")]
    TooLong,
    #[error("past the limit of {MAX_ROOMS} (2^28) rooms in memory")]
    TooManyRooms,
    #[error("past the limit of 1000000 dungeons in one input")]
    TooManyDungeons,
}

fn choices(readings: &[(crate::Format, String)]) -> String {
    let line = |(format, reading): &(crate::Format, String)| {
        format!("\n  --format {:<9} {reading}", format.name())
    };
    readings.iter().map(line).collect::<Vec<_>>().concat()
}

/// A place in a text, with a little of its line.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    pub(crate) excerpt: String,
    /// The bytes of the excerpt that are at fault.
    pub(crate) span: Range<usize>,
}

impl Cause {
    pub(crate) fn at(self, place: Place) -> ReadError {
        ReadError(Box::new((self, Some(place))))
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self(Box::new((cause, None)))
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Cause::from(error).into()
    }
}

impl From<DungeonError> for ReadError {
    fn from(error: DungeonError) -> Self {
        Cause::from(error).into()
    }
}

impl ReadError {
    /// Where the fault is, if it has one place. Both count from 1, and columns count characters.
    pub fn line_and_column(&self) -> Option<(u64, u64)> {
        self.0.1.as_ref().map(|place| (place.line, place.column))
    }

    /// A short piece of the faulty line, with carets under the fault.
    pub fn excerpt(&self) -> Option<String> {
        let place = self.0.1.as_ref()?;
        let snippet = Snippet::source(&place.excerpt)
            .line_start(usize::try_from(place.line).ok()?)
            .annotation(AnnotationKind::Primary.span(place.span.clone()));
        let group = annotate_snippets::Group::with_level(Level::ERROR).element(snippet);
        Some(Renderer::plain().render(&[group]))
    }

    /// The cause, if the source could not be read at all, rather than holding no dungeon.
    pub fn io_error(&self) -> Option<&io::Error> {
        if let Cause::Io(error) = &self.0.0 { Some(error) } else { None }
    }

    /// The same error, for a word that stands before a row of numbers.
    pub(crate) fn before_a_row(mut self) -> Self {
        if let Cause::NotANumber(word) = &mut self.0.0 {
            self.0.0 = Cause::Label(std::mem::take(word));
        }
        self
    }

    /// Whether no other reading of the same input could do better.
    pub(crate) fn is_final(&self) -> bool {
        use Cause::{Ambiguous, Io, TooLong, TooManyDungeons, TooManyRooms};
        matches!(self.0.0, Io(_) | Ambiguous(_) | TooLong | TooManyRooms | TooManyDungeons)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((line, column)) = self.line_and_column() {
            write!(out, "line {line}, column {column}: ")?;
        }
        self.0.0.fmt(out)
    }
}

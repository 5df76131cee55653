//! What is wrong with an input or in doubt, where, and the ways through.

use std::collections::{HashSet, VecDeque};
use std::io;

use dungeon_core::DungeonError;

use crate::place::Place;
use crate::{Reader, Reading};

pub(crate) type Result<T, E = ReadError> = std::result::Result<T, E>;

/// Why an input was not read: it has a fault, or it leaves a doubt.
#[derive(Debug, thiserror::Error)]
#[error("{}{}", self.heading(), self.0.cause)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    cause: Cause,
    place: Option<Place>,
    readers: Vec<Reader>,
}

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
    #[error("`...` stands for rooms left out of the printing; save with numpy.save or to_csv")]
    Elided,
    #[error("a cell is empty")]
    EmptyCell,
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
    Other(String),
    #[error("past the limit of {0}")]
    Limit(&'static str),
    /// Why the text may mean something other than it seems to.
    #[error("{0}")]
    Doubt(&'static str),
}

impl Cause {
    pub(crate) const TOO_MANY_ROOMS: Self = Self::Limit("268435456 (2^28) rooms in memory");
    pub(crate) const SPLIT: Self = Self::Doubt("two rooms here may be one number, as in 1,200");
    pub(crate) const AMBIGUOUS: Self = Self::Doubt("this can be read in more than one way");

    pub(crate) fn at(self, place: Option<Place>) -> ReadError {
        ReadError(Box::new(Details { cause: self, place, readers: Vec::new() }))
    }
}

impl<C: Into<Cause>> From<C> for ReadError {
    fn from(cause: C) -> Self {
        cause.into().at(None)
    }
}

impl ReadError {
    /// Where the fault is, if it has one place. Both count from 1, and columns count characters.
    pub fn line_and_column(&self) -> Option<(u64, u64)> {
        self.0.place.as_ref().map(Place::spot).map(|spot| (spot.line, spot.column))
    }

    fn heading(&self) -> String {
        let said = |(line, column)| format!("line {line}, column {column}: ");
        self.line_and_column().map(said).unwrap_or_default()
    }

    /// A short piece of the faulty line, with carets under the fault.
    pub fn excerpt(&self) -> Option<String> {
        self.0.place.as_ref()?.excerpt()
    }

    /// The readers that may read the same input, each in another way. None has been tried.
    pub fn readers(&self) -> &[Reader] {
        &self.0.readers
    }

    /// Every different reading that the input has, with the simplest reader for each. `read` must
    /// read the same input again, with the reader that it is given.
    pub fn choices(
        &self,
        mut read: impl FnMut(Reader) -> Result<Reading>,
    ) -> Vec<(Reader, Reading)> {
        let mut choices: Vec<(Reader, Reading)> = Vec::new();
        let (mut waiting, mut tried) = (VecDeque::from(self.readers().to_vec()), HashSet::new());
        while let Some(reader) = waiting.pop_front() {
            match tried.insert(reader).then(|| read(reader)) {
                Some(Ok(new)) if choices.iter().all(|it| it.1 != new) => {
                    choices.push((reader, new));
                }
                // One answer may lead to another doubt.
                Some(Err(error)) => waiting.extend(error.readers()),
                _ => {}
            }
        }
        choices
    }

    pub(crate) fn offer(mut self, readers: impl IntoIterator<Item = Reader>) -> Self {
        self.0.readers.extend(readers);
        self
    }

    pub(crate) fn offer_first(mut self, reader: Reader) -> Self {
        self.0.readers.insert(0, reader);
        self
    }

    pub(crate) fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// Whether no other reading of the same input could do better.
    pub(crate) fn is_final(&self) -> bool {
        matches!(self.cause(), Cause::Limit(_) | Cause::Doubt(_))
    }
}

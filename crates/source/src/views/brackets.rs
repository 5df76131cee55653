//! Calls and indexes.

use super::Piece;
use crate::Language::Rust;

/// `name(inside)`. A definition looks the same.
#[derive(Clone, Copy)]
pub(crate) struct Call<'a> {
    pub(crate) name: Piece<'a>,
    pub(crate) inside: Piece<'a>,
    /// From the name to the closing bracket.
    pub(crate) whole: Piece<'a>,
}

/// `[inside]`, after the thing that is indexed.
#[derive(Clone, Copy)]
pub(crate) struct Index<'a> {
    pub(crate) inside: Piece<'a>,
    /// From one bracket to the other.
    pub(crate) whole: Piece<'a>,
}

impl<'a> Piece<'a> {
    pub(crate) fn call(self) -> Option<Call<'a>> {
        let open = self.after();
        let inside = open.is("(").then(|| open.inside())?;
        Some(Call { name: self, inside, whole: self.through(open.brackets()) })
    }

    /// The same, if the name is one of these.
    pub(crate) fn call_of(self, names: &str) -> Option<Call<'a>> {
        self.call().filter(|call| call.name.is(names))
    }

    pub(crate) fn index(self) -> Option<Index<'a>> {
        let opens_index = self.is("[") && self.follows_operand() && !self.after().is("]");
        opens_index.then(|| Index { inside: self.inside(), whole: self.brackets() })
    }
}

impl<'a> Call<'a> {
    pub(crate) fn arguments(self) -> Vec<Piece<'a>> {
        self.inside.split(",")
    }

    pub(crate) fn only_argument(self) -> Option<Piece<'a>> {
        if let [only] = self.arguments()[..] { Some(only) } else { None }
    }

    /// Whether its first value stands before it, as in Rust's `need.max(1)`.
    pub(crate) fn has_receiver(self) -> bool {
        self.name.language() == Rust && self.name.before().is(".")
    }

    /// All of it, with a path such as `Math.` or `std::`.
    pub(crate) fn with_path(self) -> Piece<'a> {
        let mut first = self.name;
        while !self.has_receiver() && first.before().is(". ::") && first.start >= 2 {
            first = first.before().before();
        }
        first.through(self.whole)
    }
}

impl Index<'_> {
    /// The second index of `table[row][col]`, if this is the first.
    pub(crate) fn next(self) -> Option<Self> {
        self.whole.after().index()
    }
}

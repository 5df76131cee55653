//! What a rule is, and the changes that it can ask for.

use std::fmt::{self, Display};
use std::ops::Range;

use super::code::Code;
use crate::Language;
use crate::views::Piece;

/// One kind of slip, and how to undo it.
pub(super) struct Rule {
    /// The slip, in a few words.
    pub(super) name: &'static str,
    pub(super) rank: Rank,
    /// A question for the learner, which points at the slip and does not give the change away.
    pub(super) hint: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "it is for the reader, and for the test"))]
    pub(super) example: Example,
    /// Is shown each token in turn, and gives the changes that are worth trying there.
    pub(super) changes: for<'a> fn(Piece<'a>, &Code<'a>) -> Option<Vec<Change>>,
}

/// How often a change is the right one. The commonest are tried first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    Common,
    Occasional,
    Rare,
    LongShot,
}

impl Rank {
    /// Two common edits are likelier than one long shot.
    pub(super) fn cost(self) -> u32 {
        match self {
            Self::Common => 2,
            Self::Occasional => 3,
            Self::Rare => 4,
            Self::LongShot => 5,
        }
    }
}

#[cfg_attr(not(test), expect(dead_code, reason = "it is for the reader, and for the test"))]
pub(super) enum Example {
    /// A part of a solution in which `i` and `j` run over the `m` x `n` rooms of `grid`, `need` is a
    /// table, `row` is a list, and `best`, `down` and `right` are numbers.
    Line(Language, &'static str, &'static str),
    File(Language, &'static str, &'static str),
}

impl fmt::Debug for Rule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// With `?`, ends a rule that does not apply here.
pub(super) fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

pub(super) struct Change {
    /// Bytes of the code, and the text that takes their place.
    pub(super) replacements: Vec<(Range<usize>, String)>,
    pub(super) place: Range<usize>,
    /// Its rank, if that is not the rule's.
    pub(super) rank: Option<Rank>,
}

impl Change {
    pub(super) fn and(mut self, other: Self) -> Self {
        self.replacements.extend(other.replacements);
        self
    }

    pub(super) fn pointing_at(self, place: Piece) -> Self {
        Self { place: place.bytes(), ..self }
    }

    pub(super) fn ranked(self, rank: Rank) -> Self {
        Self { rank: Some(rank), ..self }
    }

    pub(super) fn ranked_if(self, condition: bool, rank: Rank) -> Self {
        if condition { self.ranked(rank) } else { self }
    }
}

impl Piece<'_> {
    fn change(self, bytes: Range<usize>, new: impl Display) -> Change {
        Change { replacements: vec![(bytes, new.to_string())], place: self.bytes(), rank: None }
    }

    pub(super) fn replace(self, new: impl Display) -> Change {
        self.change(self.bytes(), new)
    }

    pub(super) fn replace_by_each(self, texts: impl IntoIterator<Item: Display>) -> Vec<Change> {
        texts.into_iter().map(|new| self.replace(new)).collect()
    }

    /// The same from a table of words and what each may become. Both are parted by spaces.
    pub(super) fn replace_from(self, table: &[(&str, &str)]) -> Option<Vec<Change>> {
        let (_, others) = table.iter().find(|(words, _)| self.is(words))?;
        Some(self.replace_by_each(others.split(' ')))
    }

    pub(super) fn prepend(self, text: impl Display) -> Change {
        let start = self.bytes().start;
        self.change(start..start, text)
    }

    pub(super) fn append(self, text: impl Display) -> Change {
        let end = self.bytes().end;
        self.change(end..end, text)
    }

    pub(super) fn wrap(self, before: impl Display, after: impl Display) -> Change {
        self.prepend(before).and(self.append(after))
    }

    /// Removes it, and the space before it.
    pub(super) fn remove(self) -> Change {
        self.change(self.all_before().bytes().end..self.bytes().end, "")
    }

    pub(super) fn exchange(self, later: Self) -> Change {
        self.replace(later).and(later.replace(self)).pointing_at(self.through(later))
    }

    /// It gets this margin in place of its own.
    pub(super) fn indent(self, margin: &str) -> Change {
        let start = self.bytes().start;
        self.change(start - self.margin().len()..start, margin)
    }
}

//! What a rule is, and the changes that it can ask for.

use super::code::Code;
use crate::Language;
use crate::change::Change;
use crate::views::Piece;

/// One kind of slip, and how to undo it.
#[derive(Debug)]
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

/// How often a change is the right one, as its cost. The commonest are tried first, and two common
/// edits are likelier than one long shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rank {
    Common = 2,
    Occasional = 3,
    Rare = 4,
    LongShot = 5,
}

#[derive(Debug)]
#[cfg_attr(not(test), expect(dead_code, reason = "it is for the reader, and for the test"))]
pub(super) enum Example {
    /// A part of a solution in which `i` and `j` run over the `m` x `n` rooms of `grid`, `need` is a
    /// table, `row` is a list, and `best`, `down` and `right` are numbers.
    Line(Language, &'static str, &'static str),
    File(Language, &'static str, &'static str),
}

/// With `?`, ends a rule that does not apply here.
pub(super) fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}

//! Loops and conditions.

use super::Piece;
use crate::Language::{Python, Rust};

/// `for (... = first; counter comparison bound; step)`.
#[derive(Clone, Copy)]
pub(crate) struct CountingLoop<'a> {
    pub(crate) first: Piece<'a>,
    pub(crate) counter: Piece<'a>,
    pub(crate) comparison: Piece<'a>,
    pub(crate) bound: Piece<'a>,
    pub(crate) step: Piece<'a>,
}

impl<'a> Piece<'a> {
    pub(crate) fn counting_loop(self) -> Option<CountingLoop<'a>> {
        let [start, test, step] = self.call_of("for")?.inside.split(";")[..] else { return None };
        let (counter, comparison) = (test.first(), test.first().after());
        let first = start.find("=")?.after().through(start);
        let bound = comparison.after().through(test);
        Some(CountingLoop { first, counter, comparison, bound, step })
    }

    /// What a loop in Python or Rust runs over, if this is its `in`.
    pub(crate) fn loop_items(self) -> Option<Self> {
        let first = Some(self).filter(|it| it.is("in"))?.after();
        match self.language() {
            Python => first.operand(),
            Rust => Some(first.until(first.rest_of_file().outer().find(|it| it.is("{"))?)),
            _ => None,
        }
    }

    /// What is tested, if this is an `if` or an `elif`.
    pub(crate) fn condition(self) -> Option<Self> {
        let first = Some(self).filter(|it| it.is("if elif"))?.after();
        let condition = match self.language() {
            Python | Rust => first.until(self.rest_of_line().outer().find(|it| it.is(": { else"))?),
            _ => first.inside(),
        };
        (!condition.is_empty()).then_some(condition)
    }
}

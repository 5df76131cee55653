//! How far a line, an expression or a statement goes, as far as that can be told without a parser.

use super::Piece;
use crate::Language::{Go, Python};
use crate::tokens::Kind;

impl Piece<'_> {
    /// Whether a line break before it ends a statement, with no semicolon.
    pub(crate) fn follows_break(self) -> bool {
        let (language, last) = (self.language(), self.before());
        if !self.starts_line() || language == Python {
            return self.starts_line();
        }
        if language.is_c_or_cpp() {
            return self.matches("#") || last.line_start().is("#");
        }
        (language == Go || language.runs_on_node())
            && (last.kind() != Kind::Symbol || last.is(") ] } ++ --"))
            && !self.follows_header()
            && self.kind() != Kind::Symbol
            && !self.first().is("else catch finally")
    }

    /// Whether it comes right after `else`, `if (...)` or the header of a loop.
    pub(crate) fn follows_header(self) -> bool {
        let open = self.before().partner().filter(|open| open.start < self.start);
        self.before().is("else") || open.is_some_and(|open| open.before().is("if for while"))
    }

    /// From its start to just before the first of `stops`, or else to the end of the file.
    fn until_first(self, mut stops: impl Iterator<Item = Self>) -> Self {
        stops.next().map_or(self.rest_of_file(), |stop| self.until(stop))
    }

    pub(crate) fn rest_of_line(self) -> Self {
        self.until_first(self.nth(1).rest_of_file().tokens().filter(|it| it.starts_line()))
    }

    pub(crate) fn expression(self) -> Self {
        self.until_first(self.rest_of_file().outer().filter(|it| match it.text() {
            ";" | ")" | "]" | "}" => true,
            "," => !it.is_in_type(),
            ":" | "for" if self.language() == Python => true,
            _ => it.start > self.start && it.follows_break(),
        }))
    }

    /// The statement that starts here, with its semicolon and any block that it heads.
    pub(crate) fn statement(self) -> Self {
        if self.language() == Python {
            let margin = self.margin().len();
            let is_outside = |it: &Self| it.starts_line() && it.margin().len() <= margin;
            return self.until_first(self.nth(1).rest_of_file().tokens().filter(is_outside));
        }
        let heads_block = self.first().is("{ if else for while loop function class");
        self.until_first(self.rest_of_file().outer().filter_map(|it| match it.text() {
            ";" if self.language() != Go || !heads_block => Some(it.after()),
            "{" if heads_block => Some(it.brackets().after()),
            ")" | "]" | "}" => Some(it),
            _ => (it.start > self.start && it.follows_break()).then_some(it),
        }))
    }

    /// Its own statements, each with its decorators and its `else`.
    pub(crate) fn statements(self) -> Vec<Self> {
        let (mut all, mut at, mut is_decorated) = (Vec::<Self>::new(), self.first(), false);
        while self.contains(at) {
            let statement = Some(at.statement()).filter(|it| !it.is_empty()).unwrap_or(at);
            let goes_on = is_decorated || at.is("else elif except catch finally ;");
            match all.last_mut().filter(|_| goes_on) {
                Some(last) => *last = last.through(statement),
                None => all.push(statement),
            }
            (is_decorated, at) = (at.is("@"), statement.after());
        }
        all
    }
}

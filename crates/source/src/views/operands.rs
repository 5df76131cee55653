//! Operands, and what is made of them: operations, terms, values and assignments.

use super::Piece;
use crate::Language::{Python, Rust};
use crate::tokens::Kind;

#[derive(Clone, Copy)]
pub(crate) struct Operation<'a> {
    pub(crate) left: Piece<'a>,
    pub(crate) operator: Piece<'a>,
    pub(crate) right: Piece<'a>,
}

/// `target = value`.
#[derive(Clone, Copy)]
pub(crate) struct Assignment<'a> {
    pub(crate) target: Piece<'a>,
    pub(crate) value: Piece<'a>,
}

impl<'a> Piece<'a> {
    /// Whether an operand ends just before it, which makes an operator here a binary one.
    pub(crate) fn follows_operand(self) -> bool {
        let last = self.before();
        last.is_name()
            || matches!(last.kind(), Kind::Number | Kind::Text)
            || last.is(") ]") && !self.follows_header()
            || self.language() == Rust && last.before().is("as")
    }

    /// Whether it is one of these operators, with an operand before it.
    pub(crate) fn is_binary(self, operators: &str) -> bool {
        self.is(operators) && self.follows_operand()
    }

    /// Whether it is one of these operators, with no operand before it.
    pub(crate) fn is_unary(self, operators: &str) -> bool {
        self.is(operators) && !self.follows_operand()
    }

    /// The operand that starts here: a number, or a name or parentheses with all that follows them.
    pub(crate) fn operand(self) -> Option<Self> {
        let starts = self.is_name()
            || self.kind() == Kind::Number
            || self.is("self this float i32 i64")
            || self.is_unary("(")
                && (self.language() == Python || !self.before().is("if while for"));
        (starts && !self.before().is(". :: ?. def fn function")).then(|| self.with_suffixes())
    }

    /// With the fields, indexes and calls that follow it.
    pub(crate) fn with_suffixes(self) -> Self {
        let mut whole = self.brackets();
        loop {
            let next = whole.after();
            whole = whole.through(match next.text() {
                "(" | "[" if self.language() != Python || !next.starts_line() => next.brackets(),
                "." | "::" | "?." if next.after().kind() == Kind::Name => next.after(),
                "!" if self.language() == Rust && next.after().is("( [") => next,
                _ if next.is_in_type() && !self.is_in_type() => next,
                _ => return whole,
            });
        }
    }

    /// Whether a type or a word such as `let` comes before it.
    pub(crate) fn follows_type(self) -> bool {
        self.before().kind() == Kind::Name
            && !self.starts_line()
            && !self.before().is("return if elif else while in and or not of")
    }

    /// Whether this operand is read, and not declared or assigned to.
    pub(crate) fn is_read(self) -> bool {
        let is_parameter = self.is_inside("function")
            || self.parent().is_some_and(|open| open.before().before().is("def function fn"));
        // As in `rows, cols = ...`.
        let is_among_targets = self.language() == Python
            && self.parent().is_none()
            && self.rest_of_line().find_outer("= : if in").is_some_and(|it| it.is("="));
        let is_written = is_among_targets || self.after().is("= += -= ++ -- := =>");
        !(self.follows_type() || is_parameter || is_written)
    }

    pub(crate) fn has_length(self) -> bool {
        self.mentions("len size length")
    }

    /// The operation that starts here, if it has one of these operators.
    pub(crate) fn operation(self, operators: &str) -> Option<Operation<'a>> {
        let left = self.operand().filter(|left| left.after().is(operators))?;
        let operator = left.after();
        Some(Operation { left, operator, right: operator.after().operand()? })
    }

    /// `+ operand` or `- operand`, if that goes on with a sum here.
    pub(crate) fn term(self) -> Option<Self> {
        let sign = Some(self).filter(|it| it.is_binary("+ -"))?;
        Some(sign.through(sign.after().operand()?))
    }

    /// The whole value that starts here, after `=` or `return`, or at the end of a block in Rust.
    /// A list, an object or a function is none.
    pub(crate) fn value(self) -> Option<Self> {
        let is_tail = self.language() == Rust
            && self.before().is("{ } ;")
            && self.expression().after().is("}")
            && !self.is("for while let return");
        let is_value = self.before().is("= return :=") || is_tail;
        let is_number = !self.is("new [ { vec function lambda | Array");
        let value = (is_value && is_number).then(|| self.expression())?;
        (!value.is_empty() && !value.has("=>")).then_some(value)
    }

    pub(crate) fn assignment(self) -> Option<Assignment<'a>> {
        let target = self.operand().filter(|target| target.after().is("="))?;
        Some(Assignment { target, value: target.after().after().expression() })
    }
}

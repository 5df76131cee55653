//! Loops, conditions and the bodies of functions.

use super::Piece;
use crate::Language::{Python, Rust};
use crate::tokens::Kind;

/// A function or a lambda with braces, at any depth.
#[derive(Clone, Copy)]
pub(crate) struct Body<'a> {
    /// Its own, or that of the variable which it is put in.
    pub(crate) name: Piece<'a>,
    pub(crate) parameters: Piece<'a>,
    pub(crate) open: Piece<'a>,
}

impl<'a> Piece<'a> {
    /// The function whose parameters open here. A constructor is none.
    pub(crate) fn body(self) -> Option<Body<'a>> {
        let head = Some(self).filter(|it| it.text() == "(" && !it.is_in_type())?.before();
        let mut rest = self.brackets().after().rest_of_file().tokens().take(12);
        let is_qualifier =
            |it: &Piece| it.kind() == Kind::Name || it.is_in_type() || it.is("-> => : ::");
        let open = rest.find(|it| !is_qualifier(it)).filter(|it| it.is("{"))?;
        let is_lambda = head.is("function ] =") || open.before().is("=> ->");
        let name = match head.line_start().until(self).find("=") {
            Some(equals) if is_lambda => equals.before(),
            _ => head,
        };
        let is_a_class = |it: Piece| it.before().is("class struct") && it.is(head.text());
        let is_constructor = head.is("constructor")
            || head.before().is("new : ,")
            || self.all_before().tokens().any(is_a_class);
        let is_function =
            (is_lambda || head.is_name() && !is_constructor) && !open.after().is("super");
        is_function.then(|| Body { name, parameters: self.inside(), open })
    }

    /// What a loop in Python or Rust runs over, if this is its `in`.
    pub(crate) fn loop_items(self) -> Option<Self> {
        let first = Some(self).filter(|it| it.is("in"))?.after();
        match self.language() {
            Python => first.operand(),
            Rust => Some(first.until(first.rest_of_file().find_outer("{")?)),
            _ => None,
        }
    }

    /// What is tested, if this is an `if` or an `elif`.
    pub(crate) fn condition(self) -> Option<Self> {
        let first = Some(self).filter(|it| it.is("if elif"))?.after();
        let condition = match self.language() {
            Python | Rust => first.until(self.rest_of_line().find_outer(": { else")?),
            _ => first.inside(),
        };
        (!condition.is_empty()).then_some(condition)
    }
}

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
        let is_constructor =
            head.is("constructor") || head.before().is("new : ,") || head.names_its_class();
        let is_function =
            (is_lambda || head.is_name() && !is_constructor) && !open.after().is("super");
        is_function.then(|| Body { name, parameters: self.inside(), open })
    }

    /// Whether it is the name of the class whose braces it is in, or the second name of `A::A`.
    fn names_its_class(self) -> bool {
        let is_same = |it: Piece| it.text() == self.text();
        let heads_class = |open: Self| {
            let mut heading = open.all_before().tokens().rev().take_while(|it| !it.is("; { }"));
            heading.any(|it| it.before().is("class struct") && is_same(it))
        };
        self.before().is("::") && is_same(self.before().before())
            || self.parent().is_some_and(heads_class)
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

//! What every kind of edit needs: which tokens may change, and a way to note a change.

use std::ops::Range;

use super::names::{self, Variable};
use super::{Edit, Slip};
use crate::Form;
use crate::Language::{Go, Java, Python, Rust};
use crate::lexer::Kind;
use crate::outline::{self, Function, reachable};
use crate::tokens::{Span, Tokens, among};
use crate::{entry, trim};

/// A longer solution has more edits than could ever be tried.
const MOST_TOKENS: usize = 3000;

pub(super) struct Scan<'t, 'a> {
    pub(super) tokens: &'t Tokens<'a>,
    pub(super) functions: Vec<Function<'a>>,
    pub(super) entry: Option<Function<'a>>,
    /// The tokens that can have a part in the answer.
    pub(super) live: Vec<usize>,
    pub(super) variables: Vec<Variable<'a>>,
    pub(super) edits: Vec<Edit>,
}

impl<'t, 'a> Scan<'t, 'a> {
    pub(super) fn new(tokens: &'t Tokens<'a>, form: &Form) -> Self {
        let functions = outline::functions(tokens);
        let entry = entry::find(tokens, &functions, form.problem)
            .filter(|_| !form.is_program())
            .map(|it| it.function);
        let mut idle: Vec<Span> = Vec::new();
        if let Some(entry) = &entry {
            let needed = reachable(tokens, &functions, entry);
            let all = functions.iter().map(|it| it.whole.clone());
            idle.extend(all.filter(|whole| needed.iter().all(|it| it.whole != *whole)));
        }
        idle.extend(trim::statements(tokens).into_iter().filter(|it| trim::is_import(tokens, it)));
        for index in tokens.all() {
            if tokens.matches(index, "# include") {
                idle.push(index..tokens.line_end(index));
            } else if !form.is_program()
                && among(tokens.at(index), "print console System cout println printf")
            {
                idle.push(index..tokens.expression_end(index));
            }
        }
        let is_live =
            |&it: &usize| !tokens.in_type(it) && !idle.iter().any(|span| span.contains(&it));
        let live: Vec<_> = tokens.all().filter(is_live).take(MOST_TOKENS).collect();
        let variables = names::variables(tokens, &live, &functions);
        Self { tokens, functions, entry, live, variables, edits: Vec::new() }
    }

    /// Notes an edit, unless it would join lines.
    pub(super) fn add(
        &mut self,
        size: u8,
        slip: Slip,
        place: Span,
        changes: Vec<(Range<usize>, String)>,
    ) {
        if changes.iter().all(|(bytes, _)| !self.tokens.text[bytes.clone()].contains('\n')) {
            self.edits.push(Edit { changes, place: self.tokens.bytes(place), slip, size });
        }
    }

    pub(super) fn put(&mut self, size: u8, slip: Slip, span: Span, new: impl Into<String>) {
        self.add(size, slip, span.clone(), vec![(self.tokens.bytes(span), new.into())]);
    }

    pub(super) fn put_one(&mut self, size: u8, slip: Slip, index: usize, new: impl Into<String>) {
        self.put(size, slip, index..index + 1, new);
    }

    pub(super) fn wrap(&mut self, size: u8, slip: Slip, span: Span, before: &str, after: &str) {
        let Range { start, end } = self.tokens.bytes(span.clone());
        let changes = [(start..start, before.to_owned()), (end..end, after.to_owned())];
        self.add(size, slip, span, changes.into_iter().filter(|it| !it.1.is_empty()).collect());
    }

    /// Removes the tokens, and the space before them.
    pub(super) fn remove(&mut self, size: u8, slip: Slip, span: Span) {
        let start = self.tokens.bytes(span.start.saturating_sub(1)..span.start).end;
        self.add(
            size,
            slip,
            span.clone(),
            vec![(start..self.tokens.bytes(span).end, String::new())],
        );
    }

    /// Whether an operand ends just before this token, which makes an operator here a binary one.
    pub(super) fn follows_operand(&self, index: usize) -> bool {
        let (tokens, last) = (self.tokens, index.wrapping_sub(1));
        let is_value =
            tokens.is_name(last) || matches!(tokens.kind(last), Kind::Number | Kind::Text);
        is_value
            || among(tokens.at(last), ") ]") && !tokens.ends_header(last)
            || tokens.language == Rust && tokens.before(last) == "as"
    }

    /// The operand that starts here: a number, or a name or parentheses with all that follows them.
    pub(super) fn operand(&self, index: usize) -> Option<Span> {
        let tokens = self.tokens;
        let starts = tokens.is_name(index)
            || tokens.kind(index) == Kind::Number
            || among(tokens.at(index), "self this float i32 i64")
            || tokens.at(index) == "(" && !self.follows_operand(index);
        (starts && !among(tokens.before(index), ". :: ?. def fn function"))
            .then(|| index..tokens.operand_end(index))
    }

    /// Whether the operand is read, and not declared or assigned to.
    pub(super) fn is_read(&self, operand: &Span) -> bool {
        let (tokens, start) = (self.tokens, operand.start);
        let after_type = tokens.kind(start.wrapping_sub(1)) == Kind::Name
            && !tokens.starts_line(start)
            && !among(tokens.before(start), "return if elif else while in and or not of");
        let in_parameters = tokens.parent(start).is_some_and(|open| {
            among(tokens.at(open.wrapping_sub(2)), "def function fn")
                || among(tokens.before(open), "function")
        });
        let mut rest = tokens.outer(start..tokens.line_end(start));
        let in_targets = tokens.language == Python
            && tokens.parent(start).is_none()
            && rest
                .find(|&it| among(tokens.at(it), "= : if in"))
                .is_some_and(|it| tokens.at(it) == "=");
        !(after_type
            || in_parameters
            || in_targets
            || among(tokens.at(operand.end), "= += -= ++ -- := =>"))
    }

    /// The whole value that starts here, after `=` or `return`, or at the end of a block in Rust.
    pub(super) fn value(&self, start: usize) -> Option<Span> {
        let tokens = self.tokens;
        let span = start..tokens.expression_end(start);
        let is_tail = tokens.language == Rust
            && among(tokens.before(start), "{ } ;")
            && tokens.at(span.end) == "}"
            && !among(tokens.at(start), "for while let return");
        let is_value = among(tokens.before(start), "= return :=") || is_tail;
        let is_number = !among(tokens.at(start), "new [ { vec function lambda | Array");
        (is_value && is_number && !span.is_empty() && !tokens.has(span.clone(), "=>"))
            .then_some(span)
    }

    pub(super) fn function_around(&self, index: usize) -> Option<&Function<'a>> {
        self.functions.iter().find(|function| function.whole.contains(&index))
    }

    /// How the language spells a call of `min` or `max`, up to its first argument.
    pub(super) fn call(&self, name: &str) -> String {
        match self.tokens.language {
            Rust => format!("std::cmp::{name}("),
            language if language == Java || language.runs_on_node() => format!("Math.{name}("),
            _ => format!("{name}("),
        }
    }

    pub(super) fn infinity(&self) -> &'static str {
        match self.tokens.language {
            Python => "10**9",
            Rust | Java | Go => "1_000_000_000",
            _ => "1000000000",
        }
    }
}

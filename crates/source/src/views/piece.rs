//! A run of tokens that knows its place in the file.

use std::fmt;
use std::ops::Range;

use crate::Language;
use crate::lexer::Kind;
use crate::tokens::{Span, Tokens, among};

/// One token or several in a row. It prints as its text.
///
/// Past either end of the file lies an empty token, so looking ahead or behind needs no check. A
/// question that suits only one token, such as [`is_name`](Self::is_name), is about the first.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(super) tokens: &'a Tokens<'a>,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

/// What it is.
impl<'a> Piece<'a> {
    pub(crate) fn new(tokens: &'a Tokens<'a>, span: Span) -> Self {
        Self { tokens, start: span.start, end: span.end }
    }

    pub(crate) fn language(self) -> Language {
        self.tokens.language
    }

    pub(crate) fn span(self) -> Span {
        self.start..self.end
    }

    pub(crate) fn bytes(self) -> Range<usize> {
        self.tokens.bytes(self.span())
    }

    pub(crate) fn text(self) -> &'a str {
        self.tokens.slice(self.span())
    }

    pub(crate) fn len(self) -> usize {
        self.span().len()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Whether it is one of these words, which are parted by spaces.
    pub(crate) fn is(self, words: &str) -> bool {
        among(self.text(), words)
    }

    pub(crate) fn kind(self) -> Kind {
        self.tokens.kind(self.start)
    }

    pub(crate) fn is_name(self) -> bool {
        self.tokens.is_name(self.start)
    }

    pub(crate) fn is_in_type(self) -> bool {
        self.tokens.in_type(self.start)
    }

    pub(crate) fn starts_line(self) -> bool {
        self.tokens.starts_line(self.start)
    }

    /// Whether a line break before it ends a statement.
    pub(crate) fn follows_break(self) -> bool {
        self.tokens.breaks_statement(self.start)
    }

    /// Whether it comes right after `else`, `if (...)` or the header of a loop.
    pub(crate) fn follows_header(self) -> bool {
        self.tokens.ends_header(self.before().start)
    }

    /// The text of its line, up to it.
    pub(crate) fn margin(self) -> &'a str {
        self.tokens.margin(self.start)
    }
}

/// What it holds.
impl Piece<'_> {
    pub(crate) fn first(self) -> Self {
        self.token(self.start)
    }

    pub(crate) fn last(self) -> Self {
        self.token(self.end.wrapping_sub(1))
    }

    pub(crate) fn tokens(self) -> impl DoubleEndedIterator<Item = Self> {
        self.span().map(move |index| self.token(index))
    }

    /// The tokens that are in none of its brackets. An opening bracket stands for the pair.
    pub(crate) fn outer(self) -> impl Iterator<Item = Self> {
        self.tokens.outer(self.span()).map(move |index| self.token(index))
    }

    pub(crate) fn split(self, separator: &str) -> Vec<Self> {
        self.tokens.split(self.span(), separator).into_iter().map(|part| self.with(part)).collect()
    }

    /// The first token at which the pattern [matches](Tokens::matches).
    pub(crate) fn find(self, pattern: &str) -> Option<Self> {
        self.tokens.find(self.span(), pattern).map(|index| self.token(index))
    }

    pub(crate) fn has(self, pattern: &str) -> bool {
        self.find(pattern).is_some()
    }

    /// Whether any of its tokens is one of these words.
    pub(crate) fn mentions(self, words: &str) -> bool {
        self.tokens().any(|token| token.is(words))
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        self.span().contains(&other.start)
    }
}

/// What is near it.
impl Piece<'_> {
    /// Another run of the same file.
    pub(crate) fn with(self, span: Span) -> Self {
        Self::new(self.tokens, span)
    }

    pub(super) fn token(self, index: usize) -> Self {
        self.with(index..index.wrapping_add(1))
    }

    pub(crate) fn before(self) -> Self {
        self.token(self.start.wrapping_sub(1))
    }

    pub(crate) fn after(self) -> Self {
        self.token(self.end)
    }

    /// From its start to the end of `last`.
    pub(crate) fn through(self, last: Self) -> Self {
        self.with(self.start..last.end)
    }

    /// From its start to just before `next`.
    pub(crate) fn until(self, next: Self) -> Self {
        self.with(self.start..next.start)
    }

    /// The tokens from here on, if they [match](Tokens::matches) the pattern.
    pub(crate) fn matching(self, pattern: &str) -> Option<Self> {
        let whole = || self.with(self.start..self.start.wrapping_add(pattern.split(' ').count()));
        self.tokens.matches(self.start, pattern).then(whole)
    }

    pub(crate) fn matches(self, pattern: &str) -> bool {
        self.tokens.matches(self.start, pattern)
    }

    /// The brackets that open here, with what they hold.
    pub(crate) fn brackets(self) -> Self {
        self.with(self.start..self.tokens.next(self.start))
    }

    pub(crate) fn inside(self) -> Self {
        self.with(self.tokens.inside(self.start))
    }

    pub(crate) fn parent(self) -> Option<Self> {
        self.tokens.parent(self.start).map(|index| self.token(index))
    }

    /// Whether it is directly inside the brackets that follow one of these words.
    pub(crate) fn is_inside(self, words: &str) -> bool {
        self.parent().is_some_and(|open| open.before().is(words))
    }

    pub(crate) fn expression(self) -> Self {
        self.with(self.start..self.tokens.expression_end(self.start))
    }

    pub(crate) fn statement(self) -> Self {
        self.with(self.start..self.tokens.statement_end(self.start))
    }

    pub(crate) fn rest_of_line(self) -> Self {
        self.with(self.start..self.tokens.line_end(self.start))
    }

    pub(crate) fn line_start(self) -> Self {
        self.token((0..=self.start).rfind(|&index| self.tokens.starts_line(index)).unwrap_or(0))
    }

    pub(crate) fn all_before(self) -> Self {
        self.with(0..self.start)
    }

    pub(crate) fn rest_of_file(self) -> Self {
        self.with(self.start..self.tokens.len())
    }

    pub(crate) fn file(self) -> Self {
        self.with(self.tokens.all())
    }
}

/// Pieces are equal when they are in the same place.
impl PartialEq for Piece<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.span() == other.span()
    }
}

impl fmt::Display for Piece<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text())
    }
}

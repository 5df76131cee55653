//! A run of tokens that knows its place in the file.

use std::collections::BTreeSet;
use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use crate::Language;
use crate::tokens::{Kind, Token, Tokens, among, words};

const KEYWORDS: &str = "and as assert async auto await bool boolean break case catch char class \
    const constexpr continue def default del delete do double elif else except export extern \
    false False final finally float fn for from func function global i16 i32 i64 if impl import in \
    inline int is isize lambda let long loop match mod mut namespace new None nonlocal not null \
    nullptr of or pass private protected pub public raise return self short signed size_t sizeof \
    static struct switch synchronized this throw true True try typedef typeof u32 u64 undefined \
    unsigned use using usize var void while with yield";

/// One token or several in a row. It prints as its text.
///
/// Past either end of the file lies an empty token, so looking ahead or behind needs no check. A
/// question that suits only one token, such as [`is_name`](Self::is_name), is about the first.
#[derive(Clone, Copy)]
pub(crate) struct Piece<'a> {
    pub(crate) tokens: &'a Tokens<'a>,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

/// What it is.
impl<'a> Piece<'a> {
    fn head(self) -> Option<&'a Token> {
        self.tokens.list.get(self.start)
    }

    pub(crate) fn language(self) -> Language {
        self.tokens.language
    }

    pub(crate) fn bytes(self) -> Range<usize> {
        let Tokens { text, list, .. } = self.tokens;
        let start = self.head().map_or(text.len(), |it| it.bytes.start);
        let last = list.get(self.end.min(list.len()).wrapping_sub(1));
        start..last.map_or(start, |it| it.bytes.end.max(start))
    }

    pub(crate) fn text(self) -> &'a str {
        &self.tokens.text[self.bytes()]
    }

    pub(crate) fn len(self) -> usize {
        self.end.saturating_sub(self.start)
    }

    pub(crate) fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Whether it is one of these words, which are parted by spaces.
    pub(crate) fn is(self, words: &str) -> bool {
        among(self.text(), words)
    }

    pub(crate) fn kind(self) -> Kind {
        self.head().map_or(Kind::Symbol, |it| it.kind)
    }

    /// Whether it is a name that the author chose, or a library's.
    pub(crate) fn is_name(self) -> bool {
        static SET: LazyLock<BTreeSet<&str>> = LazyLock::new(|| KEYWORDS.split(' ').collect());
        self.kind() == Kind::Name && !SET.contains(self.first().text())
    }

    pub(crate) fn is_in_type(self) -> bool {
        self.head().is_some_and(|it| it.is_in_type)
    }

    pub(crate) fn starts_line(self) -> bool {
        self.head().is_none_or(|it| it.starts_line)
    }

    /// The number of its line, from 1.
    pub(crate) fn line(self) -> usize {
        self.tokens.breaks.partition_point(|&it| it <= self.bytes().start) + 1
    }

    /// The text of its line, up to it.
    pub(crate) fn margin(self) -> &'a str {
        self.tokens.text[..self.bytes().start].rsplit('\n').next().unwrap_or_default()
    }
}

/// What it holds.
impl<'a> Piece<'a> {
    pub(crate) fn first(self) -> Self {
        self.token(self.start)
    }

    pub(crate) fn last(self) -> Self {
        self.after().before()
    }

    /// The token that is this many after its first.
    pub(crate) fn nth(self, count: usize) -> Self {
        self.token(self.start.wrapping_add(count))
    }

    pub(crate) fn tokens(self) -> impl DoubleEndedIterator<Item = Self> {
        (self.start..self.end).map(move |index| self.token(index))
    }

    pub(crate) fn names(self) -> impl DoubleEndedIterator<Item = Self> {
        self.tokens().filter(|it| it.is_name())
    }

    /// The words that may run. In a script, a string may have code in braces.
    pub(crate) fn running_words(self) -> impl Iterator<Item = &'a str> {
        let has_code = |it: &Self| it.language().is_script() && it.text().contains('{');
        let running = self.tokens().filter(move |it| it.kind() != Kind::Text || has_code(it));
        running.flat_map(|it| words(it.text()))
    }

    /// The tokens that are in none of its brackets. An opening bracket stands for the pair.
    pub(crate) fn outer(self) -> impl Iterator<Item = Self> {
        let onward = std::iter::successors(Some(self.first()), |it| Some(it.brackets().after()));
        onward.take_while(move |it| it.start < self.end)
    }

    /// The first of those that is one of these words.
    pub(crate) fn find_outer(self, words: &str) -> Option<Self> {
        self.outer().find(|it| it.is(words))
    }

    /// The parts between its own separators, such as a call's arguments.
    pub(crate) fn split(self, separator: &str) -> Vec<Self> {
        let cuts = self.outer().filter(|it| it.is(separator) && !it.is_in_type());
        let mut start = self;
        let part = |cut: Self| std::mem::replace(&mut start, cut.after()).until(cut);
        cuts.chain([self.after()]).map(part).filter(|part| !part.is_empty()).collect()
    }

    /// Each token at which the pattern [matches](Self::matches).
    pub(crate) fn find_all(self, pattern: &str) -> impl DoubleEndedIterator<Item = Self> {
        self.tokens().filter(|it| it.matches(pattern))
    }

    pub(crate) fn find(self, pattern: &str) -> Option<Self> {
        self.find_all(pattern).next()
    }

    pub(crate) fn has(self, pattern: &str) -> bool {
        self.find(pattern).is_some()
    }

    /// Whether any of its tokens is one of these words.
    pub(crate) fn mentions(self, words: &str) -> bool {
        self.tokens().any(|token| token.is(words))
    }

    pub(crate) fn contains(self, other: Self) -> bool {
        (self.start..self.end).contains(&other.start)
    }
}

/// What is near it.
impl Piece<'_> {
    fn token(self, index: usize) -> Self {
        Self { start: index, end: index.wrapping_add(1), ..self }
    }

    pub(crate) fn before(self) -> Self {
        self.token(self.start.wrapping_sub(1))
    }

    pub(crate) fn after(self) -> Self {
        self.token(self.end)
    }

    /// From its start to the end of `last`.
    pub(crate) fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    /// From its start to just before `next`.
    pub(crate) fn until(self, next: Self) -> Self {
        Self { end: next.start, ..self }
    }

    /// Whether these tokens start here. They are parted by spaces, and `_` stands for any.
    pub(crate) fn matches(self, pattern: &str) -> bool {
        pattern.as_bytes().split(|&byte| byte == b' ').enumerate().all(|(count, word)| {
            let found = self.nth(count).text().as_bytes();
            word == found || word == b"_" && !found.is_empty()
        })
    }

    pub(crate) fn matches_any(self, patterns: &[&str]) -> bool {
        patterns.iter().any(|pattern| self.matches(pattern))
    }

    /// The tokens from here on, if they [match](Self::matches) the pattern.
    pub(crate) fn matching(self, pattern: &str) -> Option<Self> {
        self.matches(pattern).then(|| self.until(self.nth(pattern.split(' ').count())))
    }

    /// The bracket that it is paired with.
    pub(super) fn partner(self) -> Option<Self> {
        Some(self.token(self.head()?.partner?))
    }

    /// The brackets that open here, with what they hold. If none do, the token alone.
    pub(crate) fn brackets(self) -> Self {
        self.through(self.partner().filter(|it| it.start > self.start).unwrap_or(self.first()))
    }

    pub(crate) fn inside(self) -> Self {
        let first = self.nth(1);
        Self { end: self.brackets().end.saturating_sub(1).max(first.start), ..first }
    }

    pub(crate) fn parent(self) -> Option<Self> {
        Some(self.token(self.head()?.parent?))
    }

    /// Whether it is directly inside the brackets that follow one of these words.
    pub(crate) fn is_inside(self, words: &str) -> bool {
        self.parent().is_some_and(|open| open.before().is(words))
    }

    pub(crate) fn line_start(self) -> Self {
        let so_far = self.file().through(self.first());
        so_far.tokens().rfind(|it| it.starts_line()).unwrap_or(self)
    }

    pub(crate) fn all_before(self) -> Self {
        self.file().until(self)
    }

    pub(crate) fn rest_of_file(self) -> Self {
        self.through(self.file())
    }

    pub(crate) fn file(self) -> Self {
        self.tokens.file()
    }
}

/// Pieces are equal when they are in the same place.
impl PartialEq for Piece<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.start, self.end) == (other.start, other.end)
    }
}

impl fmt::Display for Piece<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.text())
    }
}

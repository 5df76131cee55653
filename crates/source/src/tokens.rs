//! Tokens with their brackets paired, and the few questions about grammar that need no parser.
//!
//! A token is named by its index, and a run of tokens by a [`Span`]. An index that is out of range
//! names an empty token, so that looking ahead or behind needs no check.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::LazyLock;

use crate::Language::{self, Go, Python, Rust};
use crate::lexer::{Kind, Token, lex};

pub(crate) type Span = Range<usize>;

const KEYWORDS: &str = "and as assert async auto await bool boolean break case catch char class \
    const constexpr continue def default del delete do double elif else except export extern \
    false False final finally float fn for from func function global i16 i32 i64 if impl import in \
    inline int is isize lambda let long loop match mod mut namespace new None nonlocal not null \
    nullptr of or pass private protected pub public raise return self short signed size_t sizeof \
    static struct switch synchronized this throw true True try typedef typeof u32 u64 undefined \
    unsigned use using usize var void while with yield";

pub(crate) fn among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|it| it == word.as_bytes())
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}

pub(crate) struct Tokens<'a> {
    pub(crate) language: Language,
    pub(crate) text: &'a str,
    list: Vec<Token>,
    partners: Vec<Option<usize>>,
    /// The opening bracket that each token is directly inside.
    parents: Vec<Option<usize>>,
    /// Whether each token is between angle brackets, or is one.
    in_type: Vec<bool>,
    /// The byte at which each line but the first starts.
    breaks: Vec<usize>,
    pub(crate) is_balanced: bool,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(language: Language, text: &'a str) -> Self {
        let list = lex(language, text);
        let (mut partners, mut parents) = (vec![None; list.len()], Vec::new());
        let (mut open, mut is_balanced) = (Vec::<usize>::new(), true);
        for (index, token) in list.iter().enumerate() {
            let word = &text[token.bytes.clone()];
            if matches!(word, ")" | "]" | "}") {
                let opening = open.pop();
                let pair = opening.map(|it| (&text[list[it].bytes.clone()], word));
                is_balanced &= matches!(pair, Some(("(", ")") | ("[", "]") | ("{", "}")));
                partners[index] = opening;
                opening.inspect(|&it| partners[it] = Some(index));
            }
            parents.push(open.last().copied());
            if matches!(word, "(" | "[" | "{") {
                open.push(index);
            }
        }
        is_balanced &= open.is_empty();
        let in_type = vec![false; list.len()];
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let mut tokens =
            Self { language, text, list, partners, parents, in_type, breaks, is_balanced };
        for index in tokens.all() {
            if let Some(end) = tokens.type_arguments(index) {
                tokens.in_type[index..end].fill(true);
            }
        }
        tokens
    }

    /// The end of the `<...>` that starts here, if it is no comparison.
    fn type_arguments(&self, start: usize) -> Option<usize> {
        let is_template = |name: &str| {
            name.starts_with(char::is_uppercase)
                || among(name, ":: template vector array pair tuple map unordered_map set")
                || among(name, "unordered_set queue deque priority_queue function greater min max")
                || among(name, "numeric_limits static_cast optional stack list")
        };
        let is_generic =
            || is_template(self.before(start)) || self.at(start.wrapping_sub(2)) == "fn";
        if self.at(start) != "<" || self.language == Python || !is_generic() {
            return None;
        }
        let mut depth = 0_usize;
        for index in start..self.len().min(start + 60) {
            match self.at(index) {
                "<" => depth += 1,
                word @ (">" | ">>" | ">>>") => depth = depth.saturating_sub(word.len()),
                _ if self.kind(index) != Kind::Symbol => {}
                word if among(word, ", :: . * & ? [ ] ( ) ' |") => {}
                _ => return None,
            }
            if depth == 0 {
                return Some(index + 1);
            }
        }
        None
    }

    pub(crate) fn len(&self) -> usize {
        self.list.len()
    }

    pub(crate) fn all(&self) -> Span {
        0..self.len()
    }

    pub(crate) fn at(&self, index: usize) -> &'a str {
        self.list.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    pub(crate) fn before(&self, index: usize) -> &'a str {
        self.at(index.wrapping_sub(1))
    }

    pub(crate) fn kind(&self, index: usize) -> Kind {
        self.list.get(index).map_or(Kind::Symbol, |token| token.kind)
    }

    /// Whether it is a name that the author chose, or a library's.
    pub(crate) fn is_name(&self, index: usize) -> bool {
        static SET: LazyLock<BTreeSet<&str>> = LazyLock::new(|| KEYWORDS.split(' ').collect());
        self.kind(index) == Kind::Name && !SET.contains(self.at(index))
    }

    /// The words of a token that may run. In a script, a string may have code in braces.
    pub(crate) fn code_in(&self, index: usize) -> impl Iterator<Item = &'a str> + use<'a> {
        let text = self.at(index);
        let runs =
            self.kind(index) != Kind::Text || self.language.is_script() && text.contains('{');
        words(if runs { text } else { "" })
    }

    pub(crate) fn in_type(&self, index: usize) -> bool {
        self.in_type.get(index) == Some(&true)
    }

    /// Whether these tokens start here. They are parted by spaces, and `_` stands for any.
    pub(crate) fn matches(&self, start: usize, pattern: &str) -> bool {
        pattern.split(' ').enumerate().all(|(offset, word)| {
            let found = self.at(start.wrapping_add(offset));
            word == found || (word == "_" && !found.is_empty())
        })
    }

    pub(crate) fn find(&self, span: Span, pattern: &str) -> Option<usize> {
        span.into_iter().find(|&index| self.matches(index, pattern))
    }

    pub(crate) fn has(&self, span: Span, pattern: &str) -> bool {
        self.find(span, pattern).is_some()
    }

    pub(crate) fn partner(&self, index: usize) -> Option<usize> {
        self.partners.get(index).copied().flatten()
    }

    pub(crate) fn parent(&self, index: usize) -> Option<usize> {
        self.parents.get(index).copied().flatten()
    }

    /// The token after this one, or after the brackets that it opens.
    pub(crate) fn next(&self, index: usize) -> usize {
        self.partner(index).map_or(index, |partner| partner.max(index)) + 1
    }

    pub(crate) fn inside(&self, open: usize) -> Span {
        open + 1..(self.next(open) - 1).max(open + 1)
    }

    /// The tokens of the span that are in none of its brackets.
    pub(crate) fn outer(&self, span: Span) -> impl Iterator<Item = usize> {
        let indexes = std::iter::successors(Some(span.start), |&index| Some(self.next(index)));
        indexes.take_while(move |&index| index < span.end)
    }

    /// The parts between the span's own separators, such as a call's arguments.
    pub(crate) fn split(&self, span: Span, separator: &str) -> Vec<Span> {
        let cuts =
            self.outer(span.clone()).filter(|&it| self.at(it) == separator && !self.in_type(it));
        let mut start = span.start;
        let parts = cuts.chain([span.end]).map(|cut| std::mem::replace(&mut start, cut + 1)..cut);
        parts.filter(|part| !part.is_empty()).collect()
    }

    pub(crate) fn bytes(&self, span: Span) -> Range<usize> {
        let start = self.list.get(span.start).map_or(self.text.len(), |it| it.bytes.start);
        let last = self.list.get(span.end.min(self.len()).wrapping_sub(1));
        start..last.map_or(start, |it| it.bytes.end.max(start))
    }

    pub(crate) fn slice(&self, span: Span) -> &'a str {
        &self.text[self.bytes(span)]
    }

    /// Its text, without line breaks or comments.
    pub(crate) fn on_one_line(&self, span: Span) -> String {
        let is_apart =
            |it: usize| it > span.start && self.list[it - 1].bytes.end < self.list[it].bytes.start;
        span.clone().flat_map(|it| [if is_apart(it) { " " } else { "" }, self.at(it)]).collect()
    }

    /// The number of the token's line, from 1.
    pub(crate) fn line(&self, index: usize) -> usize {
        let start = self.bytes(index..index).start;
        self.breaks.partition_point(|&it| it <= start) + 1
    }

    /// The text of the token's line, up to the token.
    pub(crate) fn margin(&self, index: usize) -> &'a str {
        self.text[..self.bytes(index..index).start].rsplit('\n').next().unwrap_or_default()
    }

    /// In Python, a line goes on until its brackets are closed.
    pub(crate) fn starts_line(&self, index: usize) -> bool {
        let in_brackets =
            self.parent(index).is_some() || self.partner(index).is_some_and(|it| it < index);
        self.list.get(index).is_none_or(|it| it.starts_line)
            && !(self.language == Python && in_brackets)
    }

    /// The token that starts the next line.
    pub(crate) fn line_end(&self, index: usize) -> usize {
        (index + 1..self.len()).find(|&it| self.starts_line(it)).unwrap_or(self.len())
    }

    /// Whether the line break before this token ends a statement, with no semicolon.
    pub(crate) fn breaks_statement(&self, index: usize) -> bool {
        if !self.starts_line(index) || self.language == Python {
            return self.starts_line(index);
        }
        let last = index.wrapping_sub(1);
        if self.language.is_c_or_cpp() {
            let first = (0..index).rev().find(|&it| self.starts_line(it));
            return self.at(index) == "#" || first.is_some_and(|first| self.at(first) == "#");
        }
        let could_end = self.kind(last) != Kind::Symbol || among(self.at(last), ") ] } ++ --");
        (self.language == Go || self.language.runs_on_node())
            && could_end
            && !self.ends_header(last)
            && self.kind(index) != Kind::Symbol
            && !among(self.at(index), "else catch finally")
    }

    /// Whether a statement follows that belongs to this token, as after `else` or `if (...)`.
    pub(crate) fn ends_header(&self, index: usize) -> bool {
        let keyword =
            self.partner(index).filter(|&open| open < index).map(|open| self.before(open));
        self.at(index) == "else" || keyword.is_some_and(|it| among(it, "if for while"))
    }

    pub(crate) fn expression_end(&self, start: usize) -> usize {
        let ends = |&index: &usize| match self.at(index) {
            ";" | ")" | "]" | "}" => true,
            "," => !self.in_type(index),
            ":" | "for" if self.language == Python => true,
            _ => index > start && self.breaks_statement(index),
        };
        self.outer(start..self.len()).find(ends).unwrap_or(self.len())
    }

    /// Where the statement that starts here ends, with its semicolon and any block that it heads.
    pub(crate) fn statement_end(&self, start: usize) -> usize {
        if self.language == Python {
            let margin = self.margin(start).len();
            let ends = |&it: &usize| self.starts_line(it) && self.margin(it).len() <= margin;
            return (start + 1..self.len()).find(ends).unwrap_or(self.len());
        }
        let heads_block = among(self.at(start), "{ if else for while loop function class");
        for index in self.outer(start..self.len()) {
            match self.at(index) {
                ";" if self.language != Go || !heads_block => return index + 1,
                "{" if heads_block => return self.next(index),
                ")" | "]" | "}" => return index,
                _ if index > start && self.breaks_statement(index) => return index,
                _ => {}
            }
        }
        self.len()
    }

    /// Where the name, number or brackets that start here end, with all fields, indexes and calls.
    pub(crate) fn operand_end(&self, start: usize) -> usize {
        let mut end = self.next(start);
        loop {
            end = match self.at(end) {
                "(" | "[" if self.language != Python || !self.starts_line(end) => self.next(end),
                "." | "::" | "?." if self.kind(end + 1) == Kind::Name => end + 2,
                "!" if self.language == Rust && among(self.at(end + 1), "( [") => end + 1,
                _ if self.in_type(end) && !self.in_type(start) => end + 1,
                _ => return end,
            };
        }
    }
}

/// The text with some of its byte ranges replaced. A change that overlaps an earlier one is left out.
pub(crate) fn rewrite(text: &str, changes: &[(Range<usize>, String)]) -> String {
    let mut changes: Vec<_> = changes.iter().collect();
    changes.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut result, mut done) = (String::new(), 0);
    for (bytes, new) in changes {
        if bytes.start >= done {
            result.extend([&text[done..bytes.start], new]);
            done = bytes.end;
        }
    }
    result + &text[done..]
}

/// The text with spaces in these byte ranges, so that all else keeps its line and its offset.
pub(crate) fn blanked(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8(bytes).expect("the ranges hold whole characters")
}

//! A file's tokens, with their brackets paired. They are read through a [`Piece`].

use std::ops::Range;

use crate::Language::{self, Python};
use crate::lexer::lex;
use crate::views::Piece;

/// The library's names that take types, other than those with a capital.
const TEMPLATES: &str = ":: template vector array pair tuple map unordered_map set unordered_set \
    queue deque priority_queue function greater min max numeric_limits static_cast optional stack list";

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Kind {
    Name,
    Number,
    /// A string, a character or a regular expression.
    Text,
    #[default]
    Symbol,
}

#[derive(Default)]
pub(crate) struct Token {
    pub(crate) kind: Kind,
    pub(crate) bytes: Range<usize>,
    /// A line goes on after a backslash and, in Python, until its brackets are closed.
    pub(crate) starts_line: bool,
    /// The bracket that it is paired with.
    pub(crate) partner: Option<usize>,
    /// The opening bracket that it is directly inside.
    pub(crate) parent: Option<usize>,
    /// Whether it is between angle brackets, or is one.
    pub(crate) is_in_type: bool,
}

pub(crate) struct Tokens<'a> {
    pub(crate) language: Language,
    pub(crate) text: &'a str,
    pub(crate) list: Vec<Token>,
    /// The byte at which each line but the first starts.
    pub(crate) breaks: Vec<usize>,
    pub(crate) is_balanced: bool,
}

impl<'a> Tokens<'a> {
    pub(crate) fn new(language: Language, text: &'a str) -> Self {
        let mut list = lex(language, text);
        let (mut open, mut is_balanced) = (Vec::<usize>::new(), true);
        for index in 0..list.len() {
            let word = &text[list[index].bytes.clone()];
            list[index].starts_line &= language != Python || open.is_empty();
            if matches!(word, ")" | "]" | "}") {
                let opening = open.pop();
                let pair = opening.map(|it| (&text[list[it].bytes.clone()], word));
                is_balanced &= matches!(pair, Some(("(", ")") | ("[", "]") | ("{", "}")));
                list[index].partner = opening;
                opening.inspect(|&it| list[it].partner = Some(index));
            }
            list[index].parent = open.last().copied();
            if matches!(word, "(" | "[" | "{") {
                open.push(index);
            }
        }
        is_balanced &= open.is_empty();
        let breaks = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        let mut tokens = Self { language, text, list, breaks, is_balanced };
        let types: Vec<_> = tokens.file().tokens().filter_map(type_arguments).flatten().collect();
        for index in types {
            tokens.list[index].is_in_type = true;
        }
        tokens
    }

    pub(crate) fn file(&self) -> Piece<'_> {
        Piece { tokens: self, start: 0, end: self.list.len() }
    }
}

/// The tokens of the `<...>` that starts here, if it is no comparison.
fn type_arguments(open: Piece) -> Option<Range<usize>> {
    let name = Some(open).filter(|it| it.is("<") && it.language() != Python)?.before();
    if !(name.text().starts_with(char::is_uppercase)
        || name.is(TEMPLATES)
        || name.before().is("fn"))
    {
        return None;
    }
    let mut depth = 0_usize;
    for token in open.rest_of_file().tokens().take(60) {
        match token.text() {
            "<" => depth += 1,
            word @ (">" | ">>" | ">>>") => depth = depth.saturating_sub(word.len()),
            _ if token.kind() != Kind::Symbol || token.is(", :: . * & ? [ ] ( ) ' |") => {}
            _ => return None,
        }
        if depth == 0 {
            return Some(open.start..token.end);
        }
    }
    None
}

/// Whether the word is in the list, which is parted by spaces.
pub(crate) fn among(word: &str, list: &str) -> bool {
    list.as_bytes().split(|&byte| byte == b' ').any(|it| it == word.as_bytes())
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').filter(|it| !it.is_empty())
}

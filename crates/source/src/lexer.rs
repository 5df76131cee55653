//! Cutting code into tokens. One lexer serves every language, and it accepts any text.

use crate::Language::{self, Cpp, Go, Python, Rust};
use crate::tokens::{Kind, Token};

const LONG_SYMBOLS: &[&str] = &[
    "===", "!==", "..=", "...", ">>>", "//=", "**=", "<<=", ">>=", "==", "!=", "<=", ">=", "<>",
    "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=", "|=", "&=", ":=", "::", "->", "=>", "<<",
    ">>", "**", "//", "..", "??", "?.",
];

pub(crate) fn lex(language: Language, text: &str) -> Vec<Token> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut at, mut starts_line) = (0, true);
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        if let Some(length) = blank(language, rest, first) {
            starts_line |= first != '\\' && rest[..length].contains('\n');
            at += length;
            continue;
        }
        let previous = tokens.last().map_or("(", |it| &text[it.bytes.clone()]);
        let (kind, length) = token(language, rest, first, previous);
        tokens.push(Token { kind, bytes: at..at + length, starts_line, ..Token::default() });
        (at, starts_line) = (at + length, false);
    }
    tokens
}

/// The length of the space or comment that `rest` starts with.
fn blank(language: Language, rest: &str, first: char) -> Option<usize> {
    let comment = if language == Python { "#" } else { "//" };
    if first.is_whitespace() {
        Some(first.len_utf8())
    } else if rest.starts_with("\\\n") {
        Some(2)
    } else if rest.starts_with(comment) || (language.runs_on_node() && rest.starts_with("#!")) {
        Some(rest.find('\n').unwrap_or(rest.len()))
    } else if language.is_c_or_cpp() && rest.starts_with("#if 0") {
        let ends = ["\n#else", "\n#endif"].into_iter().filter_map(|end| rest.find(end));
        Some(ends.min().unwrap_or(rest.len()))
    } else if language != Python && rest.starts_with("/*") {
        Some(rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
    } else {
        None
    }
}

fn token(language: Language, rest: &str, first: char, previous: &str) -> (Kind, usize) {
    let in_name = |it: char| it.is_alphanumeric() || it == '_' || it == '$';
    let is_lifetime =
        language == Rust && !matches!(rest.as_bytes(), [_, b'\\', ..] | [_, _, b'\'', ..]);
    match first {
        '0'..='9' => (Kind::Number, number(language, rest.as_bytes())),
        _ if in_name(first) => (Kind::Name, rest.find(|it| !in_name(it)).unwrap_or(rest.len())),
        '\'' if is_lifetime => (Kind::Symbol, 1),
        '"' | '\'' if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
            (Kind::Text, quoted(rest, &rest[..3], true))
        }
        '"' | '\'' => (Kind::Text, quoted(rest, &rest[..1], language == Rust)),
        '`' if language == Go || language.runs_on_node() => (Kind::Text, quoted(rest, "`", true)),
        '/' if language.runs_on_node() && matches!(previous, "(" | "," | "=" | ":" | "return") => {
            (Kind::Text, quoted(rest, "/", false))
        }
        _ => {
            // Python has no `--`, and only Python has `**` where C has two stars.
            let foreign = |it: &&str| match *it {
                "++" | "--" | "::" => language == Python,
                "**" => !language.is_script(),
                _ => false,
            };
            let mut long = LONG_SYMBOLS.iter().copied().filter(|it| rest.starts_with(it));
            (Kind::Symbol, long.find(|it| !foreign(it)).map_or(first.len_utf8(), str::len))
        }
    }
}

fn number(language: Language, bytes: &[u8]) -> usize {
    let goes_on = |&at: &usize| match bytes[at] {
        b'.' => bytes.get(at + 1).is_some_and(u8::is_ascii_digit),
        b'\'' => language == Cpp,
        b'+' | b'-' => bytes[at - 1] == b'e' && bytes[1] != b'x' && bytes[at - 2].is_ascii_digit(),
        byte => byte == b'_' || byte.is_ascii_alphanumeric(),
    };
    1 + (1..bytes.len()).take_while(goes_on).count()
}

/// The length of a quoted text, with its quotes. One that is never closed ends with its line.
fn quoted(rest: &str, quote: &str, spans_lines: bool) -> usize {
    let mut characters = rest.char_indices().skip(quote.len());
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' if !spans_lines => return at,
            _ if rest[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    rest.len()
}

//! The one tokeniser, shared by every form of text.

use crate::error::Cause;
use crate::number::{self, Unfit, digits};
use crate::place::shortened;
use crate::quick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Room(i32),
    /// A number that is no room.
    Unfit(Unfit),
    /// Anything else up to the next mark.
    Word,
    /// A space (`b' '`), a line end (`b'\n'`), a tab, a separator, a bracket or a quote.
    Mark(u8),
    /// The start of a comment that runs to the end of the line.
    Comment,
    BlockComment,
    /// A piece of a ruled line, which only a table has.
    Rule,
    End,
}

/// A longer word is cut into several, so that a token always fits in the window.
pub(crate) const LONGEST: usize = 400;

/// The next token, and its length in bytes.
#[inline]
pub(crate) fn next(bytes: &[u8]) -> (Token, usize) {
    match quick::room(bytes) {
        Some((room, length)) if boundary(&bytes[length..]).is_some() => (Token::Room(room), length),
        _ => boundary(bytes).unwrap_or_else(|| word(bytes)),
    }
}

fn word(bytes: &[u8]) -> (Token, usize) {
    let length = (1..LONGEST).find(|&at| boundary(&bytes[at..]).is_some()).unwrap_or(LONGEST);
    match number::value(&bytes[..length]) {
        Some(Ok(room)) if length < LONGEST => (Token::Room(room), length),
        Some(value) => (Token::Unfit(value.err().unwrap_or(Unfit::OutOfRange)), length),
        None => (Token::Word, length),
    }
}

/// The token here, if it is one that ends a word.
fn boundary(bytes: &[u8]) -> Option<(Token, usize)> {
    let (mark, length) = match *bytes {
        [] => return Some((Token::End, 0)),
        [mark @ (b' ' | b'\t' | b'\n' | b',' | b';' | b'|' | b'"' | b'\''), ..] => (mark, 1),
        [bracket @ (b'[' | b']' | b'(' | b')' | b'{' | b'}'), ..] => (bracket, 1),
        [b'\r', b'\n', ..] => (b'\n', 2),
        [b'\r', ..] => (b'\n', 1),
        // Form feeds, the end-of-file mark of DOS, and the backslash that continues a line.
        [0x0b | 0x0c | 0x1a, ..] | [b'\\', b'\n' | b'\r' | b'[' | b']', ..] => (b' ', 1),
        [b'/', b'/', ..] => return Some((Token::Comment, 2)),
        [b'/', b'*', ..] => return Some((Token::BlockComment, 2)),
        [b'#', ..] if !is_cell(bytes) => return Some((Token::Comment, 1)),
        // No-break, typographic, zero-width and ideographic spaces, and a stray byte-order mark.
        [0xc2, 0xa0, ..] => (b' ', 2),
        [0xe2, 0x80, 0x80..=0x8b | 0xaf, ..] | [0xe3, 0x80, 0x80, ..] | [0xef, 0xbb, 0xbf, ..] => {
            (b' ', 3)
        }
        // Full-width commas and square brackets.
        [0xef, 0xbc, 0x8c, ..] => (b',', 3),
        [0xef, 0xbc, 0xbb, ..] => (b'[', 3),
        [0xef, 0xbc, 0xbd, ..] => (b']', 3),
        _ => return None,
    };
    Some((Token::Mark(mark), length))
}

/// Whether a `#` starts a spreadsheet's error value or is a column's name, and so hides no comment.
fn is_cell(bytes: &[u8]) -> bool {
    let hashes = bytes.iter().take(40).take_while(|&&byte| byte == b'#').count();
    let errors = ["N/A", "REF!", "DIV/0!", "VALUE!", "NAME?", "NUM!", "NULL!", ",", ";"];
    let too_narrow = hashes > 2 && bytes[hashes..].starts_with(b"\t");
    too_narrow || errors.iter().any(|error| bytes[hashes..].starts_with(error.as_bytes()))
}

/// Whether a word has a letter. In an unknown encoding, one strange byte may be a currency sign.
pub(crate) fn has_letter(word: &[u8]) -> bool {
    let strange: usize = word.utf8_chunks().map(|chunk| chunk.invalid().len()).sum();
    strange > 1 || String::from_utf8_lossy(word).contains(char::is_alphabetic)
}

/// What stands between a quote and its partner on the same line, as one token, and the length of
/// the whole. Empty quotes are a space.
pub(crate) fn quoted(bytes: &[u8]) -> Option<(Token, usize)> {
    let (quote, rest) = bytes.split_first()?;
    let end = rest.iter().take(LONGEST).position(|byte| [*quote, b'\n', b'\r'].contains(byte))?;
    let inside = rest[..end].trim_ascii();
    let token = match next(inside) {
        (Token::End, _) => Token::Mark(b' '),
        (number @ (Token::Room(_) | Token::Unfit(_)), length) if length == inside.len() => number,
        _ => Token::Word,
    };
    (rest[end] == *quote).then_some((token, end + 2))
}

/// A word without the quotes around it, if it has any.
pub(crate) fn unquoted(word: &[u8]) -> &[u8] {
    let ([b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] | inside) = word;
    inside.trim_ascii()
}

/// A number in quotes, or as numpy 2 prints it in a list, such as `np.int64(-2)`; and the length of
/// the whole.
pub(crate) fn wrapped_number(bytes: &[u8]) -> Option<(Token, usize)> {
    let bytes = &bytes[..bytes.len().min(LONGEST)];
    let whole = if let [b'"' | b'\'', ..] = bytes {
        quoted(bytes)
    } else {
        let names = ["np.int", "np.uint", "np.float"];
        let bits = names.iter().find_map(|name| bytes.strip_prefix(name.as_bytes()))?;
        let inside = digits(bits).1.strip_prefix(b"(")?;
        let (token, length) = next(inside);
        inside[length..].strip_prefix(b")").map(|rest| (token, bytes.len() - rest.len()))
    };
    whole.filter(|(token, _)| matches!(token, Token::Room(_) | Token::Unfit(_)))
}

#[cold]
pub(crate) fn complaint(token: Token, word: &[u8]) -> Cause {
    let scalar = word.strip_prefix(b"np.").and_then(|it| it.rsplit(|it| b"()".contains(it)).nth(1));
    let word = scalar.unwrap_or_else(|| unquoted(word));
    let shown = shortened(word);
    match (token, word) {
        (Token::Unfit(Unfit::Fraction), _) => Cause::Fraction(shown),
        (Token::Unfit(Unfit::OutOfRange), _) => Cause::OutOfRange(shown),
        (_, b"..." | b".." | b"\xe2\x80\xa6") => Cause::Elided,
        (_, [b'(', b'0'..=b'9', .., b')']) => Cause::Accountants(shown),
        _ => Cause::NotANumber(shown),
    }
}

//! The one tokeniser, shared by every form of text.

use crate::error::Cause;
use crate::number::{self, Unfit, digits};
use crate::quick;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token {
    Room(i32),
    /// A number that is no room, because it has a fraction or is too large.
    Unfit,
    /// Anything else up to the next mark.
    Word,
    /// A space (`b' '`), a line end (`b'\n'`), a tab, a separator, a bracket or a quote.
    Mark(u8),
    /// The start of a comment that runs to the end of the line.
    Comment,
    /// The start of a `/* */` comment.
    BlockComment,
    End,
}

/// A longer word is cut into several, so that a token always fits in the window.
const LONGEST: usize = 400;

/// The next token, and its length in bytes.
#[inline]
pub(crate) fn next(bytes: &[u8]) -> (Token, usize) {
    match quick::room(bytes) {
        Some((room, length))
            if bytes.get(length).is_some_and(|&end| PLAIN_MARKS[usize::from(end)]) =>
        {
            (Token::Room(room), length)
        }
        _ => any_token(bytes),
    }
}

/// The ASCII bytes that are marks just as they stand.
const PLAIN_MARKS: [bool; 256] = set_of(b" \t\n,;|[](){}\"'");

pub(crate) const fn set_of(bytes: &[u8]) -> [bool; 256] {
    let (mut set, mut index) = ([false; 256], 0);
    while index < bytes.len() {
        set[bytes[index] as usize] = true;
        index += 1;
    }
    set
}

fn any_token(bytes: &[u8]) -> (Token, usize) {
    if let Some(token) = boundary(bytes) {
        return token;
    }
    let mut length = 1;
    while length < LONGEST && boundary(&bytes[length..]).is_none() {
        length += 1;
    }
    let token = match number::value(&bytes[..length]) {
        Some(Ok(room)) if length < LONGEST => Token::Room(room),
        Some(_) => Token::Unfit,
        None => Token::Word,
    };
    (token, length)
}

/// The token here, if it is one that ends a word.
#[inline]
fn boundary(bytes: &[u8]) -> Option<(Token, usize)> {
    let (mark, length) = match *bytes {
        [] => return Some((Token::End, 0)),
        [mark, ..] if PLAIN_MARKS[usize::from(mark)] => (mark, 1),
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
    match str::from_utf8(word) {
        Ok(word) => word.contains(char::is_alphabetic),
        Err(_) => {
            word.iter().any(u8::is_ascii_alphabetic)
                || word.iter().filter(|byte| !byte.is_ascii()).count() > 1
        }
    }
}

/// What stands between a quote and its partner on the same line, as one token, and the length of
/// the whole. Empty quotes are a space.
pub(crate) fn quoted(bytes: &[u8]) -> Option<(Token, usize)> {
    let (quote, rest) = bytes.split_first()?;
    let end = rest.iter().take(LONGEST).position(|byte| [*quote, b'\n', b'\r'].contains(byte))?;
    let inside = rest[..end].trim_ascii();
    let token = match next(inside) {
        (Token::End, _) => Token::Mark(b' '),
        (number @ (Token::Room(_) | Token::Unfit), length) if length == inside.len() => number,
        _ => Token::Word,
    };
    (rest[end] == *quote).then_some((token, end + 2))
}

/// A number alone in parentheses, and the length of the whole.
fn in_parentheses(bytes: &[u8]) -> Option<(Token, usize)> {
    let inside = bytes.strip_prefix(b"(")?;
    let (number @ (Token::Room(_) | Token::Unfit), length) = next(inside) else { return None };
    (inside.get(length) == Some(&b')')).then_some((number, length + 2))
}

/// A number as numpy 2 prints it in a list, such as `np.int64(-2)`: the number, and the length of
/// the whole.
pub(crate) fn numpy_scalar(bytes: &[u8]) -> Option<(Token, usize)> {
    let bytes = &bytes[..bytes.len().min(LONGEST)];
    let name = bytes.strip_prefix(b"np.")?;
    let bits = ["int", "uint", "float"].iter().find_map(|it| name.strip_prefix(it.as_bytes()))?;
    let rest = digits(bits).1;
    let (number, length) = in_parentheses(rest)?;
    Some((number, bytes.len() - rest.len() + length))
}

/// The length of a negative number as accountants write it, such as `(2)`, if one stands here.
pub(crate) fn accountants(bytes: &[u8]) -> Option<usize> {
    let (number, length) = in_parentheses(bytes)?;
    matches!(number, Token::Room(0..) | Token::Unfit).then_some(length)
}

/// Why a word is no room.
#[cold]
pub(crate) fn complaint(word: &[u8]) -> Cause {
    let word = match word {
        [b'n', .., b')'] if numpy_scalar(word).is_some() => {
            word.rsplit(|byte| b"()".contains(byte)).nth(1).unwrap_or(word)
        }
        [b'"', inside @ .., b'"'] | [b'\'', inside @ .., b'\''] | inside => inside.trim_ascii(),
    };
    let mut shown: String = printable(word).chars().take(31).collect();
    if shown.chars().count() > 30 {
        shown.pop();
        shown.push('…');
    }
    match number::value(word) {
        _ if shown == "..." || shown == ".." || shown == "…" => Cause::Elided,
        Some(Err(Unfit::Fraction)) => Cause::Fraction(shown),
        Some(_) => Cause::OutOfRange(shown),
        None if accountants(word).is_some() => Cause::Accountants(shown),
        None => Cause::NotANumber(shown),
    }
}

/// Text that is safe to show on a terminal.
pub(crate) fn printable(bytes: &[u8]) -> String {
    let safe = |character: char| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    };
    String::from_utf8_lossy(bytes).chars().map(safe).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_agrees_with_the_general_rule_whatever_follows() {
        let mut taken = 0;
        for number in [
            "0", "-0", "7", "-7", "042", "-999", "1000", "-65536", "999999", "-1234567", "9999999",
            "-", "x1", "é1",
        ] {
            for follower in 0..=u8::MAX {
                let bytes = [number.as_bytes(), &[follower], b"5, 12345"].concat();
                assert_eq!(next(&bytes), any_token(&bytes), "{bytes:?}");
                taken += usize::from(quick::room(&bytes).is_some());
            }
        }
        assert!(taken > 8);
    }

    #[test]
    fn spellings_are_exact() {
        for (word, token) in [
            ("+3", Token::Room(3)),
            ("−12", Token::Room(-12)),
            ("-2.", Token::Room(-2)),
            ("-2.000000e+00", Token::Room(-2)),
            ("1.25E2", Token::Room(125)),
            ("1200e-2", Token::Room(12)),
            ("0e99999999999999999999", Token::Room(0)),
            ("-2147483648", Token::Room(i32::MIN)),
            ("2147483648", Token::Unfit),
            ("1e99999999999999999999", Token::Unfit),
            ("1.00000000000000000000001", Token::Unfit),
            ("5e-3", Token::Unfit),
            ("1e", Token::Word),
            ("-", Token::Word),
            (".", Token::Word),
            ("--1", Token::Word),
            ("1-2", Token::Word),
            ("nan", Token::Word),
        ] {
            assert_eq!(next(word.as_bytes()), (token, word.len()), "{word}");
        }
    }
}

//! Noticing code that touches a grid, as in `-np.array(...)[::-1]`, since none is ever run.

use crate::text::Text;
use crate::{Cause, ReadError};

const TOUCHED: Cause = Cause::Doubt("this may change the dungeon, and code is never run");

/// How the names end of calls that only hold a grid, such as `np.array` and `torch.tensor`.
const HOLDERS: &str = "array tensor matrix mat frame list vec vector tuple of from from_rows new \
    copy constant parse loads int16 int32 int64 double \\begin";
/// Parts of the names of calls that use a grid, and give back something else.
const USERS: &str = "hp health solv solut answer calc knight princess game minimum initial print \
    log disp dump stringify assert expect test check case each main push append";
/// Libraries of arrays, whose `minimum` or `log` gives back another grid.
const LIBRARIES: &str = "np. numpy. jnp. torch. tf.";
/// How the names start of methods that leave a grid as it is, such as `.tolist` and `.astype`.
const KEEPERS: &str = "to as copy clone into values unwrap";

/// Looks left from the bracket where `text` stands. Any operator can change an array or a matrix.
///
/// It gives the doubt that there is if the bracket holds a dungeon, and whether the bracket is that
/// of a call such as `solve(`, past which nothing changes one.
pub(crate) fn left(text: &Text, is_array: bool) -> (Option<ReadError>, bool) {
    let (behind, ahead) = text.around();
    let is_inside = is_array && ahead[0] != b'(' && behind.ends_with(b"(");
    let before = &behind[..behind.len() - usize::from(is_inside)];
    let in_name = |byte: &&u8| byte.is_ascii_alphanumeric() || br"._!\".contains(byte);
    let (rest, name) =
        before.split_at(before.len() - before.iter().rev().take_while(in_name).count());
    let mut start = operator_at_end(rest, is_array);
    // In C++, `vector<vector<int>> rooms({...})` is no call.
    let is_declared = rest.ends_with(b">> ") && rest.contains(&b'<');
    if is_array && !name.is_empty() && !is_declared {
        let name = String::from_utf8_lossy(name).to_lowercase();
        let is_library = LIBRARIES.split(' ').any(|it| name.starts_with(it));
        if name == "f" || !is_library && USERS.split(' ').any(|it| name.contains(it)) {
            return (None, true);
        }
        let is_holder = name == "dungeon" || HOLDERS.split(' ').any(|it| name.ends_with(it));
        start = if is_holder { start } else { Some(rest.len()) };
    }
    (start.map(|at| TOUCHED.at(Some(text.place_of(&behind[at..])))), false)
}

/// Looks right from the end of a grid, which is `length` bytes ahead.
pub(crate) fn right(text: &Text, length: usize, is_array: bool) -> Option<ReadError> {
    let after = text.ahead().get(length..text.ahead().len().min(200))?;
    Some(TOUCHED.at(Some(text.place_of(change(after, is_array)?))))
}

/// Where the operator starts that ends the text, unless it is a hyphen, a bullet or part of a rule.
fn operator_at_end(text: &[u8], is_array: bool) -> Option<usize> {
    let end = text.iter().rposition(|&byte| byte != b' ')? + 1;
    let (rest, operator) = match &text[..end] {
        [rest @ .., 0xe2, 0x88, 0x92] => (rest, b'-'),
        [rest @ .., operator @ (b'-' | b'~' | b'+' | b'*' | b'/' | b'@')] => (rest, *operator),
        // `[-x for x in [...]]`
        [rest @ .., b' ', b'i', b'n'] => {
            let line = String::from_utf8_lossy(rest.rsplit(|&byte| byte == b'\n').next()?);
            return line.split_once('[')?.1.contains(" for ").then_some(end - 2);
        }
        _ => return None,
    };
    let counts = match (operator, rest.iter().rfind(|&&byte| byte != b' ').unwrap_or(&b'\n')) {
        (b'/', b'*') => false,
        _ if is_array => true,
        _ if rest.last() == Some(&operator) => false,
        (b'-' | b'~', _) if end == text.len() => !rest.last().is_some_and(u8::is_ascii_alphabetic),
        (b'-', previous) => b"=(,".contains(previous),
        (_, previous) => !b"\r\n".contains(previous),
    };
    counts.then_some(rest.len())
}

/// The method, slice or operator that starts the text after a grid.
fn change(text: &[u8], is_array: bool) -> Option<&[u8]> {
    let (gap, text) = text.split_at(text.len() - text.trim_ascii_start().len());
    let length = match text {
        [b'.', rest @ ..] if rest.first()?.is_ascii_alphabetic() => {
            let name = rest.split(|&it| !it.is_ascii_alphanumeric() && it != b'_').next()?;
            let is_like = |keeper: &str| name.to_ascii_lowercase().starts_with(keeper.as_bytes());
            // `.toReversed` and `.toSorted` only start like those.
            if KEEPERS.split(' ').any(is_like) && !name.ends_with(b"ed") {
                let after = &rest[name.len()..];
                let closer = after.iter().position(|&it| it == b')').filter(|_| after[0] == b'(');
                return change(&after[closer.map_or(0, |at| at + 1)..], true);
            }
            name.len() + 1
        }
        _ if gap.iter().any(|&byte| byte != b' ') => return None,
        [b'[', next, ..] if gap.is_empty() && (is_array || *next != b'[') => 1,
        [b'\'' | b'(', ..] if gap.is_empty() && is_array => 1,
        rest => operator_at_start(rest, is_array)?,
    };
    Some(&text[..length])
}

/// The length of the operator that starts the text, if something follows that it could work with.
fn operator_at_start(text: &[u8], is_array: bool) -> Option<usize> {
    let length = text.iter().take_while(|byte| b"+-*/%@^.".contains(byte)).count();
    let operand = *text[length..].iter().find(|byte| !b" -".contains(byte))?;
    let is_value = operand.is_ascii_digit() || operand == b'[';
    let is_name = operand.is_ascii_alphabetic() || br"({\".contains(&operand);
    let counts = match &text[..length] {
        [] | [b'.'] | [b'/', b'*', ..] => false,
        [b'/', b'/', ..] | [b'%'] => is_array && is_value,
        [b'+' | b'*' | b'@'] => is_value || is_name,
        _ => is_value || is_array && is_name,
    };
    counts.then_some(length)
}

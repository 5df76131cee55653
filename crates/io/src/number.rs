//! The spellings of a number, and which of them are doubtful.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unfit {
    Fraction,
    OutOfRange,
}

/// The exact value of a decimal number in any spelling, or `None` if the word is no number.
pub(crate) fn value(word: &[u8]) -> Option<Result<i32, Unfit>> {
    let (negative, word) = sign(word);
    let (whole, word) = digits(word);
    let (fraction, word) = word.strip_prefix(b".").map_or((&[][..], word), digits);
    let exponent = match word {
        [] => 0,
        [b'e' | b'E', rest @ ..] => {
            let (negative, rest) = sign(rest);
            let (exponent @ [_, ..], []) = digits(rest) else { return None };
            // No word is long enough for a larger exponent to make a difference.
            let push = |size: isize, digit: &u8| (size * 10 + isize::from(digit - b'0')).min(999);
            exponent.iter().fold(0, push) * if negative { -1 } else { 1 }
        }
        _ => return None,
    };
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }

    let mut all = whole.iter().chain(fraction).map(|digit| i64::from(digit - b'0'));
    let mut size = 0_i64;
    for _ in 0..whole.len().saturating_add_signed(exponent) {
        size = (size * 10 + all.next().unwrap_or(0)).min(1 << 40);
    }
    let room = i32::try_from(if negative { -size } else { size }).map_err(|_| Unfit::OutOfRange);
    Some(if all.any(|digit| digit != 0) { Err(Unfit::Fraction) } else { room })
}

/// Besides `-` and `+`: the minus sign, hyphens and dashes up to the en dash, and the full-width one.
pub(crate) fn sign(word: &[u8]) -> (bool, &[u8]) {
    match word {
        [b'-', rest @ ..]
        | [0xe2, 0x88, 0x92, rest @ ..]
        | [0xe2, 0x80, 0x90..=0x93, rest @ ..]
        | [0xef, 0xbc, 0x8d, rest @ ..] => (true, rest),
        [b'+', rest @ ..] | rest => (false, rest),
    }
}

pub(crate) fn digits(word: &[u8]) -> (&[u8], &[u8]) {
    word.split_at(word.iter().take_while(|byte| byte.is_ascii_digit()).count())
}

pub(crate) fn starts_like_a_number(word: &[u8]) -> bool {
    sign(word).1.first().is_some_and(u8::is_ascii_digit)
}

/// The mark in a number such as `1.000` or `1,000`, which is a thousand to some and one to others.
pub(crate) fn three_decimals(spelling: &[u8]) -> Option<u8> {
    let [lead @ .., mark @ (b'.' | b','), _, b'0'..=b'9', _] = spelling else { return None };
    matches!(sign(lead).1, [b'1'..=b'9', rest @ ..] if rest.len() < 3).then_some(*mark)
}

pub(crate) fn has_leading_zero(spelling: &[u8]) -> bool {
    matches!(sign(spelling).1, [b'0', b'0'..=b'9', ..])
}

/// Whether a room may be the end of a longer number, as in `1,000`, `2,00` or `5, 1,200, 7`.
pub(crate) fn may_be_split(before: &[u8], spelling: &[u8]) -> bool {
    let is_group = spelling.len() >= 3 && digits(spelling).0.len() == 3;
    let is_padded = matches!(spelling, [b'0', b'0'..=b'9', ..]);
    match before {
        [start @ .., b'0'..=b'9', b','] if is_group && !is_padded => {
            let lead = start.iter().rposition(|byte| !matches!(byte, b'0'..=b'9' | b'-'));
            lead.is_some_and(|at| start[..=at].ends_with(b", "))
        }
        [.., b'0'..=b'9', b','] => is_padded,
        [.., b'0'..=b'9', b',', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', b',', b' '] => true,
        [.., b'0'..=b'9', b' '] => is_group && is_padded,
        // No-break spaces.
        [.., b'0'..=b'9', 0xc2, 0xa0] | [.., b'0'..=b'9', 0xe2, 0x80, 0xaf] => is_group,
        _ => false,
    }
}

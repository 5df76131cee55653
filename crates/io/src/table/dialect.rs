//! The ways in which spreadsheets dress a number, with thousands separators and decimal commas.

use crate::Reader;
use crate::number::{digits, sign, three_decimals};
use crate::token::{self, Token};

pub(super) struct Dialect {
    /// What may stand between its cells, with 0 for a single column. If that is a comma, only a
    /// quoted number can be dressed.
    pub(super) separators: &'static [u8],
    pub(super) decimal: u8,
    thousands: &'static [&'static str],
}

const BY_COMMA: &[&str] = &[",", "'", "’", "_", " ", "\u{a0}", "\u{202f}"];
const BY_POINT: &[&str] = &[".", " ", "\u{a0}", "\u{202f}"];

/// They are tried in this order.
pub(super) const DIALECTS: &[Dialect] = &[
    Dialect { separators: b",\0", decimal: b'.', thousands: BY_COMMA },
    Dialect { separators: b",\0", decimal: b',', thousands: BY_POINT },
    Dialect { separators: b";", decimal: b',', thousands: BY_POINT },
    Dialect { separators: b";\t|\0", decimal: b'.', thousands: BY_COMMA },
    Dialect { separators: b"\t|\0", decimal: b',', thousands: BY_POINT },
    Dialect { separators: b" ", decimal: b'.', thousands: &[",", "'", "’", "_"] },
    Dialect { separators: b" ", decimal: b',', thousands: &["."] },
];

impl Dialect {
    /// The dressed number that stands here, and its length.
    pub(super) fn number(&self, bytes: &[u8], reader: Reader) -> Option<(Token, usize)> {
        let quotes = usize::from(bytes.starts_with(b"\""));
        let bare = &bytes[quotes..bytes.len().min(token::LONGEST)];
        let (lead @ [_, ..], mut rest) = digits(sign(bare).1) else { return None };
        let (undressed, mut plain) = (rest.len(), bare[..bare.len() - rest.len()].to_vec());
        let mark = self.thousands.iter().map(|it| it.as_bytes()).find(|it| rest.starts_with(it));
        while let ([b'1'..=b'9', ..], ..=3, Some(mark)) = (lead, lead.len(), mark)
            && let (group @ [_, _, _], after) = digits(rest.strip_prefix(mark).unwrap_or_default())
        {
            plain.extend(group);
            rest = after;
        }
        if let [mark, b'0'..=b'9', ..] = *rest
            && mark == self.decimal
            && (mark == b',' || rest.len() < undressed)
        {
            let (decimals, after) = rest[1..].split_at(token::next(&rest[1..]).1);
            (plain, rest) = ([&plain, &b"."[..], decimals].concat(), after);
        }
        let spelling = &bare[..bare.len() - rest.len()];
        let is_whole = match token::next(rest).0 {
            Token::Mark(b'"') => quotes == 1,
            Token::Mark(b' ' | b'\t' | b'\n' | b';' | b'|') | Token::End => quotes == 0,
            _ => false,
        };
        // Only beside semicolons is `1.250` more likely to be thousands than a fraction.
        let is_fraction = three_decimals(spelling) == Some(b'.') && self.separators != b";";
        let is_sure = reader.decimal_comma.is_some();
        let is_allowed =
            (is_sure || !is_fraction) && (quotes == 1 || !self.separators.contains(&b','));
        let is_dressed = is_whole && is_allowed && rest.len() < undressed;
        is_dressed.then(|| (token::next(&plain).0, spelling.len() + 2 * quotes))
    }
}

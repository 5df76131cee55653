//! The marks that programs and languages put in and around a table. A new notation goes here.
//!
//! In a pattern, `#` stands for a number, and `*` for a name or an option inside brackets.

use crate::token::Token;

const SPACE: Token = Token::Mark(b' ');
const NEXT_CELL: Token = Token::Mark(b'|');
const NEXT_ROW: Token = Token::Mark(b'\n');

pub(super) struct Notation {
    /// What starts a table that has an end mark, and so may stand amid other text.
    pub(super) opener: &'static str,
    /// Whether it may have titles, a header and an index.
    pub(super) labelled: bool,
    /// Patterns, and the tokens that they stand for. The first that matches counts.
    marks: &'static [(Token, &'static [&'static str])],
}

const EVERYWHERE: &[(Token, &[&str])] = &[
    // The knight and the princess, and the names that R gives to rows, columns and a vector.
    (SPACE, &["(K)", "(P)", "[#,]", "[1] "]),
    (Token::Rule, &["[,#]"]),
    (Token::Word, &["(#)", "Unnamed: #"]),
    (NEXT_CELL, &["│", "┆"]),
];

pub(super) const PLAIN: Notation = Notation { opener: "", labelled: true, marks: &[] };
/// For `--format rows`, which makes one dungeon of a list on each line.
pub(super) const LISTS: Notation = Notation { marks: &[(SPACE, &["[", "]", "{", "}"])], ..PLAIN };

/// MATLAB, Octave and Julia. In Julia `;;` starts a column, so it must not pass for two rows' ends.
const MATLAB: Notation = Notation {
    opener: "[",
    labelled: false,
    marks: &[
        (Token::End, &["]", ";;]"]),
        (Token::Word, &[";;"]),
        (NEXT_ROW, &[";"]),
        (SPACE, &["\t", "...\n", "...\r\n"]),
        (Token::Comment, &["%"]),
    ],
};

const LATEX_MATRIX: Notation = Notation {
    opener: r"\begin",
    labelled: false,
    marks: &[
        (Token::End, &[r"\end{*}"]),
        (NEXT_CELL, &["&"]),
        (NEXT_ROW, &[r"\\[*]", r"\\", r"\cr"]),
        (SPACE, &["\n", "\r", "\t", "$", "{}"]),
        (SPACE, &[r"\hline", r"\toprule", r"\midrule", r"\bottomrule"]),
        (Token::Comment, &["%"]),
    ],
};
const LATEX_TABLE: Notation = Notation { labelled: true, ..LATEX_MATRIX };

impl Notation {
    /// The notation that starts at a bracket, and the length of its start.
    pub(super) fn opening(before: &[u8], ahead: &[u8]) -> Option<(&'static Self, usize)> {
        if !before.ends_with(br"\begin") {
            return is_matlab(before, ahead).then_some((&MATLAB, 1));
        }
        let matrix = length_of(&["{*matrix}"], ahead).map(|length| (&LATEX_MATRIX, length));
        matrix.or(length_of(&["{array}{*}", "{tabular}{*}"], ahead).map(|it| (&LATEX_TABLE, it)))
    }

    /// The mark that stands here, and its length.
    pub(super) fn mark(&self, bytes: &[u8]) -> Option<(Token, usize)> {
        bytes.first().filter(|byte| !byte.is_ascii_lowercase() && !byte.is_ascii_digit())?;
        let mut marks = self.marks.iter().chain(EVERYWHERE);
        marks.find_map(|&(token, patterns)| Some((token, length_of(patterns, bytes)?)))
    }
}

/// Whether a list's numbers are in rows, which end with `;` or with their lines.
fn is_matlab(before: &[u8], ahead: &[u8]) -> bool {
    let [b'[', inside @ ..] = ahead else { return false };
    let inside = inside.split(|byte| !b"0123456789+-.e,; \t\r\n".contains(byte)).next();
    let inside = String::from_utf8_lossy(inside.unwrap_or_default());
    let rows: Vec<_> = inside.split([';', '\r', '\n']).filter(|it| !it.trim().is_empty()).collect();
    let width = |row: &str| row.split([',', ' ', '\t']).filter(|it| !it.is_empty()).count();
    let line = before.rsplit(|byte| b"\r\n".contains(byte)).next().unwrap_or_default();
    let words = line.split(|byte| b" =>".contains(byte)).filter(|it| !it.is_empty()).count();
    match rows[..] {
        [] | [_] => false,
        // `let row = [0; 3]` is Rust, and `from [-9; 9]` is a range.
        [first, _] if width(first) == 1 => {
            inside.contains(';') && (words == 0 || words == 1 && line.contains(&b'='))
        }
        _ if inside.contains(';') => true,
        // A flat list may be wrapped after a comma, or by numpy when the line is full.
        [first, ..] => {
            let is_row = |row: &&str| width(row) > 1 && row.trim().trim_matches(',') == row.trim();
            first.len() < 56 && rows.iter().all(is_row)
        }
    }
}

fn length_of(patterns: &[&str], bytes: &[u8]) -> Option<usize> {
    patterns.iter().find_map(|pattern| matched(pattern.as_bytes(), bytes))
}

fn matched(pattern: &[u8], bytes: &[u8]) -> Option<usize> {
    let Some((&first, rest)) = pattern.split_first() else { return Some(0) };
    let run = |fits: fn(&&u8) -> bool| bytes.iter().take(200).take_while(fits).count();
    let mut lengths = match first {
        b'#' => 1..=run(|byte| byte.is_ascii_digit() || **byte == b'.'),
        b'*' => 0..=run(|byte| !b"[]{}\r\n".contains(byte)),
        _ if bytes.first() == Some(&first) => 1..=1,
        _ => return None,
    };
    lengths.find_map(|length| Some(length + matched(rest, &bytes[length..])?))
}

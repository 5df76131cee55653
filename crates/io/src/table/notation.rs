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
    (NEXT_CELL, &["│", "┆", "&"]),
    (NEXT_ROW, &[r"\\[*]", r"\\", r"\cr"]),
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
        (SPACE, &["\n", "\r", "\t", "$", "{}"]),
        (SPACE, &[r"\hline", r"\toprule", r"\midrule", r"\bottomrule"]),
        (Token::Comment, &["%"]),
    ],
};
const LATEX_TABLE: Notation = Notation { labelled: true, ..LATEX_MATRIX };

impl Notation {
    /// The notation that starts at a bracket, and the length of its start.
    pub(super) fn opening(before: &[u8], ahead: &[u8]) -> Option<(&'static Self, usize)> {
        let name = length_of(&["{*}"], ahead).filter(|_| before.ends_with(br"\begin"));
        let (notation, starts): (_, &[_]) = match ahead {
            [b'[', inside @ ..] if is_matlab(before, inside) => (&MATLAB, &["["]),
            _ if ahead[..name?].ends_with(b"matrix}") => (&LATEX_MATRIX, &["{*}"]),
            _ if ahead[..name?].ends_with(b"matrix*}") => (&LATEX_MATRIX, &["{*}[*]", "{*}"]),
            _ => (&LATEX_TABLE, &["{array}{*}", "{tabular}{*}"]),
        };
        Some((notation, length_of(starts, ahead)?))
    }

    /// The mark that stands here, and its length.
    pub(super) fn mark(&self, bytes: &[u8]) -> Option<(Token, usize)> {
        let mut marks = self.marks.iter().chain(EVERYWHERE);
        marks.find_map(|&(token, patterns)| Some((token, length_of(patterns, bytes)?)))
    }
}

/// Whether a list's numbers are in rows, which end with `;` or with their lines.
fn is_matlab(before: &[u8], inside: &[u8]) -> bool {
    let inside = inside.split(|byte| !"0123456789+-−.e,;% \t\r\n".as_bytes().contains(byte)).next();
    let inside = String::from_utf8_lossy(inside.unwrap_or_default());
    let rows: Vec<_> = inside.split([';', '\r', '\n']).filter(|it| !it.trim().is_empty()).collect();
    let width = |row: &str| row.split([',', ' ', '\t']).filter(|it| !it.is_empty()).count();
    let line = before.rsplit(|byte| b"\r\n>".contains(byte)).next().unwrap_or_default();
    let name = line.trim_ascii().strip_suffix(b"=").map(<[u8]>::trim_ascii);
    let is_alone = name.map_or(line.trim_ascii().is_empty(), |name| !name.contains(&b' '));
    match rows[..] {
        [] => false,
        [first] => first.contains(" %"),
        // `let row = [0; 3]` is Rust, and `from [-9; 9]` is a range.
        [first, _] if width(first) == 1 => inside.contains(';') && is_alone,
        _ if inside.contains([';', '%']) => true,
        // A flat list may be wrapped after a comma, or by numpy when the line is full.
        [first, ..] => {
            let is_row = |row: &&str| width(row) > 1 && row.trim().trim_matches(',') == row.trim();
            first.len() < 56 && rows.iter().all(is_row)
        }
    }
}

/// The length of the first of the patterns that stands here.
fn length_of(patterns: &[&str], bytes: &[u8]) -> Option<usize> {
    let step = |at: usize, wanted| {
        let run = |fits: fn(&&u8) -> bool| bytes[at..].iter().take(200).take_while(fits).count();
        match wanted {
            b'#' => run(|it| b"0123456789.".contains(it)).checked_sub(1).map(|it| at + it + 1),
            b'*' => Some(at + run(|it| !b"]}\r\n".contains(it))),
            _ => (bytes.get(at) == Some(&wanted)).then_some(at + 1),
        }
    };
    patterns.iter().find_map(|pattern| pattern.bytes().try_fold(0, step))
}

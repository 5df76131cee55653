//! One line of a table, as the first stage hands it on. Its rooms are kept with all the others.

use crate::place::Place;
use crate::text::Text;
use crate::{Cause, ReadError, number, token};

#[derive(Default)]
pub(super) struct Line {
    /// How many numbers and words it has, and the mark between the first two, or 0.
    pub(super) width: usize,
    pub(super) separator: u8,
    /// What stands before the first of them, and after the last.
    pub(super) before: Gap,
    pub(super) after: Gap,
    /// The first byte of the first of them, and its place if it is a word or no row is above it.
    pub(super) first_byte: u8,
    pub(super) start: Option<Place>,
    /// How many of its rooms have quotes that they do not need, a point, or the marks of a dialect.
    pub(super) quoted: usize,
    pub(super) floats: usize,
    pub(super) dressed: usize,
    /// How many have a point or a comma, and how many of those are like `1.000` or `1,000`.
    pub(super) marked: usize,
    pub(super) round: usize,
    /// Whether a plus sign or padding shows that the second does not go on from the first.
    pub(super) is_parted: bool,
    /// Whether it has separators or quotes, which judges never use.
    pub(super) punctuated: bool,
    pub(super) doubt: Option<ReadError>,
    /// What it is, if its width is 0.
    pub(super) filler: Filler,
    /// Its numbers and words, unless all are rooms.
    pub(super) words: Vec<Word>,
    /// Its first word that is no room, or else the first fault in how its cells are separated.
    pub(super) flaw: Option<ReadError>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Filler {
    #[default]
    Blank,
    EmptyCells,
    Rule,
    Comment,
}

pub(super) struct Word {
    pub(super) spelling: Vec<u8>,
    pub(super) is_number: bool,
    pub(super) after_space: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Gap {
    /// The strongest mark: a comma, semicolon or pipe, else a tab, else a space, else 0.
    pub(super) mark: u8,
    /// How many are as strong as that. Spaces do not count.
    pub(super) separators: usize,
}

impl Gap {
    pub(super) fn add(&mut self, mark: u8) {
        let strength = |mark| b"\0 \t".iter().position(|&it| it == mark).unwrap_or(3);
        if strength(mark) > strength(self.mark) {
            *self = Self { mark, separators: 0 };
        }
        self.separators += usize::from(mark != b' ' && strength(mark) == strength(self.mark));
    }
}

impl Line {
    /// Notes how the room in the next `length` bytes is spelt.
    pub(super) fn note(&mut self, text: &Text, length: usize) {
        let (behind, ahead) = text.around();
        let (is_quoted, spelling) = (ahead[0] == b'"', token::unquoted(&ahead[..length]));
        let (has_point, has_comma) = (spelling.contains(&b'.'), spelling.contains(&b','));
        self.punctuated |= is_quoted;
        self.is_parted |=
            ahead[0] == b'+' || self.width == 2 && matches!(behind, [.., b',' | b' ', b' ']);
        self.quoted += usize::from(is_quoted && !has_comma);
        self.floats += usize::from(has_point);
        self.marked += usize::from(has_point || has_comma);
        self.round +=
            usize::from(spelling.ends_with(b"000") && number::three_decimals(spelling).is_some());
        if self.doubt.is_none() && number::may_be_split(behind, spelling) {
            self.doubt = Some(text.fault(Cause::SPLIT, length));
        }
    }

    /// Its cells without their quotes. A space ends a cell only if it is the `separator`.
    pub(super) fn cells(&self, separator: u8) -> Vec<String> {
        let text =
            |word: &Word| String::from_utf8_lossy(token::unquoted(&word.spelling)).into_owned();
        let cells = self.words.chunk_by(|_, next| next.after_space && separator != b' ');
        cells.map(|cell| cell.iter().map(text).collect::<Vec<_>>().join(" ")).collect()
    }

    /// Whether its first cell alone is quoted, which is how R writes the name of a row.
    pub(super) fn has_quoted_label(&self) -> bool {
        self.first_byte == b'"' && self.quoted == 1 && self.width > 1
    }

    /// Whether it starts one cell to the right of `row`, as a header does beside an index.
    pub(super) fn leaves_a_corner(&self, row: &Self) -> bool {
        let indented = self.before.mark == b' ' && row.before.mark == 0 && row.separator == b' ';
        indented || self.before.separators == row.before.separators + 1 || row.has_quoted_label()
    }
}

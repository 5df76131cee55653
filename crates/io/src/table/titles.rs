//! Telling a title from a row with a typo, which must never be passed over.

use super::block::Block;
use super::line::{Line, Word};
use crate::number::{self, starts_like_a_number};
use crate::{Cause, ReadError, token};

/// What programs and people write where a number is missing.
const MISSING: &str = "nan na n/a null none inf true false ref div/0 value name? num";

/// The names that pandas gives to an index when it makes a column of it.
pub(super) fn names_an_index(name: &str) -> bool {
    name == "index" || name == "level_0" || name.starts_with("Unnamed: ")
}

fn is_missing(word: &Word) -> bool {
    let word = String::from_utf8_lossy(&word.spelling);
    let word = word.trim_matches(|it| "\"#<>!+-".contains(it)).trim_start_matches("np.");
    MISSING.split(' ').any(|it| it.eq_ignore_ascii_case(word))
}

fn is_numeric(word: &Word) -> bool {
    word.is_number || starts_like_a_number(&word.spelling)
}

/// Whether a line of words is a row, whatever comes below it.
pub(super) fn is_mostly_numbers(line: &Line) -> bool {
    let numbers = line.words.iter().filter(|word| word.is_number).count();
    // MATLAB prints `1.0e+03 *` above numbers that it has scaled down.
    let scales = line.words.last().is_some_and(|word| word.spelling == b"*");
    let has_cells = line.width > 2 || line.cells(0).len() > 1 || scales;
    is_numeric(&line.words[0]) && 2 * numbers >= line.width && has_cells
        || line.words.iter().all(is_numeric)
}

/// Whether a line of words was meant as a row like the one below it.
pub(super) fn is_like(line: &Line, row: &Line) -> bool {
    let words = || line.words.iter();
    let lettered = words().any(|word| !word.is_number && token::has_letter(&word.spelling));
    let figures = words().filter(|word| word.spelling.iter().any(u8::is_ascii_digit)).count();
    let after_label = words().rev().take_while(|word| word.is_number).count() >= row.width;
    let cells = line.cells(row.separator);
    let has_number = cells.iter().any(|cell| number::value(cell.as_bytes()).is_some());
    let is_as_wide = row.width > 1 && cells.len() == row.width;
    let is_row = row.width > 1 && after_label || is_as_wide && has_number;
    let has_no_name = words().all(|word| is_missing(word) || !token::has_letter(&word.spelling));
    is_row && !names_an_index(&cells[0])
        || !lettered && figures >= row.width
        || has_no_name && (is_as_wide || words().any(is_missing))
}

/// Whether a line of words was meant as a row, in a text that has no other.
pub(super) fn is_likely_a_row(line: &Line) -> bool {
    let has_number = line.words.iter().any(|word| word.is_number);
    is_numeric(&line.words[0]) || has_number && line.separator != b' '
}

/// Why the last line above the rows suggests that rooms are missing.
pub(super) fn doubt(block: &Block) -> Option<ReadError> {
    // Inside a box, such lines give the types of the columns.
    let row = Some(&block.top[block.first_row]).filter(|row| row.separator != b'|')?;
    if row.floats > 0 && [row.before.mark, row.after.mark].contains(&b',') {
        return Some(Cause::Doubt("a column is empty; are its rooms missing?").into());
    }
    let (header, above) = block.titles.split_last()?;
    let (names, cells) = (header.cells(row.separator), header.cells(0).len());
    let has_empty_side = row.before.separators + row.after.separators > 0;
    let is_repeated = names.iter().all(|name| *name == names[0] && !name.starts_with('<'));
    let is_second = above.last().is_some_and(|it| it.width == cells && it.cells(0).len() == cells);
    let why = if cells > row.width && (cells == header.width || has_empty_side) {
        "this header is wider than the rows; is a column missing?"
    } else if row.width > 1 && names.len() == row.width && (is_repeated || is_second && cells > 1) {
        "this line is as wide as the rows, but has no rooms; are they missing?"
    } else {
        return None;
    };
    Some(Cause::Doubt(why).at(header.start.clone()))
}

/// The error for a line of words that is no title.
pub(super) fn complaint(line: &mut Line) -> ReadError {
    let flaw = line.flaw.take().expect("a word is a flaw");
    let is_labelled = line.width > 1 && line.words[1..].iter().all(|word| word.is_number);
    match flaw.cause() {
        Cause::NotANumber(word) if is_labelled && !is_numeric(&line.words[0]) => {
            Cause::Label(word.clone()).at(line.start.take())
        }
        _ => flaw,
    }
}

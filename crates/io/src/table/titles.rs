//! Telling a title from a row with a typo, which must never be passed over.

use super::line::{Line, Word};
use crate::ReadError;
use crate::number::starts_like_a_number;
use crate::token;

/// The names that pandas gives to an index when it makes a column of it.
pub(super) fn names_an_index(cell: &[Word]) -> bool {
    let name = if let [word] = cell { token::unquoted(&word.spelling) } else { &[] };
    name == b"index" || name == b"level_0" || name.starts_with(b"Unnamed: ")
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
    let has_number = cells.iter().any(|cell| matches!(cell, [word] if word.is_number));
    let is_row = row.width > 1 && (after_label || has_number && cells.len() == row.width);
    is_row && !names_an_index(cells[0]) || !lettered && figures >= row.width
}

/// Whether a line of words was meant as a row, in a text that has no other.
pub(super) fn is_likely_a_row(line: &Line) -> bool {
    let has_number = line.words.iter().any(|word| word.is_number);
    is_numeric(&line.words[0]) || has_number && line.separator != b' '
}

/// The error for a line of words that is no title.
pub(super) fn complaint(line: &mut Line) -> ReadError {
    let flaw = line.flaw.take().expect("a word is a flaw");
    let is_labelled = line.width > 1 && line.words[1..].iter().all(|word| word.is_number);
    if is_labelled && !is_numeric(&line.words[0]) { flaw.before_a_row() } else { flaw }
}

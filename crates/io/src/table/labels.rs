//! The third stage: taking off the numbers that label rows and columns. What is surely a label is
//! dropped, and what only may be one is kept, with a doubt.

use dungeon_core::Dungeon;

use super::block::{Block, counts};
use super::dialect::may_be_one_column;
use super::titles::names_an_index;
use crate::token::unquoted;
use crate::{Cause, Doubt, Result};

/// The block without its labels, if its notation is `labelled`.
pub(super) fn take_off(block: &mut Block, labelled: bool) -> Result<Dungeon> {
    let (mut numbers, is_numbered) = (std::mem::take(&mut block.numbers), block.first_row == 1);
    let (row, header) = (&block.top[block.first_row], block.titles.last().filter(|_| !is_numbered));
    let (width, names) = (row.width, header.map(|it| it.cells(row.separator)).unwrap_or_default());
    if !labelled {
        return Ok(Dungeon::new(block.height, width, numbers)?);
    }
    // If only a title was skipped, the header that the user meant is still there.
    let skipped_title = block.skipped.as_ref().map(|it| ![0, width].contains(&it.cells(0).len()));
    let from = counts(numbers[..width].iter()).filter(|_| block.height.min(width) > 1);
    let is_counting = from.is_some_and(|from| from == 0 || block.ruled_off);
    let has_corner = header.is_some_and(|header| header.leaves_a_corner(row));
    if is_numbered || skipped_title == Some(true) && is_counting && !has_corner {
        numbers.drain(..block.top[0].width);
    }

    let is_counted = counts(numbers.iter().step_by(width)).is_some();
    // R leaves no gap for the corner, but calls the first column `V1` or `X1`.
    let is_from_r = || is_counted && matches!(unquoted(&names[0][0].spelling), b"V1" | b"X1");
    let is_short = header.is_some() && names.len() + 1 == width;
    let unnamed = usize::from(is_numbered || is_short && (has_corner || is_from_r()));
    if unnamed == 1 && !is_counted {
        return Err(Cause::StrangeIndex.at(block.top[0].start.take()));
    }
    let has_names = names.len() + unnamed == width;
    let by_name = names.iter().take_while(|name| has_names && names_an_index(name)).count();
    let index = (unnamed + by_name).min(width - 1);
    if index > 0 {
        let mut columns = (0..width).cycle();
        numbers.retain(|_| columns.next() >= Some(index));
    }

    let dungeon = Dungeon::new(numbers.len() / (width - index), width - index, numbers)?;
    let is_headed = has_names || skipped_title == Some(false);
    let lacks_name = index == 0 && (2..width).contains(&names.len());
    let is_pair = (width, row.quoted, index) == (2, 0, 0) && !has_names;
    let mut doubt = |doubt, applies: bool| block.doubts.extend(applies.then_some(doubt));
    doubt(Doubt::Header, index == 0 && may_have_header(&dungeon, is_headed, block.punctuated));
    doubt(Doubt::Index, !is_numbered && may_have_index(&dungeon, header.is_some(), lacks_name));
    doubt(Doubt::Index, index == 0 && row.has_quoted_label());
    doubt(Doubt::EmptyColumn, header.is_some_and(|header| header.cells(0).len() > width));
    doubt(Doubt::EmptyColumn, row.floats > 0 && [row.before.mark, row.after.mark].contains(&b','));
    doubt(Doubt::Split, is_pair && may_be_one_column(dungeon.rooms(), row.separator));
    Ok(dungeon)
}

/// Whether the first row counts the columns, or is a size where no judge's format could be.
fn may_have_header(dungeon: &Dungeon, is_headed: bool, punctuated: bool) -> bool {
    let (rows, cols, first) = (dungeon.rows(), dungeon.cols(), dungeon.row(0));
    let high = usize::try_from(first[0]).unwrap_or(0);
    let is_size = first[1..] == [2] && rows > 1 && (rows - 1..=rows).contains(&high);
    let from = counts(first.iter()).filter(|_| rows.min(cols) > 1);
    // 1, 2, 3 above 4, 5, 6 is only an example.
    let is_example = from == Some(1) && counts(dungeon.rooms()[..2 * cols].iter()).is_some();
    !is_example && (from == Some(0) || !is_headed && (from.is_some() || is_size && punctuated))
}

/// Whether the first column counts the rows, or at least rises while it `lacks_name`.
fn may_have_index(dungeon: &Dungeon, has_header: bool, lacks_name: bool) -> bool {
    let column = || dungeon.rooms().iter().step_by(dungeon.cols());
    let is_telling = dungeon.rows().min(dungeon.cols()) > 1 && (dungeon.area() > 4 || has_header);
    let rises = || dungeon.rows() > 2 && dungeon.rooms()[0] >= 0 && column().is_sorted();
    is_telling && (counts(column()).is_some() || lacks_name && rises())
}

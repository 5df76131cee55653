//! The third stage: taking off the numbers that surely label rows and columns, and those that the
//! user says do.

use std::mem::take;

use dungeon_core::Dungeon;

use super::block::{Block, counts};
use super::edges::Table;
use super::titles::names_an_index;
use crate::{Format, Result};

/// The rows as one table, or as several if the format is `blocks`.
pub(super) fn tables(block: &mut Block) -> Result<Vec<Table>> {
    let is_divided = block.reader.format == Some(Format::Blocks);
    let (mut numbers, mut end, mut tables) = (take(&mut block.numbers), block.height, Vec::new());
    for start in block.gaps.divisions().rev().filter(|_| is_divided) {
        tables.push(take_off(block, end - start.row, numbers.split_off(start.at), false)?);
        end = start.row;
    }
    numbers.drain(..block.first_row * block.top[0].width);
    tables.push(take_off(block, end - block.first_row, numbers, true)?);
    tables.reverse();
    Ok(tables)
}

fn take_off(block: &Block, rows: usize, numbers: Vec<i32>, is_first: bool) -> Result<Table> {
    let grid = Dungeon::new(rows, numbers.len() / rows, numbers)?;
    let mut table = Table { grid, names: Vec::new(), had_index: false };
    if !block.labelled {
        return Ok(table);
    }
    let (reader, row) = (block.reader, &block.top[block.first_row]);
    let header = block.titles.last().or(block.skipped.as_ref()).filter(|_| block.first_row == 0);
    table.names = header.map(|it| it.cells(row.separator)).unwrap_or_default();

    // R leaves no gap for the corner, but calls the first column `V1` or `X1`.
    let is_from_r = table.names.first().is_some_and(|name| name == "V1" || name == "X1");
    let has_corner = is_from_r || header.is_some_and(|header| header.leaves_a_corner(row));
    let is_unnamed = block.first_row == 1 || has_corner && table.names.len() + 1 == row.width;
    if is_unnamed && counts(table.grid.rooms().iter().step_by(table.grid.cols())).is_some() {
        drop_column(&mut table, 0)?;
    }
    while table.is_named() && table.names.len() > 1 && names_an_index(&table.names[0]) {
        drop_column(&mut table, 0)?;
    }

    // A flag drops what has not been dropped without it, or is still in doubt.
    let skipped_words = block.skipped.as_ref().is_some_and(|line| !line.words.is_empty());
    if reader.skip_header && (!is_first || skipped_words && table.may_have_header(block)) {
        drop_row(&mut table, 0)?;
    }
    if reader.skip_index && (!table.had_index || table.may_have_index(block)) {
        drop_column(&mut table, 0)?;
    }
    if reader.skip_footer {
        let last = table.grid.rows() - 1;
        drop_row(&mut table, last)?;
    }
    if reader.skip_last_column {
        let last = table.grid.cols() - 1;
        drop_column(&mut table, last)?;
    }
    Ok(table)
}

fn drop_row(Table { grid, .. }: &mut Table, row: usize) -> Result<()> {
    let (above, rest) = grid.rooms().split_at(row * grid.cols());
    *grid = Dungeon::new(grid.rows() - 1, grid.cols(), [above, &rest[grid.cols()..]].concat())?;
    Ok(())
}

fn drop_column(table: &mut Table, col: usize) -> Result<()> {
    if table.is_named() {
        table.names.remove(col);
    }
    let (rows, cols) = (table.grid.rows(), table.grid.cols());
    let kept =
        table.grid.rooms().chunks(cols).flat_map(|row| row[..col].iter().chain(&row[col + 1..]));
    table.grid = Dungeon::new(rows, cols - 1, kept.copied().collect())?;
    table.had_index |= col == 0;
    Ok(())
}

//! The third stage: taking off the edges of a table that hold no rooms, and suspecting others.

use std::ops::Range;

use dungeon_core::{Dungeon, Health};

use super::block::{Block, counts};
use super::titles::names_an_index;
use crate::{Format, Result};

/// Words that name a column of something other than rooms.
const NOT_ROOMS: &str = "id idx index key no nr number row label total sum";

/// A grid, and the names above it: the cells of a header, or the words of a title.
pub(super) struct Table<'a> {
    block: &'a Block,
    pub(super) grid: Dungeon,
    pub(super) names: Vec<String>,
    /// Whether an index has been dropped, which shows that the header is known too.
    had_index: bool,
}

/// The block's `numbers` as one table, or as several if the format is `blocks`.
pub(super) fn tables(block: &Block, mut numbers: Vec<i32>) -> Result<Vec<Table<'_>>> {
    let is_divided = block.reader.format == Some(Format::Blocks);
    let (mut end, mut tables) = (block.height, Vec::new());
    for start in block.gaps.divisions().rev().filter(|_| is_divided) {
        tables.push(Table::new(block, end - start.row, numbers.split_off(start.at), false)?);
        end = start.row;
    }
    numbers.drain(..block.first_row * block.top[0].width);
    tables.push(Table::new(block, end - block.first_row, numbers, true)?);
    tables.reverse();
    Ok(tables)
}

impl<'a> Table<'a> {
    /// Takes off the numbers that surely label rows and columns, and those that the user says do.
    fn new(block: &'a Block, rows: usize, numbers: Vec<i32>, is_first: bool) -> Result<Self> {
        let (reader, row) = (block.reader, &block.top[block.first_row]);
        let grid = Dungeon::new(rows, numbers.len() / rows, numbers)?;
        let header =
            block.titles.last().or(block.skipped.as_ref()).filter(|_| block.first_row == 0);
        let names = header.map(|it| it.cells(row.separator)).unwrap_or_default();
        let mut table = Self { block, grid, names, had_index: false };
        if !block.labelled {
            return Ok(table);
        }

        // R leaves no gap for the corner, but calls the first column `V1` or `X1`.
        let is_from_r = table.names.first().is_some_and(|name| name == "V1" || name == "X1");
        let has_corner = is_from_r || header.is_some_and(|header| header.leaves_a_corner(row));
        let is_unnamed = block.first_row == 1 || has_corner && table.names.len() + 1 == row.width;
        if is_unnamed && counts(table.first_column()).is_some() {
            table.keep(0..rows, 1..table.grid.cols())?;
        }
        if table.is_named() {
            let before_last = &table.names[..table.grid.cols() - 1];
            let indexes = before_last.iter().take_while(|name| names_an_index(name)).count();
            table.keep(0..rows, indexes..table.grid.cols())?;
        }

        // A flag drops what has not been dropped without it, or is still in doubt.
        let skipped_words = block.skipped.as_ref().is_some_and(|line| !line.words.is_empty());
        if reader.skip_header && (!is_first || skipped_words && table.may_have_header()) {
            table.keep(1..rows, 0..table.grid.cols())?;
        }
        let left = usize::from(reader.skip_index && (!table.had_index || table.may_have_index()));
        let right = table.grid.cols() - usize::from(reader.skip_last_column);
        table.keep(0..table.grid.rows() - usize::from(reader.skip_footer), left..right)?;
        Ok(table)
    }

    fn keep(&mut self, rows: Range<usize>, cols: Range<usize>) -> Result<()> {
        if rows.len() * cols.len() < self.grid.rooms().len() {
            let (grid, is_named) = (&self.grid, self.is_named());
            self.grid = Dungeon::from_rows(rows.filter_map(|row| grid.row(row).get(cols.clone())))?;
            self.had_index |= cols.start > 0;
            if is_named {
                self.names = self.names[cols].into();
            }
        }
        Ok(())
    }

    fn first_column(&self) -> impl Iterator<Item = &i32> {
        self.grid.rooms().iter().step_by(self.grid.cols())
    }

    pub(super) fn may_have_header(&self) -> bool {
        let (block, top, line) = (self.block, self.grid.row(0), &self.block.top[0]);
        let Some(next) = block.top.get(1).filter(|_| top.len() > 1) else { return false };
        // A title may have as many words, or commas, as there are columns.
        let is_terse = line.separator != b' ' && !self.names.concat().contains(' ');
        let is_named = self.is_named() && (is_terse || is_series(&self.names));
        let high = usize::try_from(top[0]).unwrap_or(0);
        let is_size =
            block.punctuated && top[1..] == [2] && (high..=high + 1).contains(&block.height);
        let is_spelt_apart = line.floats == 0 && next.floats == next.width
            || line.quoted == line.width && next.first_byte != b'"';
        let has_corner = top[0] == 0 && counts(top[1..].iter()).is_some() && top.len() > 3;
        !is_named
            && !self.had_index
            && (self.are_labels(top) || has_corner || is_size || is_spelt_apart)
    }

    pub(super) fn may_have_index(&self) -> bool {
        let (block, grid, row) = (self.block, &self.grid, &self.block.top[self.block.first_row]);
        // An index may start again in each dungeon.
        let height = block.gaps.divisions().next().map_or(grid.rows(), |it| it.row.max(2));
        let left: Vec<_> = self.first_column().take(height).copied().collect();
        let has_corner =
            row.separator != b' ' && block.titles.last().is_some_and(|it| it.leaves_a_corner(row));
        let is_short =
            self.names.len() + 1 == grid.cols() && (has_corner || is_series(&self.names));
        let lacks_name = is_short || block.first_row == 1 || row.has_quoted_label();
        let is_labelled =
            lacks_name || (grid.area() > 4 || self.is_named()) && self.are_labels(&left);
        grid.cols() > 1 && (self.stands_out(0) || is_labelled && !self.had_index)
    }

    pub(super) fn may_have_footer(&self) -> bool {
        are_totals(self.grid.cols(), self.grid.rows(), |col, row| self.grid.room(row, col))
    }

    pub(super) fn may_have_last_column(&self) -> bool {
        self.stands_out(self.grid.cols() - 1)
            || are_totals(self.grid.rows(), self.grid.cols(), |row, col| self.grid.room(row, col))
    }

    /// Whether two columns could be one, of numbers such as `-1,200`, `-1 200` or `-2,0`.
    pub(super) fn may_be_one_column(&self) -> bool {
        let (block, row, rooms) = (self.block, &self.block.top[0], self.grid.rooms());
        let is_plain = block.labelled && block.dressed + row.quoted == 0 && !row.is_parted;
        if row.width != 2 || !is_plain || self.is_named() || self.had_index {
            return false;
        }
        let rows = || rooms.as_chunks().0.iter();
        let is_grouped = rows().all(|&row| matches!(row, [-999..=-1 | 1..=999, 100..=999]));
        let is_decimal = rows().all(|&[_, right]| right == 0) && rooms.iter().any(|&it| it != 0);
        is_grouped && row.separator == b' ' || (is_grouped || is_decimal) && row.separator == b','
    }

    fn is_named(&self) -> bool {
        self.names.len() == self.grid.cols()
    }

    /// Whether the name of the first or the last column is of another kind than the rest.
    fn stands_out(&self, col: usize) -> bool {
        if !self.is_named() || self.names.len() == 1 || is_series(&self.names) {
            return false;
        }
        let mut others = self.names.clone();
        let name = others.remove(col).replace("Id", " id").replace("ID", " id").to_lowercase();
        let is_known = |word| NOT_ROOMS.split(' ').any(|known| known == word);
        is_series(&others) || name.split(|it: char| !it.is_alphabetic()).any(is_known)
    }

    /// Whether numbers rise as labels do, for long enough to be no accident.
    fn are_labels(&self, numbers: &[i32]) -> bool {
        let (rooms, cols) = (self.grid.rooms(), self.grid.cols());
        let mut inner = rooms.chunks(cols).skip(1).flat_map(|row| &row[1..]);
        let two_rows = rooms.get(..2 * cols);
        match *numbers {
            [0, 1, ..] if rises_by(numbers, 1) => true,
            // 1, 2, 3 above 4, 5, 6 is only an example.
            _ if two_rows.is_some_and(|it| rises_by(it, it[1].wrapping_sub(it[0]))) => false,
            [1, 2] => true,
            [first @ (0..), _, _, ..] if numbers.is_sorted_by(|before, after| before < after) => {
                let is_long = numbers.len() > 4 && inner.clone().any(|&room| room < 0);
                let is_huge = first >= 100 && inner.all(|room| room / (first / 10) == 0);
                is_long || is_huge || [1, 10, 100].into_iter().any(|step| rises_by(numbers, step))
            }
            _ => false,
        }
    }
}

fn rises_by(numbers: &[i32], step: i32) -> bool {
    numbers.is_sorted_by(|before, &after| before.checked_add(step) == Some(after))
}

/// Whether every line ends with its own sum, and at least two of those are not 0.
fn are_totals(lines: usize, length: usize, room: impl Fn(usize, usize) -> Health) -> bool {
    let last = |line| room(line, length - 1);
    let is_total = |line| (0..length - 1).map(|at| room(line, at)).sum::<Health>() == last(line);
    length > 2 && (0..lines).all(is_total) && (0..lines).filter(|&it| last(it) != 0).count() > 1
}

/// Whether names differ only in their numbers, as `Room 1` and `Room 2` do, or are single letters.
fn is_series(names: &[String]) -> bool {
    let stem = |name: &String| name.replace(|it: char| it.is_ascii_digit(), "");
    let are_letters = names.iter().all(|name| name.chars().count() == 1 && stem(name) != "#");
    names.len() > 1 && (are_letters || names.iter().all(|name| stem(name) == stem(&names[0])))
}

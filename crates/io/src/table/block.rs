//! The second stage: finding the block of numbers under the titles, and what spoils or divides it.

use std::cmp::Ordering::{Equal, Greater, Less};
use std::mem::take;

use dungeon_core::DungeonError::Ragged;

use super::gaps::{Gap, Gaps, Start};
use super::line::{Filler, Line};
use super::notation::Notation;
use super::{sizes, titles};
use crate::text::Text;
use crate::{Cause, Format, ReadError, Reader, Result};

/// The most lines of words above a table. More than that is prose.
const MAX_TITLES: usize = 200;

const EMPTY_ROW: Cause = Cause::Doubt("this row has no rooms; are they missing?");

#[derive(Default)]
pub(super) struct Block {
    pub(super) reader: Reader,
    /// Whether it stands between two marks, and whether it may have titles, a header and an index.
    pub(super) is_matrix: bool,
    pub(super) labelled: bool,
    /// The line that the user called a header, and the other lines above the numbers.
    pub(super) skipped: Option<Line>,
    pub(super) titles: Vec<Line>,
    /// The first two lines of numbers, how many there are in all, and what they hold.
    pub(super) top: Vec<Line>,
    pub(super) height: usize,
    pub(super) numbers: Vec<i32>,
    /// Which of them is the first row: 1 if the line above it only numbers the columns.
    pub(super) first_row: usize,
    /// Whether any is punctuated.
    pub(super) punctuated: bool,
    /// How many numbers needed the dialect, and the separator beside the latest.
    pub(super) dressed: usize,
    pub(super) separator: u8,
    /// The sums of those of the lines.
    marked: usize,
    round: usize,
    pub(super) gaps: Gaps,
    /// How many sizes have had a line to themselves, and where the next is due among the numbers.
    pub(super) sizes: usize,
    pub(super) next_size: usize,
    /// Why the lines are not a grid, and why they may not be this one.
    pub(super) flaw: Option<ReadError>,
    pub(super) doubt: Option<ReadError>,
    /// The width of the latest row, and the gap below it.
    width: usize,
    gap: Gap,
}

impl Block {
    pub(super) fn new(reader: Reader, notation: &Notation) -> Self {
        let is_matrix = !notation.opener.is_empty();
        Self { reader, is_matrix, labelled: notation.labelled, ..Self::default() }
    }

    /// Takes the next line, whose rooms are in `numbers` already. `text` is at its end.
    pub(super) fn add(&mut self, mut line: Line, text: &Text) -> Result<()> {
        self.dressed += line.dressed;
        self.separator = if line.dressed > 0 { line.separator } else { self.separator };
        if line.width == 0 {
            if self.labelled {
                self.gap.add(&line, text);
            }
            return Ok(());
        } else if self.reader.skip_header && self.labelled && self.skipped.is_none() {
            (self.skipped, self.gap) = (Some(line), Gap::default());
            return Ok(());
        } else if !line.words.is_empty() {
            let is_late = self.height > 0 || self.titles.len() == MAX_TITLES || !self.labelled;
            if is_late || titles::is_mostly_numbers(&line) {
                return Err(titles::complaint(&mut line));
            }
            self.titles.push(line);
            self.gap = Gap::default();
            return Ok(());
        }
        let mut titles = self.titles.iter_mut().take_while(|_| self.height < 2);
        if let Some(typo) = titles.find(|title| titles::is_like(title, &line)) {
            let error = titles::complaint(typo);
            // `id,0,1,2` may be a header.
            let is_label = matches!(error.cause(), Cause::Label(_));
            return Err(error.offer(is_label.then(|| self.reader.skip_header(true))));
        }
        let start = Start { row: self.height, at: self.numbers.len() - line.width };
        self.first_row +=
            usize::from(self.height == 1 && self.labelled && self.is_under_numbers(&line));
        if self.flaw.is_none() {
            self.flaw = line.flaw.take().or_else(|| self.compare(&line, text));
        }
        if start.at == self.next_size
            && let Some(length) = sizes::length(&self.numbers[start.at..])
        {
            (self.sizes, self.next_size) = (self.sizes + 1, start.at + length);
        }
        self.end_gap(&line, start);
        self.doubt = self.doubt.take().or(line.doubt.take());
        (self.marked, self.round) = (self.marked + line.marked, self.round + line.round);
        self.punctuated |= line.punctuated;
        (self.height, self.width) = (self.height + 1, line.width);
        self.top.extend((self.height <= 2).then_some(line));
        Ok(())
    }

    /// Whether every number is whole with either decimal mark.
    pub(super) fn fits_both_marks(&self) -> bool {
        // Where commas part the cells, `"1,000"` beside a bare number has no decimal comma.
        let is_mixed = self.separator == b',' && self.dressed < self.height * self.width;
        self.round > 0 && self.round == self.marked && !is_mixed
    }

    pub(super) fn end(&mut self) -> Result<()> {
        let Some(first) = self.top.first() else {
            let typo = self.titles.iter_mut().find(|title| titles::is_likely_a_row(title));
            return Err(typo.map_or(Cause::Nothing.into(), titles::complaint));
        };
        // Spreadsheets leave empty rows under a table, but pandas writes one for missing floats.
        if self.gap.empty_cells > 0 && first.floats > 0 {
            self.doubt.get_or_insert(EMPTY_ROW.at(self.gap.place.take()));
        }
        Ok(())
    }

    /// Whether the first line numbers the columns of the second, which starts with an index. A count
    /// from 1 could more easily be rooms, so it needs more signs of that.
    fn is_under_numbers(&self, second: &Line) -> bool {
        let (header, row) = self.numbers.split_at(self.top[0].width);
        let has_corner = self.top[0].leaves_a_corner(second);
        let fits = |from| match row[0] {
            0 => has_corner || from == 0 || self.gap.strongest >= Filler::Rule,
            1 => has_corner,
            _ => has_corner && from == 0,
        };
        row.len() == header.len() + 1 && counts(header.iter()).is_some_and(fits)
    }

    /// Why a line does not continue the grid.
    fn compare(&mut self, line: &Line, text: &Text) -> Option<ReadError> {
        let first = self.top.get_mut(self.first_row)?;
        let (row, expected, found) = (self.height - self.first_row, self.width, line.width);
        let (usual_start, start) = (first.before.separators, line.before.separators);
        let is_mixed = found.min(first.width) > 1 && line.separator != first.separator;
        let is_apart = self.gap.lines > 0;
        let cause = match found.cmp(&expected) {
            _ if is_mixed => Cause::MixedSeparators,
            Equal if start == usual_start => return None,
            _ if is_apart && self.reader.format == Some(Format::Blocks) && start == usual_start => {
                self.gap.strongest = Filler::Comment;
                return None;
            }
            Equal | Less if start != usual_start || line.after.separators > 0 => Cause::EmptyCell,
            Greater if start < usual_start => return Some(Cause::EmptyCell.at(first.start.take())),
            _ => Ragged { row, expected, found }.into(),
        };
        Some(text.fault(cause, 0).offer(is_apart.then(|| self.reader.format(Format::Blocks))))
    }

    fn end_gap(&mut self, row: &Line, start: Start) {
        let (gap, is_between) = (take(&mut self.gap), self.height > self.first_row);
        if gap.empty_cells > 0 {
            // Spreadsheets leave empty rows under a title, but not under a header.
            let is_spacer =
                self.titles.last().is_some_and(|it| it.cells(row.separator).len() < row.width);
            if is_between || !is_spacer && (row.floats > 0 || gap.empty_cells == row.width) {
                self.doubt.get_or_insert_with(|| EMPTY_ROW.at(gap.place.clone()));
            }
        }
        if is_between {
            self.gaps.add(gap, start, [row.before.mark, row.separator].contains(&b'|'));
        }
    }
}

/// The first of some numbers, if they count up from 0 or 1.
pub(super) fn counts<'a>(mut numbers: impl Iterator<Item = &'a i32>) -> Option<i32> {
    let &from @ (0 | 1) = numbers.next()? else { return None };
    numbers.zip(from + 1..).all(|(&number, count)| number == count).then_some(from)
}

//! The second stage: finding the block of numbers under the titles, and what spoils or divides it.

use std::cmp::Ordering::{Equal, Greater, Less};

use dungeon_core::DungeonError;

use super::line::{Filler, Line};
use super::titles;
use crate::reading::{Doubt, Doubts};
use crate::text::Text;
use crate::{Cause, ReadError, Result};

/// The most lines of words above a table. More than that is prose.
const MAX_TITLES: usize = 200;

#[derive(Default)]
pub(super) struct Block {
    /// The line that the user called a header, and the other lines above the numbers.
    pub(super) skipped: Option<Line>,
    pub(super) titles: Vec<Line>,
    /// The first two lines of numbers, how many there are in all, and what they hold.
    pub(super) top: Vec<Line>,
    pub(super) height: usize,
    pub(super) numbers: Vec<i32>,
    /// Which of them is the first row: 1 if the line above it only numbers the columns.
    pub(super) first_row: usize,
    /// Whether a rule or a comment stands under the first, and whether any is punctuated.
    pub(super) ruled_off: bool,
    pub(super) punctuated: bool,
    /// How many numbers needed the dialect, and the separator beside the latest.
    pub(super) dressed: usize,
    pub(super) separator: u8,
    /// Why the lines are not a grid, and why they may not be this one.
    pub(super) flaw: Option<ReadError>,
    pub(super) doubts: Doubts,
    /// The strongest filler since the latest line, and whether the first rows had one between them.
    filler: Option<Filler>,
    spaced: Option<bool>,
}

impl Block {
    /// Takes the next line, whose rooms are in `numbers` already. `text` is at its end.
    pub(super) fn add(&mut self, mut line: Line, text: &mut Text, labelled: bool) -> Result<()> {
        self.dressed += line.dressed;
        self.separator = if line.dressed > 0 { line.separator } else { self.separator };
        if line.width == 0 {
            // Two rules end one box and start another.
            let is_double = self.filler == Some(Filler::Rule) && line.filler == Filler::Rule;
            let filler = if is_double { Filler::Comment } else { line.filler };
            self.filler = self.filler.max(labelled.then_some(filler));
            return Ok(());
        } else if !line.words.is_empty() {
            let is_late = self.height > 0 || self.titles.len() == MAX_TITLES || !labelled;
            if is_late || titles::is_mostly_numbers(&line) {
                return Err(titles::complaint(&mut line));
            }
            self.titles.push(line);
            self.filler = None;
            return Ok(());
        }
        let mut titles = self.titles.iter_mut().take_while(|_| self.height < 2);
        if let Some(typo) = titles.find(|title| titles::is_like(title, &line)) {
            return Err(titles::complaint(typo));
        }
        self.ruled_off |= self.height == 1 && self.filler >= Some(Filler::Rule);
        self.first_row += usize::from(self.height == 1 && labelled && self.is_under_numbers(&line));
        if self.flaw.is_none() {
            self.flaw = line.flaw.take().or_else(|| self.compare(&line, text));
        }
        self.end_gap(self.height > self.first_row, self.top.first().unwrap_or(&line).floats > 0);
        self.punctuated |= line.punctuated;
        self.doubts.append(&mut line.doubts);
        self.height += 1;
        self.top.extend((self.height <= 2).then_some(line));
        Ok(())
    }

    pub(super) fn end(&mut self) -> Result<()> {
        let Some(first) = self.top.first() else {
            let typo = self.titles.iter_mut().find(|title| titles::is_likely_a_row(title));
            return Err(typo.map_or(Cause::Nothing.into(), titles::complaint));
        };
        if self.separator == b',' && self.dressed < self.numbers.len() {
            // Where commas part the cells, `"1,200"` beside a bare number has no decimal comma.
            self.doubts.remove(&Doubt::Thousands);
        } else if self.separator == 0 && self.dressed > 0 && !self.punctuated {
            self.doubts.insert(Doubt::Joined);
        }
        self.end_gap(false, first.floats > 0);
        Ok(())
    }

    /// Whether the first line numbers the columns of the second, which starts with an index. A count
    /// from 1 could more easily be rooms, so it must also leave its corner empty.
    fn is_under_numbers(&self, second: &Line) -> bool {
        let (header, row) = self.numbers.split_at(self.top[0].width);
        let has_corner = self.top[0].leaves_a_corner(second) && matches!(row[0], 0 | 1);
        let fits = |from| has_corner || row[0] == 0 && (from == 0 || self.ruled_off);
        row.len() == header.len() + 1 && counts(header.iter()).is_some_and(fits)
    }

    /// Why a line does not continue the grid.
    fn compare(&mut self, line: &Line, text: &mut Text) -> Option<ReadError> {
        let first = self.top.get_mut(self.first_row)?;
        let (row, expected, found) = (self.height - self.first_row, first.width, line.width);
        let (usual_start, start) = (first.before.separators, line.before.separators);
        let is_mixed = found.min(expected) > 1 && line.separator != first.separator;
        let cause = match found.cmp(&expected) {
            _ if is_mixed => Cause::MixedSeparators,
            Equal if start == usual_start => return None,
            Equal | Less if start != usual_start || line.after.separators > 0 => Cause::EmptyCell,
            Greater if start < usual_start => return Some(Cause::EmptyCell.at(first.start.take())),
            _ => DungeonError::Ragged { row, expected, found }.into(),
        };
        Some(text.fault(cause, 0))
    }

    /// Weighs the filler just passed, which is either `between` two rows or at an edge of the block.
    fn end_gap(&mut self, between: bool, has_floats: bool) {
        let is_boxed = self.top.iter().any(|row| [row.before.mark, row.separator].contains(&b'|'));
        let doubt = match self.filler.take() {
            // Spreadsheets leave empty rows around a table, but pandas writes one for missing floats.
            Some(Filler::EmptyCells) if between || has_floats => Doubt::EmptyRow,
            _ if !between => return,
            // Markdown needs a rule under its first row.
            Some(Filler::Rule) if is_boxed && self.height == 1 => return,
            Some(Filler::Rule) if !is_boxed => Doubt::Divided,
            Some(Filler::Comment) => Doubt::Divided,
            filler if *self.spaced.get_or_insert(filler.is_some()) == filler.is_some() => return,
            _ => Doubt::Divided,
        };
        self.doubts.insert(doubt);
    }
}

/// The first of some numbers, if they count up from 0 or 1.
pub(super) fn counts<'a>(mut numbers: impl Iterator<Item = &'a i32>) -> Option<i32> {
    let &from @ (0 | 1) = numbers.next()? else { return None };
    numbers.zip(from + 1..).all(|(&number, count)| number == count).then_some(from)
}

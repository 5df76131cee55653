//! The reading `rows`: a row on each line, under any titles and headers.

use dungeon_core::{Dungeon, DungeonError};

use super::line::Line;
use crate::error::{Cause, ReadError};
use crate::reading::Reading;
use crate::text::Text;

/// The most lines of words above a table. More than that is prose.
const MAX_TITLES: usize = 200;

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "they are independent observations")]
pub(super) struct Rows {
    /// The lines of words above the first line of numbers.
    titles: Vec<Line>,
    /// The number of cells in the line that `--skip-header` dropped, if it had words.
    skipped: Option<usize>,
    /// The lines of numbers, and the layout of the latest.
    lines: usize,
    cols: usize,
    leading: usize,
    indented: bool,
    empty_start: Option<ReadError>,
    /// Whether the first of them is 0, 1, 2, ...
    first_counts: bool,
    first_counts_from_one: bool,
    /// Set if the first column must be an index, to the error to give if it does not count.
    index: Option<ReadError>,
    /// Whether the first line of numbers names the columns beside such an index.
    first_is_header: bool,
    /// The gaps between lines of numbers, and whether one has just begun.
    gaps: usize,
    in_gap: bool,
    like_thousands: usize,
    /// Why the lines are not a grid.
    pub(super) flaw: Option<ReadError>,
}

impl Rows {
    pub(super) fn count(&self) -> usize {
        self.lines
    }

    pub(super) fn size(&self) -> (usize, usize) {
        (
            self.lines - usize::from(self.first_is_header),
            self.cols - usize::from(self.index.is_some()),
        )
    }

    pub(super) fn note_blank(&mut self, line: &Line) {
        self.in_gap |= self.lines > 0 && !line.decoration;
        // Ruled off, as in Markdown, a count from 1 looks like a header too.
        self.first_counts |= self.lines == 1 && line.decoration && self.first_counts_from_one;
    }

    pub(super) fn note_skipped(&mut self, line: &Line) {
        self.skipped = line.word.as_ref().map(|_| line.cells);
    }

    /// Takes a line that has words in it as a title, unless it is mostly numbers or comes too late.
    pub(super) fn note_words(&mut self, mut line: Line) -> Result<(), ReadError> {
        let mostly_numbers = line.starts_numeric
            && 2 * line.numbers >= line.tokens
            && (line.tokens > 2 || line.cells > 1)
            || line.numbers + line.near_numbers == line.tokens;
        if (self.lines > 0 || mostly_numbers || self.titles.len() == MAX_TITLES)
            && let Some(word) = line.word.take()
        {
            return Err(word);
        }
        self.titles.push(line);
        Ok(())
    }

    /// Takes a line of rooms. `text` is at its end.
    pub(super) fn add(
        &mut self,
        text: &mut Text,
        line: &mut Line,
        rooms: &[i32],
    ) -> Result<(), ReadError> {
        if self.lines <= 1 {
            self.check_titles(line)?;
        }
        if self.lines == 0 {
            let counts = |from| rooms.iter().copied().eq((from..).take(rooms.len()));
            (self.first_counts, self.first_counts_from_one) = (counts(0), counts(1));
            self.empty_start = line.empty_start.take();
            if self.titles.last().is_some_and(|header| leaves_a_corner(header, line)) {
                self.index = Some(text.fault(Cause::StrangeIndex, 0));
            }
        } else if self.lines == 1 && self.index.is_none() && self.is_under_labels(line, rooms[0]) {
            let cause = if self.has_corner(line) { Cause::StrangeIndex } else { self.ragged(line) };
            self.first_is_header = true;
            self.index = Some(text.fault(cause, 0));
        } else if self.flaw.is_none() && (line.rooms != self.cols || line.leading != self.leading) {
            let filled = line.rooms + line.leading == self.cols + self.leading;
            let empty =
                filled || line.rooms == self.cols || line.rooms < self.cols && line.trailing;
            let cause = if empty { Cause::EmptyCell } else { self.ragged(line) };
            let earlier = self.empty_start.take_if(|_| empty && line.leading < self.leading);
            self.flaw = earlier.or(line.flaw.take()).or_else(|| Some(text.fault(cause, 0)));
        }
        self.flaw = self.flaw.take().or(line.flaw.take());
        (self.lines, self.cols, self.leading) = (self.lines + 1, line.rooms, line.leading);
        self.indented = line.indented;
        self.gaps += usize::from(std::mem::take(&mut self.in_gap));
        self.like_thousands += line.like_thousands;
        Ok(())
    }

    /// Whether the first line numbers the columns of this one, which starts with an index. A count
    /// from 1 could more easily be rooms, so it must also leave its corner empty.
    fn is_under_labels(&self, line: &Line, index: i32) -> bool {
        let corner = self.has_corner(line);
        let counts = self.first_counts || self.first_counts_from_one;
        line.rooms == self.cols + 1
            && (self.first_counts && index == 0 || counts && corner && matches!(index, 0 | 1))
    }

    fn has_corner(&self, second: &Line) -> bool {
        self.leading == second.leading + 1 || self.indented && !second.indented
    }

    fn ragged(&self, line: &Line) -> Cause {
        let row = self.lines - usize::from(self.first_is_header);
        DungeonError::Ragged { row, expected: self.cols, found: line.rooms }.into()
    }

    /// A line as wide as the grid with some numbers in it is a row with a typo, never a title.
    fn check_titles(&mut self, row: &Line) -> Result<(), ReadError> {
        let is_row = |title: &&mut Line| match (row.rooms, row.cells) {
            // Numbers as a spreadsheet may dress them, as in `"1,000"`, `(2)` or `$ 3`.
            (cols, _) if !title.lettered && title.numbers + title.figures >= cols => true,
            (1, _) => title.tokens == 1 && title.starts_numeric,
            // A whole row after a label, as in `Input: -2 -3 3`.
            (cols, _) if title.final_numbers >= cols => true,
            (cols, 1) => title.tokens == cols && title.numbers > 0,
            (cols, _) => title.cells == cols && title.number_cells > 0,
        };
        let typo = self.titles.iter_mut().find(is_row).and_then(|title| title.word.take());
        typo.map_or(Ok(()), Err)
    }

    /// The error for a text with no line of numbers.
    pub(super) fn nothing(mut self) -> ReadError {
        let likely =
            |title: &&mut Line| title.starts_numeric || title.cells > 1 && title.number_cells > 0;
        let typo = self.titles.iter_mut().find(likely).and_then(|title| title.word.take());
        typo.unwrap_or_else(|| Cause::Nothing.into())
    }

    pub(super) fn finish(mut self, mut numbers: Vec<i32>) -> Result<Reading, ReadError> {
        let (mut rows, cols) = self.size();
        let mut warnings = Vec::new();
        if self.first_is_header {
            numbers.drain(..cols);
        }
        let first_column = numbers.iter().step_by(self.cols).copied();
        let counts = |from| first_column.clone().eq((from..).take(rows));
        let (from_zero, numbered) = (counts(0), counts(0) || counts(1));

        if let Some(no_index) = self.index.take() {
            if !numbered {
                return Err(no_index);
            }
            let mut columns = (0..self.cols).cycle();
            numbers.retain(|_| columns.next() != Some(0));
        } else if self.first_counts && cols > 1 && rows > 1 {
            if self.skipped.is_some_and(|cells| cells != cols) {
                numbers.drain(..cols);
                rows -= 1;
            } else {
                warnings.push(
                    "the first row counts the columns, and was read as rooms; if it is a header, as \
                     pandas writes, skip it (--skip-header)",
                );
            }
        } else if cols > 1
            && (from_zero && rows > 2 || numbered && rows > 1 && !self.titles.is_empty())
        {
            warnings.push("the first column counts the rows, and was read as rooms; if it is an index, remove it");
        }
        if self.titles.last().is_some_and(|header| header.cells > self.cols) {
            warnings.push("the header names more columns than the rows have; is a column empty?");
        }
        if self.gaps > 0 && self.gaps + 1 < self.lines {
            warnings.push("blank lines divide the rows, which were read as one dungeon");
        }
        if self.like_thousands > 0 {
            warnings.push("numbers such as 1.000 were read with a decimal point, not as thousands");
        }
        let dungeons = vec![Dungeon::new(rows, cols, numbers)?];
        Ok(Reading { dungeons, warnings: warnings.into_iter().map(String::from).collect() })
    }
}

/// Whether a header of names leaves the first column unnamed, as pandas does for its index.
fn leaves_a_corner(header: &Line, row: &Line) -> bool {
    if row.cells > 1 {
        header.cells + 1 == row.rooms && header.leading == row.leading + 1
    } else {
        header.tokens + 1 == row.rooms && header.indented && !row.indented
    }
}

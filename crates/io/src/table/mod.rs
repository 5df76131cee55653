//! Lines of numbers: tables, and the input of online judges.
//!
//! The numbers are gathered once. Each reading then says whether it fits them, and exactly one must.

mod block;
mod line;
mod sizes;

use block::Rows;
use dungeon_core::Dungeon;
use line::Line;

use crate::error::{Cause, ReadError};
use crate::format::Format;
use crate::reader::Reader;
use crate::reading::Reading;
use crate::text::{HEAD, Text};

/// Why a text is no table, and how many rows had made it look like one.
pub(crate) struct Failure {
    pub(crate) error: ReadError,
    pub(crate) rows: usize,
}

pub(crate) fn read(text: &mut Text, reader: Reader) -> Result<Reading, Failure> {
    let mut table = Table {
        reader,
        numbers: Vec::new(),
        rows: Rows::default(),
        judge: sizes::Header::default(),
    };
    let gathered = table.gather(text);
    let rows = table.rows.count();
    gathered.and_then(|()| table.choose()).map_err(|error| Failure { error, rows })
}

struct Table {
    reader: Reader,
    numbers: Vec<i32>,
    rows: Rows,
    judge: sizes::Header,
}

impl Table {
    fn gather(&mut self, text: &mut Text) -> Result<(), ReadError> {
        let mut rules = line::Rules {
            words_until: text.offset() + HEAD as u64,
            brackets_are_space: self.reader.format == Some(Format::Rows),
            before_rows: true,
            separator: None,
        };
        let mut skip = self.reader.skip_header;
        loop {
            let start = self.numbers.len();
            let mut line = Line::read(text, &mut rules, &mut self.numbers)?;
            if line.is_blank() {
                self.rows.note_blank(&line);
            } else if std::mem::take(&mut skip) {
                self.numbers.truncate(start);
                rules.separator = None;
                self.rows.note_skipped(&line);
            } else if line.word.is_some() {
                self.numbers.truncate(start);
                if self.rows.count() == 0 {
                    rules.separator = None;
                }
                self.rows.note_words(line)?;
            } else {
                rules.before_rows = false;
                self.judge.note(&line);
                self.rows.add(text, &mut line, &self.numbers[start..])?;
                self.stop_if_hopeless()?;
            }
            if !line::finish(text)? {
                return Ok(());
            }
        }
    }

    /// Ends the reading early once no format can fit whatever follows.
    fn stop_if_hopeless(&mut self) -> Result<(), ReadError> {
        let rows_may_fit = self.allows(Format::Rows) && self.rows.flaw.is_none();
        let may_fit = |format| self.allows(format) && self.judge.may_fit(format, &self.numbers);
        if rows_may_fit || may_fit(Format::Sized) || may_fit(Format::Cases) {
            return Ok(());
        }
        Err(self.best_complaint())
    }

    fn allows(&self, format: Format) -> bool {
        self.reader.format.is_none_or(|chosen| chosen == format)
    }

    fn choose(mut self) -> Result<Reading, ReadError> {
        if self.numbers.is_empty() {
            return Err(self.rows.nothing());
        }
        let mut fits = Vec::new();
        if self.allows(Format::Rows) && self.rows.flaw.is_none() {
            let (rows, cols) = self.rows.size();
            fits.push((Format::Rows, format!("a row on each line: {rows} x {cols}")));
        }
        let mut cases = Vec::new();
        for format in [Format::Sized, Format::Cases] {
            if self.allows(format)
                && let Ok(found) = self.judge.split(format, &self.numbers)
            {
                fits.push((format, sizes::describe(format, &found)));
                cases = found;
            }
        }
        match fits[..] {
            [] => Err(self.best_complaint()),
            [(Format::Rows, _)] => {
                let mut reading = self.rows.finish(self.numbers)?;
                if self.reader.format.is_none() && starts_with_its_size(&reading.dungeons[0]) {
                    reading.warnings.push(SIZE_AS_ROOMS.into());
                }
                Ok(reading)
            }
            [_] => into_dungeons(self.numbers, &cases).map(Reading::certain),
            _ => Err(Cause::Ambiguous(fits).into()),
        }
    }

    /// When nothing fits, speaks of the format that the text was most likely meant to have.
    fn best_complaint(&mut self) -> ReadError {
        let meant = self.reader.format.or_else(|| self.judge.resembles(&self.numbers));
        let as_judge = meant.filter(|&format| format != Format::Rows);
        let complaint = as_judge.and_then(|format| self.judge.split(format, &self.numbers).err());
        match (complaint, self.rows.flaw.take()) {
            (Some(complaint), Some(flaw)) if self.reader.format.is_none() => {
                Cause::Judge(format!("{complaint}. Nor is it a table: {flaw}")).into()
            }
            (Some(complaint), _) => complaint.into(),
            (None, flaw) => flaw.unwrap_or_else(|| Cause::Nothing.into()),
        }
    }
}

const SIZE_AS_ROOMS: &str = "the first row is the size of the rest, and was read as rooms; if it is a \
                             header, skip it (--skip-header)";

/// With commas, a size above two columns is no judge's input, but it may still be meant as a size.
fn starts_with_its_size(dungeon: &Dungeon) -> bool {
    matches!(*dungeon.row(0), [rows @ (1..), 2] if usize::try_from(rows) == Ok(dungeon.rows() - 1))
}

fn into_dungeons(mut numbers: Vec<i32>, cases: &[sizes::Case]) -> Result<Vec<Dungeon>, ReadError> {
    let mut dungeons = Vec::new();
    for (index, case) in cases.iter().enumerate().rev() {
        // The first case keeps the memory that the numbers are already in.
        let rooms = if index == 0 {
            numbers.drain(..case.start);
            std::mem::take(&mut numbers)
        } else {
            let rooms = numbers.split_off(case.start);
            numbers.truncate(case.start - 2);
            rooms
        };
        dungeons.push(Dungeon::new(case.rows, case.cols, rooms)?);
    }
    dungeons.reverse();
    Ok(dungeons)
}

//! A roster or a gradebook as rows of cells. A plain list is a table too, of one column.

use std::cmp::Reverse;
use std::ops::Range;

use anyhow::{bail, ensure};
use itertools::Itertools;

/// In the order in which they are tried. A comma is last, since a name may hold one.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// The rows with a letter or a digit. The others are blank, or rules.
pub(crate) type Table = Vec<Row>;

pub(crate) struct Row {
    /// Counted from 1.
    pub(crate) line: usize,
    pub(crate) cells: Vec<String>,
    /// The whole row, without its quotes or the empty cells at its ends.
    pub(super) text: String,
    /// Where it is in the text, without its line break.
    pub(crate) bytes: Range<usize>,
    pub(crate) delimiter: char,
}

/// The text as each delimiter cuts it. The one that cuts the most rows comes first.
pub(crate) fn readings(text: &str) -> anyhow::Result<Vec<Table>> {
    if let Some(place) = text.find(['\u{fffd}', '\0']) {
        bail!(
            "line {} is not UTF-8 text. Save the file as \"CSV UTF-8\"",
            1 + breaks(&text[..place])
        );
    }
    let cut_rows = |table: &Table| table.iter().filter(|row| row.cells.len() > 1).count();
    let tables = DELIMITERS.into_iter().map(|delimiter| read(text, delimiter));
    Ok(tables.sorted_by_key(|table| Reverse(cut_rows(table))).collect())
}

fn breaks(text: &str) -> usize {
    text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}

fn reader(text: &str, delimiter: char) -> csv::Reader<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes())
}

fn read(text: &str, delimiter: char) -> Table {
    let (mut reader, mut record) = (reader(text, delimiter), csv::StringRecord::new());
    let (mut rows, mut line, mut before) = (Vec::new(), 1, 0..0);
    while let Ok(true) = reader.read_record(&mut record) {
        // The reader also takes the line breaks around a row.
        let end = usize::try_from(reader.position().byte()).unwrap_or(text.len());
        let taken = text[before.end..end].trim_start_matches(['\r', '\n']);
        let start = end - taken.len();
        line += breaks(&text[before.start..start]);
        before = start..start + taken.trim_end_matches(['\r', '\n']).len();
        let whole = record.iter().join(&delimiter.to_string());
        rows.push(Row {
            line,
            cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
            text: whole.trim_matches(|it: char| it.is_whitespace() || it == delimiter).into(),
            bytes: before.clone(),
            delimiter,
        });
    }
    rows.retain(|row| row.text.contains(char::is_alphanumeric));
    rows
}

/// Refuses rows whose cells may not be where they were meant to be.
pub(crate) fn check_cells(text: &str, headings: Option<&Row>, rows: &[Row]) -> anyhow::Result<()> {
    // A quote that is left open takes all the students after it into one cell.
    let has_an_open_quote = text.matches('"').count() % 2 == 1;
    for Row { line, cells, text, .. } in rows {
        ensure!(
            !has_an_open_quote || breaks(text) == 0,
            "line {line} has a quote that is not closed"
        );
        ensure!(
            headings.is_none_or(|it| cells.iter().skip(it.cells.len()).all(String::is_empty)),
            "line {line} has more cells than there are headings. Put quotes round a cell with a comma"
        );
    }
    Ok(())
}

impl Row {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    /// The row as `text` has it, apart from the cells in these columns.
    pub(crate) fn rewritten(&self, text: &str, changes: &[(usize, String)]) -> String {
        let (written, delimiter) = (&text[self.bytes.clone()], &*self.delimiter.to_string());
        let mut pieces = written.split(delimiter);
        // A cell in quotes may hold delimiters of its own.
        let as_written =
            |cell: &str| pieces.by_ref().take(cell.split(delimiter).count()).join(delimiter);
        let record = reader(written, self.delimiter).into_records().flatten().next();
        let mut cells: Vec<_> = record.iter().flatten().map(as_written).collect();
        for (column, new) in changes {
            cells.resize(cells.len().max(column + 1), String::new());
            let needs_quotes = new.contains([self.delimiter, '"', '\n', '\r']);
            cells[*column] = if needs_quotes {
                format!("\"{}\"", new.replace('"', "\"\""))
            } else {
                new.clone()
            };
        }
        cells.join(delimiter)
    }

    /// The cells that are not empty.
    pub(crate) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn width(&self) -> usize {
        self.filled().count()
    }

    /// What it has in these columns, one after another.
    pub(crate) fn joined(&self, columns: &[usize]) -> String {
        let cells = columns.iter().filter_map(|&column| self.cells.get(column));
        cells.filter(|cell| !cell.is_empty()).join(" ")
    }
}

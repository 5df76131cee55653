//! A roster's text as rows of cells. A plain list is a table too, of one column.

use std::cmp::Reverse;

use itertools::Itertools;

/// In the order in which they are tried. A comma is last, since a name may hold one.
pub(super) const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// The rows with a letter or a digit. The others are blank, or rules.
pub(super) type Table = Vec<Row>;

pub(super) struct Row {
    /// Counted from 1.
    pub(super) line: usize,
    pub(super) cells: Vec<String>,
    /// The whole row, without its quotes or the empty cells at its ends.
    pub(super) text: String,
}

/// The text as each delimiter cuts it. The one that cuts the most rows comes first.
pub(super) fn readings(text: &str) -> Vec<Table> {
    let cut_rows = |table: &Table| table.iter().filter(|row| row.cells.len() > 1).count();
    let tables = DELIMITERS.into_iter().map(|delimiter| read(text, delimiter));
    tables.sorted_by_key(|table| Reverse(cut_rows(table))).collect()
}

fn read(text: &str, delimiter: char) -> Table {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true);
    let row = |record: csv::StringRecord| {
        // The reader's position is before the blank lines that it skips.
        let position = record.position()?;
        let rest = text.get(usize::try_from(position.byte()).ok()?..)?;
        let blank_lines = rest.len() - rest.trim_start_matches('\n').len();
        let whole = record.iter().join(&delimiter.to_string());
        Some(Row {
            line: usize::try_from(position.line()).ok()? + blank_lines,
            cells: record.iter().map(|cell| cell.trim().to_owned()).collect(),
            text: whole.trim_matches(|it: char| it.is_whitespace() || it == delimiter).into(),
        })
    };
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten().filter_map(row);
    rows.filter(|row| row.text.contains(char::is_alphanumeric)).collect()
}

impl Row {
    /// The cells that are not empty.
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(String::as_str).filter(|cell| !cell.is_empty())
    }

    pub(super) fn width(&self) -> usize {
        self.filled().count()
    }

    /// What it has in these columns, one after another.
    pub(super) fn joined(&self, columns: &[usize]) -> String {
        let cells = columns.iter().filter_map(|&column| self.cells.get(column));
        cells.filter(|cell| !cell.is_empty()).join(" ")
    }
}

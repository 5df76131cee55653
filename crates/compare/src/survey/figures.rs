//! A survey's figures: as tables for people, and as CSV.

use std::io::{self, Write};

use itertools::{Itertools, chain};
use serde_json::{Value, json};

use super::{Metric, Point, Survey, Vary};
use crate::{Entry, units};

const FIGURES: &str = "rows cols strategy skipped health median_ns spread_low_ns spread_high_ns samples \
    peak_bytes rooms_evaluated calls memo_hits deepest_recursion stack_bytes guesses routes live_arrivals";
const AFTER_A_SWEEP: &str = " rooms_read family seed threads";
/// So many contenders fit side by side. More are shared out among several tables.
const ACROSS: usize = 8;

/// A header, and the rows under it.
pub(super) type Table = Vec<Vec<String>>;

impl Survey {
    /// A row for each dungeon, and a column for each contender. Times end with the winner.
    pub(super) fn tables(&self, metric: Metric) -> Vec<Table> {
        let contenders: Vec<_> = self.contenders().collect();
        let across = contenders.len().div_ceil(contenders.len().div_ceil(ACROSS));
        let table = |part: &[(usize, &Entry)]| {
            let header = chain(["dungeon"], part.iter().map(|(_, entry)| entry.about.name));
            let rows = self.points.iter().map(|Point { label, comparison, .. }| {
                let cells = part.iter().map(|&(at, _)| comparison.results[at].cell(metric));
                chain([label.clone()], cells).collect()
            });
            chain([header.map(String::from).collect()], rows).collect()
        };
        let mut tables: Vec<Table> = contenders.chunks(across).map(table).collect();
        if let (Metric::Time, Some(last)) = (metric, tables.last_mut()) {
            let winners = self.points.iter().map(|it| match it.comparison.winners()[..] {
                [] => "-".into(),
                [only] => only.into(),
                ref tied => format!("tie: {}", tied.iter().join(", ")),
            });
            for (row, winner) in last.iter_mut().zip(chain(["winner".into()], winners)) {
                row.push(winner);
            }
        }
        tables
    }

    /// Writes the raw figures, a line for each contender on each dungeon.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let columns = match self.sweep {
            Some(_) => format!("vary x {FIGURES}{AFTER_A_SWEEP}"),
            None => format!("input {FIGURES} rooms_read"),
        };
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(columns.split(' '))?;
        for Point { origin, comparison, .. } in &self.points {
            for entry in &comparison.results {
                let mut row = entry.to_json();
                row["rows"] = json!(comparison.rows);
                row["cols"] = json!(comparison.cols);
                row["spread_low_ns"] = json!(row["spread_ns"].get(0));
                row["spread_high_ns"] = json!(row["spread_ns"].get(1));
                let cells = columns.split(' ').map(|key| origin.get(key).unwrap_or(&row[key]));
                csv.write_record(cells.map(csv_cell))?;
            }
        }
        csv.flush()
    }

    /// Whether a text has the form of a sweep's CSV, and nothing more.
    pub fn is_csv_of_a_sweep(text: &str) -> bool {
        let mut csv = csv::Reader::from_reader(text.as_bytes());
        let headings = csv.headers().map(|it| it.iter().join(" ")).unwrap_or_default();
        // The release wrote nothing after the figures.
        matches!(headings.strip_prefix(&format!("vary x {FIGURES}")), Some("" | AFTER_A_SWEEP))
            && csv.records().all(|row| row.is_ok_and(|row| Vary::named(&row[0]).is_some()))
    }
}

impl Entry {
    fn cell(&self, metric: Metric) -> String {
        let Ok(measured) = &self.outcome else { return self.instead() };
        match metric {
            Metric::Time => units::time(measured.timing().median_ns),
            Metric::Memory => self.memory(measured),
            Metric::Work => self.rooms_evaluated(measured),
        }
    }
}

fn csv_cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would run a name that starts like a formula.
        Value::String(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        number => number.to_string(),
    }
}

//! What the user is asked when the place of the names is not certain.

use std::cmp::Reverse;

use anyhow::anyhow;
use itertools::Itertools;

use super::table::Row;
use super::words::is_one_name;
use crate::output::{self, printable};

/// Lists the cells of the row that is most likely to be the headings.
pub(super) fn which_column(rows: &[Row]) -> anyhow::Error {
    let doubtful = rows.iter().filter(|row| !is_one_name(&row.text));
    let Some(row) = doubtful.min_by_key(|row| Reverse(row.width())).or(rows.first()) else {
        return anyhow!("it has none");
    };
    if row.width() == 1 && !is_one_name(&row.text) {
        return anyhow!(
            "line {} holds more than a name. Save the roster as CSV, or with only a name on each line",
            row.line
        );
    }
    let cells = (1..).zip(&row.cells).filter(|(_, cell)| !cell.is_empty());
    let cells = cells.map(|(number, cell)| format!("{number:>4}  {}", printable(cell))).join("\n");
    anyhow!(
        "it is not certain which column holds the names. Line {} has:\n{cells}\n\
         Choose one with --name-column HEADING or, if those are no headings, with --name-column NUMBER. \
         Give the flag twice for a name in two columns",
        row.line
    )
}

pub(super) fn heading_or_name(row: &Row) -> anyhow::Error {
    anyhow!(
        "line {} may be a heading or a name. If the names are below it, add --name-column {}. If \
         every line is a name, add --name-column 1",
        row.line,
        output::argument(row.text.as_ref())
    )
}

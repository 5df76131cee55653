//! The names of a class: one a line, or in a column of a table. Nothing else of a row is taken.

mod layout;
mod question;
mod table;
mod words;

use std::path::Path;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;

use self::layout::Layout;
use self::table::Row;

const LONGEST_NAME: usize = 200;
/// The rows that Canvas adds to a class.
const NO_STUDENTS: [&str; 3] = ["Points Possible", "Student, Test", "Test Student"];

/// `columns` are the user's choice of headings or numbers, if there is one.
pub(crate) fn read(path: &Path, columns: &[String]) -> anyhow::Result<Vec<String>> {
    let read = || names(&dungeon_judge::read_text(path)?, columns);
    read().with_context(|| format!("cannot read the names in {}", path.display()))
}

fn names(text: &str, columns: &[String]) -> anyhow::Result<Vec<String>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if let Some(place) = text.lines().position(|line| line.contains(['\u{fffd}', '\0'])) {
        bail!("line {} is not UTF-8 text. Save the file as \"CSV UTF-8\"", place + 1);
    }
    let readings = table::readings(&text);
    let layout = match columns {
        [] => Layout::find(&readings)?,
        chosen => Layout::chosen(&readings, chosen)?,
    };
    // A quote that is left open takes all the students after it into one cell.
    if text.matches('"').count() % 2 == 1
        && let Some(row) = layout.rows.iter().find(|row| row.text.contains('\n'))
    {
        bail!("line {} has a quote that is not closed", row.line);
    }
    let mut names: Vec<_> = layout.rows.iter().map(|row| name(row, &layout)).try_collect()?;
    names.retain(|name| !name.is_empty() && !NO_STUDENTS.contains(&name.as_str()));
    let place = if columns.is_empty() { "" } else { " in that column" };
    ensure!(!names.is_empty(), "it has none{place}");
    Ok(names)
}

fn name(row: &Row, Layout { headings, columns, .. }: &Layout) -> anyhow::Result<String> {
    let line = row.line;
    let name = if columns.is_empty() { row.text.clone() } else { row.joined(columns) };
    if let Some(headings) = headings.filter(|_| !columns.is_empty()) {
        ensure!(
            row.cells.iter().skip(headings.cells.len()).all(String::is_empty),
            "line {line} has more cells than there are headings. Put quotes round a cell with a comma"
        );
    }
    ensure!(!name.contains('\n'), "line {line} has a line break in a name");
    ensure!(name.chars().count() <= LONGEST_NAME, "line {line} is too long for a name");
    Ok(name.split_whitespace().join(" "))
}

#[cfg(test)]
#[path = "../../tests/unit/roster.rs"]
mod tests;

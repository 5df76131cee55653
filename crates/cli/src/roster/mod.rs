//! The names of a class: one a line, or in a column of a table. Nothing else of a row is taken.

mod layout;
mod question;
mod table;
mod words;

use std::path::Path;

use anyhow::{Context, ensure};
use itertools::Itertools;

use self::layout::Layout;
pub(crate) use self::table::{Row, check_cells, readings};
pub(crate) use self::words::plain;

const LONGEST_NAME: usize = 200;
/// The rows that Canvas adds to a class.
pub(crate) const NO_STUDENTS: [&str; 3] = ["Points Possible", "Student, Test", "Test Student"];

/// `columns` are the user's choice of headings or numbers, if there is one.
pub(crate) fn read(path: &Path, columns: &[String]) -> anyhow::Result<Vec<String>> {
    let read = || names(&dungeon_judge::read_text(path)?, columns);
    read().with_context(|| format!("cannot read the names in {}", path.display()))
}

fn names(text: &str, columns: &[String]) -> anyhow::Result<Vec<String>> {
    let readings = readings(text)?;
    let layout = match columns {
        [] => Layout::find(&readings)?,
        chosen => Layout::chosen(&readings, chosen)?,
    };
    check_cells(text, layout.headings.filter(|_| !layout.columns.is_empty()), layout.rows)?;
    let mut names: Vec<_> =
        layout.rows.iter().map(|row| name(row, &layout.columns)).try_collect()?;
    names.retain(|name| !name.is_empty() && !NO_STUDENTS.contains(&name.as_str()));
    let place = if columns.is_empty() { "" } else { " in that column" };
    ensure!(!names.is_empty(), "it has none{place}");
    Ok(names)
}

fn name(row: &Row, columns: &[usize]) -> anyhow::Result<String> {
    let line = row.line;
    let name = if columns.is_empty() { row.text.clone() } else { row.joined(columns) };
    ensure!(!name.contains(['\r', '\n']), "line {line} has a line break in a name");
    ensure!(name.chars().count() <= LONGEST_NAME, "line {line} is too long for a name");
    Ok(name.split_whitespace().join(" "))
}

#[cfg(test)]
#[path = "../../tests/unit/roster.rs"]
mod tests;

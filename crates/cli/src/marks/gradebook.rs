//! Canvas's gradebook or Moodle's grading worksheet, and a copy of it with one column filled.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, bail, ensure};
use dungeon_judge::{Platform, Student};
use itertools::Itertools;

use super::spreadsheet::without_formulas;
use crate::output::printable;
use crate::roster::{self, NO_STUDENTS, Row, plain};

const POINTS_POSSIBLE: &str = "Points Possible";

pub(crate) struct Gradebook {
    text: String,
    platform: Platform,
    /// A row for each student, with their id.
    students: Vec<(String, Row)>,
    /// The columns that hold a student's name.
    names: Vec<usize>,
    column: usize,
    /// As it is written, which also shows the decimal mark.
    maximum: String,
}

/// A column for grades, and the most that one may be.
type Assignment<'a> = (usize, &'a str);

impl Gradebook {
    /// `heading` is the user's choice of column, if there is one.
    pub(crate) fn read(path: &Path, heading: Option<&str>) -> anyhow::Result<Self> {
        let read = || {
            let bytes = fs::read(path)?;
            // Excel needs the byte-order mark, so one that was there stays.
            let mark = if bytes.starts_with("\u{feff}".as_bytes()) { "\u{feff}" } else { "" };
            Self::parse(format!("{mark}{}", dungeon_game::io::decode(&bytes)), heading)
        };
        read().with_context(|| format!("cannot use the gradebook {}", path.display()))
    }

    fn parse(text: String, heading: Option<&str>) -> anyhow::Result<Self> {
        let mut rows = roster::readings(&text)?.swap_remove(0);
        let (platform, place, ids) = find_ids(&rows).context(
            "it is neither Canvas's, with a column ID and a row Points Possible, nor Moodle's \
             grading worksheet, whose first column has Participant and a number",
        )?;
        let below = rows.split_off(place + 1);
        let headings = &rows[place];
        roster::check_cells(&text, Some(headings), &below)?;
        let has_no_id = |row: &&Row| row.cell(ids).contains(|it: char| !it.is_ascii_digit());
        if let Some(row) = below.iter().find(has_no_id).filter(|_| platform == Platform::Canvas) {
            bail!("line {} has an ID that is not only digits", row.line);
        }
        let (assignments, names) = match platform {
            Platform::Canvas => (on_canvas(headings, &below), (0..ids).collect()),
            Platform::Moodle => (on_moodle(headings, &below), vec![ids + 1]),
        };
        let (column, maximum) = choose(headings, &assignments, heading)?;
        let maximum = maximum.into();
        let student = |row: Row| Some((number_in(row.cell(ids))?.into(), row));
        let students = below.into_iter().filter_map(student).collect();
        Ok(Self { text, platform, students, names, column, maximum })
    }

    /// The text of the copy, and what the teacher should know about it.
    pub(crate) fn fill(&self, marks: &[super::Row]) -> (String, String) {
        let cells = self.students.iter().flat_map(|(_, row)| row.cells.iter().skip(2));
        let cells: HashSet<_> = cells.map(String::as_str).collect();
        let ids: HashSet<_> = self.students.iter().map(|(id, _)| id.as_str()).collect();
        let mut notes = BTreeMap::<_, Vec<_>>::new();
        let mut grades = BTreeMap::new();
        for mark in marks {
            if let Some(id) = self.id_of(&mark.work.student, &cells).filter(|it| ids.contains(it)) {
                let best = grades.entry(id).or_default();
                *best = mark.grade.max(*best);
            } else {
                notes.entry("Work that matched nobody").or_default().push(super::name(mark.file));
            }
        }

        let (mut copy, mut copied, mut filled) = (String::new(), 0, 0);
        for (id, row) in &self.students {
            let (name, old) = (row.joined(&self.names), row.cell(self.column));
            let mut note = |title| notes.entry(title).or_default().push(name.clone());
            let names = self.names.iter().map(|&it| (it, without_formulas(row.cell(it))));
            let mut changes: Vec<_> = names.filter(|(it, safe)| safe != row.cell(*it)).collect();
            match grades.get(id.as_str()) {
                None if NO_STUDENTS.contains(&name.as_str()) => {}
                None => note("Did not hand in"),
                Some(None) => note("Handed in, but got no grade"),
                Some(_) if old.contains(char::is_alphabetic) => note("Kept a grade such as EX"),
                Some(&Some(score)) => {
                    let grade = self.scaled(score, row);
                    if amount(old).is_some_and(|old| Some(old) != amount(&grade)) {
                        note("Had another grade, which is replaced");
                    }
                    changes.push((self.column, grade));
                    filled += 1;
                }
            }
            copy += &self.text[copied..row.bytes.start];
            copy += &row.rewritten(&self.text, &changes);
            copied = row.bytes.end;
        }
        let lists = notes.iter().map(|(title, names)| {
            format!("\n{title}:\n  {}", names.iter().map(|it| printable(it)).format("\n  "))
        });
        let summary = format!("Grades: {filled}, out of {}.{}", self.maximum, lists.format(""));
        (copy + &self.text[copied..], summary)
    }

    /// A file or a folder from no platform may be named by the id. Moodle names a team's work after
    /// its group, which is among the `cells`, and then the number is no student's.
    fn id_of<'a>(&self, student: &'a Student, cells: &HashSet<&str>) -> Option<&'a str> {
        let Some((platform, id)) = &student.id else { return Some(&student.name) };
        let name = &student.name;
        let starts = name.match_indices('-').map(|(end, _)| &name[..end]).chain([&**name]);
        let is_a_team =
            *platform == Platform::Moodle && starts.into_iter().any(|it| cells.contains(it));
        (*platform == self.platform && !is_a_team).then_some(id)
    }

    /// It is rounded down, since Moodle skips a grade above the maximum.
    fn scaled(&self, score: u32, row: &Row) -> String {
        let hundredths = f64::from(score) * amount(&self.maximum).unwrap_or(0.0);
        let grade = format!("{:.2}", (hundredths + 1e-6).floor() / 100.0);
        let has_commas =
            self.maximum.contains(',') || row.delimiter == ';' && !self.maximum.contains('.');
        if has_commas { grade.replace('.', ",") } else { grade }
    }
}

/// The platform, the place of the headings, and the column of ids.
fn find_ids(rows: &[Row]) -> Option<(Platform, usize, usize)> {
    if rows.iter().any(|row| row.filled().next() == Some(POINTS_POSSIBLE)) {
        let ids = |row: &Row| row.cells.iter().position(|it| plain(it) == "id");
        return rows
            .iter()
            .enumerate()
            .find_map(|(place, row)| Some((Platform::Canvas, place, ids(row)?)));
    }
    // Moodle translates every word, so only the form is looked at.
    let is_an_identifier =
        |it: &str| it.starts_with(char::is_alphabetic) && number_in(it).is_some();
    let headings = rows.iter().rposition(|row| !is_an_identifier(row.cell(0)))?;
    (headings + 1 < rows.len()).then_some((Platform::Moodle, headings, 0))
}

/// An assignment's heading ends in its number, as in `Homework (1234)`.
fn on_canvas<'a>(headings: &Row, rows: &'a [Row]) -> Vec<Assignment<'a>> {
    let possible = rows.iter().filter(|row| row.filled().next() == Some(POINTS_POSSIBLE)).take(1);
    let columns =
        headings.cells.iter().positions(|it| it.strip_suffix(')').and_then(number_in).is_some());
    columns.cartesian_product(possible).map(|(column, row)| (column, row.cell(column))).collect()
}

/// The grades come just before their maximum, which is the same in every row.
fn on_moodle<'a>(headings: &Row, rows: &'a [Row]) -> Vec<Assignment<'a>> {
    let assignment = |column: usize| {
        let maximum = rows.iter().map(|row| row.cell(column + 1)).all_equal_value().ok()?;
        let is_a_grade = |cell: &str| cell.is_empty() || amount(cell).is_some();
        rows.iter().all(|row| is_a_grade(row.cell(column))).then_some((column, maximum))
    };
    (0..headings.cells.len()).filter_map(assignment).collect()
}

fn choose<'a>(
    headings: &Row,
    assignments: &[Assignment<'a>],
    wanted: Option<&str>,
) -> anyhow::Result<Assignment<'a>> {
    let usable = assignments.iter().filter(|(_, most)| amount(most).is_some_and(|it| it > 0.0));
    let list = usable.clone().map(|(column, _)| printable(headings.cell(*column))).join("\n  ");
    ensure!(!list.is_empty(), "it has no column for grades with a maximum above 0");
    let is_meant = |(column, _): &&Assignment| {
        let heading = headings.cell(*column);
        let short = heading.rsplit_once(" (").map_or(heading, |(name, _)| name);
        wanted.is_none_or(|it| [plain(heading), plain(short)].contains(&plain(it)))
    };
    match usable.filter(is_meant).exactly_one() {
        Ok(assignment) => Ok(*assignment),
        Err(_) => bail!(
            "it is not certain which column to fill. Choose one with --column HEADING:\n  {list}"
        ),
    }
}

/// The digits at the end of a text, if it has some.
fn number_in(text: &str) -> Option<&str> {
    text.rsplit(|it: char| !it.is_ascii_digit()).next().filter(|it| !it.is_empty())
}

fn amount(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|it: &f64| it.is_finite())
}

#[cfg(test)]
#[path = "../../tests/unit/gradebook.rs"]
mod tests;

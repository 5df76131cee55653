//! Where in a roster the names are. What is not certain is a question, since a wrong guess would
//! print a grade or a private note on a handout.

use std::cmp::Reverse;

use anyhow::Context;
use itertools::Itertools;

use super::question::{heading_or_name, which_column};
use super::table::{Row, Table};
use super::words::{Heading, is_data, is_like_a_title, is_one_name, plain};
use crate::output::printable;

/// How many rows of titles may come before the headings of a table.
const MOST_TITLES: usize = 10;

pub(super) struct Layout<'a> {
    pub(super) headings: Option<&'a Row>,
    /// A row for each student.
    pub(super) rows: &'a [Row],
    /// The columns that make up a name, in order. With none, it is the whole row.
    pub(super) columns: Vec<usize>,
}

impl<'a> Layout<'a> {
    /// Finds the names with no help.
    pub(super) fn find(readings: &'a [Table]) -> anyhow::Result<Self> {
        let Some((rows, place)) = known_headings(readings) else {
            return Self::list_with_no_heading(&readings[0]);
        };
        let (above, headings, below) = (&rows[..place], &rows[place], &rows[place + 1..]);
        if headings.width() == 1 {
            return Self::list_with_a_heading(rows, place);
        }
        let is_a_title = |row: &Row| row.width() < headings.width() || is_like_a_title(&row.text);
        let has_only_titles = above.iter().all(is_a_title) || follows_a_gap(above, headings);
        match name_columns(headings) {
            Some(columns) if has_only_titles && are_names(below, &columns) => {
                Ok(Self { headings: Some(headings), rows: below, columns })
            }
            _ => Err(which_column(&rows[..=place])),
        }
    }

    /// Takes the columns that the user chose, all by their headings or all by their numbers.
    pub(super) fn chosen(readings: &'a [Table], choices: &[String]) -> anyhow::Result<Self> {
        let by_number = |choice: &String| choice.parse::<usize>().ok()?.checked_sub(1);
        if let Some(columns) = choices.iter().map(by_number).collect() {
            return Ok(Self::numbered(readings, columns));
        }
        let with_headings = |rows: &'a [Row], place: usize| {
            let (headings, rows) = (&rows[place], &rows[place + 1..]);
            let column = |choice: &String| {
                headings.cells.iter().position(|cell| plain(cell) == plain(choice))
            };
            let columns = choices.iter().map(column).collect::<Option<_>>()?;
            Some(Self { headings: Some(headings), rows, columns })
        };
        let found = places(readings).find_map(|(rows, place)| with_headings(rows, place));
        let found = found.with_context(|| {
            let (wanted, rows) = (printable(&choices.join(" and ")), &readings[0]);
            format!("no line has the heading {wanted}, so {}", which_column(rows))
        })?;
        match found.headings {
            Some(heading) if heading.width() == 1 => Self::list(Some(heading), found.rows),
            _ => Ok(found),
        }
    }

    /// Every row counts, unless it is above or among headings that cannot be anything else.
    fn numbered(readings: &'a [Table], columns: Vec<usize>) -> Self {
        match known_headings(readings) {
            Some((rows, place)) if rows[place].width() > 1 && !says_only_person(&rows[place]) => {
                Self { headings: Some(&rows[place]), rows: &rows[place + 1..], columns }
            }
            _ => match Self::list(None, &readings[0]) {
                Ok(list) if columns == [0] => list,
                _ => Self { headings: None, rows: &readings[0], columns },
            },
        }
    }

    fn list(headings: Option<&'a Row>, rows: &'a [Row]) -> anyhow::Result<Self> {
        if rows.iter().all(|row| is_one_name(&row.text)) {
            Ok(Self { headings, rows, columns: Vec::new() })
        } else {
            Err(which_column(rows))
        }
    }

    fn list_with_no_heading(rows: &'a [Row]) -> anyhow::Result<Self> {
        let list = Self::list(None, rows)?;
        match rows.iter().positions(|row| is_like_a_title(&row.text)).exactly_one() {
            Ok(0) => Err(heading_or_name(&rows[0])),
            _ => Ok(list),
        }
    }

    /// Further down, a word such as `Student` is a heading under a title, or one of the names.
    fn list_with_a_heading(rows: &'a [Row], place: usize) -> anyhow::Result<Self> {
        let (above, word, below) = (&rows[..place], &rows[place], &rows[place + 1..]);
        let has_digits = |rows: &[Row]| rows.iter().any(|it| it.text.contains(char::is_numeric));
        // Some lists have a blank line after every name.
        let is_set_apart = follows_a_gap(above, word)
            && below.first().is_some_and(|next| next.line == word.line + 1);
        let is_under_a_title = is_set_apart
            || above.iter().any(|row| is_like_a_title(&row.text))
            || above.len() == 1 && has_digits(above) && !below.is_empty() && !has_digits(below);
        match (is_under_a_title, says_only_person(word)) {
            _ if above.is_empty() => Self::list(Some(word), below),
            (true, false) => Self::list(Some(word), below),
            (false, true) => Self::list(None, rows),
            _ => Err(heading_or_name(word)),
        }
    }
}

/// Each row of each reading, as the rows that it is among and its place in them.
fn places(readings: &[Table]) -> impl Iterator<Item = (&[Row], usize)> {
    readings.iter().flat_map(|table| (0..table.len()).map(|place| (&table[..], place)))
}

/// The first of the widest rows near the top that have a heading for names.
fn known_headings(readings: &[Table]) -> Option<(&[Row], usize)> {
    let has_headings = |row: &Row| {
        // `Student, Test` is someone's name, and `Student,85` may be someone's row.
        let is_a_name = row.width() > 1 && is_one_name(&row.text);
        let is_a_student = says_only_person(row) && row.filled().any(is_data);
        !is_a_name && !is_a_student && headings_for_names(row).next().is_some()
    };
    let near_the_top = places(readings).filter(|&(_, place)| place <= MOST_TITLES);
    let found = near_the_top.filter(|&(rows, place)| has_headings(&rows[place]));
    found.min_by_key(|&(rows, place)| Reverse(rows[place].width()))
}

fn headings_for_names(row: &Row) -> impl Iterator<Item = Heading> {
    row.filled().filter_map(Heading::of).filter(|it| *it != Heading::NoName)
}

fn says_only_person(row: &Row) -> bool {
    headings_for_names(row).all(|it| it == Heading::Person)
}

fn follows_a_gap(above: &[Row], row: &Row) -> bool {
    above.last().is_some_and(|before| before.line + 1 < row.line)
}

/// The columns of a name, if the headings leave only one choice.
fn name_columns(headings: &Row) -> Option<Vec<usize>> {
    let columns = |wanted: &[Heading]| -> Vec<usize> {
        let is_wanted = |cell: &String| Heading::of(cell).is_some_and(|it| wanted.contains(&it));
        headings.cells.iter().positions(is_wanted).collect()
    };
    let (first, last) = (columns(&[Heading::FirstName]), columns(&[Heading::LastName]));
    let whole = columns(&[Heading::WholeName, Heading::Name, Heading::Person]);
    let is_a_part = whole == columns(&[Heading::Name]);
    match (&first[..], &last[..], &whole[..]) {
        (&[first], &[last], _) => Some(vec![first, last]),
        (&[first], [], &[name]) if is_a_part => Some(vec![first, name]),
        ([], &[last], &[name]) if is_a_part => Some(vec![name, last]),
        (_, _, &[only]) | (&[only], [], []) | ([], &[only], []) => Some(vec![only]),
        _ => None,
    }
}

/// They are not if they hold numbers or addresses, or if most are the same, as roles are.
fn are_names(rows: &[Row], columns: &[usize]) -> bool {
    let names = rows.iter().map(|row| row.joined(columns)).filter(|name| !name.is_empty());
    let names: Vec<_> = names.collect();
    let is_other = |name: &String| is_data(name) || Heading::of(name).is_some();
    !names.iter().any(is_other) && 2 * names.iter().unique().count() >= names.len()
}

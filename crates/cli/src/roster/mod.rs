//! The names of a class: one a line, or a table whose headings say where the names are.

use std::path::Path;

use anyhow::{Context, bail, ensure};
use itertools::Itertools;

const DELIMITERS: [char; 4] = [',', ';', '\t', '|'];
/// Headings, in small letters and with nothing between their words.
const WHOLE: [&str; 7] =
    ["fullname", "studentname", "displayname", "name", "names", "student", "students"];
const FIRST: [&str; 4] = ["firstname", "givenname", "forename", "first"];
const LAST: [&str; 4] = ["lastname", "surname", "familyname", "last"];
/// How many lines of titles may come before the headings.
const MOST_TITLES: usize = 10;
const LONGEST_NAME: usize = 200;

pub(crate) fn read(path: &Path) -> anyhow::Result<Vec<String>> {
    let names =
        dungeon_judge::read_text(path).map_err(anyhow::Error::from).and_then(|it| names(&it));
    names.with_context(|| format!("cannot read the names in {}", path.display()))
}

fn names(text: &str) -> anyhow::Result<Vec<String>> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let lines = || (1..).zip(text.lines());
    if let Some((number, _)) = lines().find(|(_, line)| line.contains(['\u{fffd}', '\0'])) {
        bail!("line {number} is not UTF-8 text. Save the file as \"CSV UTF-8\"");
    }
    let mut heads = lines().take(MOST_TITLES);
    let found = match heads.find_map(|(number, line)| Some((number, Headings::of(line)?))) {
        Some((number, headings)) if headings.width > 1 => headings.names_below(number, &text)?,
        heading => {
            let below = lines().skip(heading.map_or(0, |(number, _)| number));
            below
                .map(|(number, line)| anyhow::Ok((number, whole_line(number, line)?)))
                .try_collect()?
        }
    };
    let mut names = Vec::new();
    for (number, name) in found {
        let name = name.split_whitespace().join(" ");
        ensure!(name.chars().count() <= LONGEST_NAME, "line {number} is too long for a name");
        let is_a_rule = name.chars().all(|it| it.is_ascii_punctuation() || it == ' ');
        // Canvas has this row under its headings.
        names.extend((!is_a_rule && name != "Points Possible").then_some(name));
    }
    ensure!(!names.is_empty(), "it has none. Put one name on each line");
    Ok(names)
}

fn records(text: &str, delimiter: char) -> impl Iterator<Item = csv::StringRecord> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter as u8).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes()).into_records().flatten()
}

/// With no headings, a line is one name, and may have a comma in it.
fn whole_line(number: usize, line: &str) -> anyhow::Result<String> {
    let line = line.trim_matches(|it: char| it.is_whitespace() || DELIMITERS.contains(&it));
    let is_data =
        |cell: &str| cell.contains('@') || cell.trim_matches([' ', '"']).parse::<u64>().is_ok();
    ensure!(
        !line.contains(DELIMITERS) || !line.split(DELIMITERS).any(is_data),
        "line {number} holds more than a name. Put the heading `Name` above the column of names"
    );
    let cells = records(line, ',').next().filter(|_| line.starts_with('"') && line.ends_with('"'));
    Ok(cells.map_or(line.into(), |cells| cells.iter().join(", ")))
}

struct Headings {
    delimiter: char,
    width: usize,
    /// The columns that make up a name, in order.
    columns: Vec<usize>,
}

impl Headings {
    fn of(line: &str) -> Option<Self> {
        let with = |delimiter| {
            let plain =
                |cell: &str| cell.to_lowercase().replace([' ', '_', '-', '\u{a0}', ':'], "");
            let cells: Vec<_> = records(line, delimiter).next()?.iter().map(plain).collect();
            let find = |known: &[&str]| {
                known.iter().find_map(|it| cells.iter().position(|cell| cell == it))
            };
            let columns = match (find(&FIRST), find(&LAST), find(&WHOLE)) {
                (Some(first), Some(last), _) => vec![first, last],
                // Beside a heading for one part of a name, `Name` is the other part.
                (Some(first), None, Some(name)) if cells[name] == "name" => vec![first, name],
                (None, Some(last), Some(name)) if cells[name] == "name" => vec![name, last],
                (first, last, whole) => vec![whole.or(last).or(first)?],
            };
            // `Student, Test` is someone's name.
            let is_a_name =
                cells.len() == 2 && line.contains(", ") && !cells.concat().contains("name");
            (!is_a_name).then_some(Self { delimiter, width: cells.len(), columns })
        };
        DELIMITERS.into_iter().filter_map(with).max_by_key(|headings| headings.width)
    }

    /// Each name with its line, given the line of the headings.
    fn names_below(&self, heading: usize, text: &str) -> anyhow::Result<Vec<(usize, String)>> {
        let rest: String = text.split_inclusive('\n').skip(heading).collect();
        let name = |record: csv::StringRecord| {
            let number =
                heading + usize::try_from(record.position().map_or(0, csv::Position::line))?;
            let name = self.columns.iter().filter_map(|&column| record.get(column)).join(" ");
            ensure!(
                !name.contains('\n'),
                "line {number} has a line break in a name, or a quote that is not closed"
            );
            ensure!(
                record.iter().skip(self.width).all(str::is_empty),
                "line {number} has more cells than there are headings. Put quotes round a name with a comma"
            );
            Ok((number, name))
        };
        records(&rest, self.delimiter).map(name).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_and_the_tables_of_course_platforms_give_the_same_names() {
        let rosters = [
            "Student 01\r\n\r\n  Élève  02 \r\n",
            "Name\r\"Student 01\"\rÉlève 02,,\r",
            "Class 7\n\nID;Surname;First name\n1;01;Student\n;;\n2;02;Élève\n",
            "Student,ID\n    Points Possible,\nStudent 01,5\nÉlève 02,6\n",
            "email\tfull_name\na@example.org\tStudent 01\nb@example.org\tÉlève 02",
        ];
        for roster in rosters {
            assert_eq!(names(roster).unwrap(), ["Student 01", "Élève 02"], "{roster}");
        }
        assert_eq!(
            names("Student, One\n\"Two, Student\"\n---").unwrap(),
            ["Student, One", "Two, Student"]
        );
    }

    #[test]
    fn what_is_in_doubt_is_refused_with_its_line() {
        let rosters = [
            ("student-01\nstudent-02,b@example.org", "line 2 holds more"),
            ("name,id\nstudent-01,1\nTwo, Student,2", "line 3 has more cells"),
            ("name,id\n\"student-01,1\nstudent-02,2", "line 2 has a line break"),
            ("student-01\n\u{fffd}l\u{fffd}ve", "line 2 is not UTF-8"),
            ("Name\n\n", "it has none"),
        ];
        for (roster, cause) in rosters {
            assert!(names(roster).unwrap_err().to_string().starts_with(cause), "{roster}");
        }
    }
}

//! What the text of a cell or a line looks like: a heading, a title, a name, or other data.

use super::table::DELIMITERS;

/// What a heading says that its column holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Heading {
    WholeName,
    /// A whole name, or the part that a neighbour lacks.
    Name,
    FirstName,
    LastName,
    /// `Student` and its like. It may also be someone's name, a role, or the heading of an id.
    Person,
    NoName,
}

const WORDS_OF_TITLES: &str = "class course group list period register roster section term year";

impl Heading {
    pub(super) fn of(cell: &str) -> Option<Self> {
        Some(match plain(cell).as_str() {
            "fullname" | "displayname" | "studentname" | "pupilname" | "learnername" => {
                Self::WholeName
            }
            "name" | "names" => Self::Name,
            "firstname" | "givenname" | "forename" | "first" => Self::FirstName,
            "lastname" | "surname" | "familyname" | "last" => Self::LastName,
            "student" | "students" | "pupil" | "pupils" | "learner" | "learners" => Self::Person,
            "id" | "email" | "grade" | "grades" | "score" | "note" | "notes" | "comment"
            | "comments" | "class" | "section" | "group" => Self::NoName,
            _ => return None,
        })
    }
}

/// A heading without the ways in which it may be typed.
pub(crate) fn plain(cell: &str) -> String {
    cell.to_lowercase().replace(|it: char| !it.is_alphanumeric(), "")
}

pub(super) fn is_like_a_title(line: &str) -> bool {
    let is_usual = |word: &str| WORDS_OF_TITLES.split(' ').any(|it| it == plain(word));
    line.contains(':') || line.split_whitespace().any(is_usual)
}

/// A number, an address or a grade.
pub(super) fn is_data(cell: &str) -> bool {
    let is_a_grade = cell.is_ascii() && cell.matches(char::is_alphabetic).count() == 1;
    cell.contains('@') || !cell.contains(char::is_alphabetic) || is_a_grade
}

/// Whether a line can be printed whole. A comma is allowed only as in `Surname, Given name`.
pub(super) fn is_one_name(line: &str) -> bool {
    let is_one_cell = |text: &str| {
        let has_a_gap = text.contains("   ") || text.matches("  ").count() > 1;
        let has_an_address = text.contains('@') && text.contains(' ');
        let headings: Vec<_> = text.split(' ').filter_map(Heading::of).collect();
        let has_headings = headings.len() > 1 && headings.contains(&Heading::NoName);
        !text.contains(DELIMITERS) && !has_headings && !has_a_gap && !has_an_address
    };
    let is_part = |text: &str| {
        let is_a_heading = Heading::of(text).is_some_and(|it| it != Heading::Person);
        is_one_cell(text) && !is_data(text) && !is_a_heading
    };
    match line.split_once(", ") {
        None => is_one_cell(line),
        Some((surname, given)) => is_part(surname) && is_part(given) && !is_a_remark(given),
    }
}

/// Such as `85 points` or `Needs more time`. A name has only short words in small letters, as
/// `de` and `van` are.
fn is_a_remark(text: &str) -> bool {
    let is_prose = |word: &str| word.starts_with(char::is_lowercase) && word.chars().count() > 3;
    text.starts_with(char::is_lowercase)
        || text.contains(char::is_numeric)
        || text.split_whitespace().any(is_prose)
}

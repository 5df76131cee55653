//! What the names in a platform's export say about whose files they are.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Platform {
    Canvas,
    Moodle,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Student {
    pub name: String,
    /// Their number on that platform.
    pub id: Option<(Platform, String)>,
}

/// A file or a folder in an export.
pub(crate) struct Upload {
    pub(crate) student: Student,
    /// What the student called it. A folder of Moodle's has no such name.
    pub(crate) own_name: String,
    /// Canvas's number for the file. A later upload has a greater one.
    pub(crate) number: Option<u64>,
    pub(crate) is_late: bool,
}

impl Upload {
    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::on_moodle(name).or_else(|| Self::on_canvas(name))
    }

    /// `<Full name>_<n>_assignsubmission_<kind>[_<name>]`
    fn on_moodle(name: &str) -> Option<Self> {
        let (who, what) = name.split_once("_assignsubmission_")?;
        let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_a_number(id))?;
        let student = Student { name: name.into(), id: Some((Platform::Moodle, id.into())) };
        let own_name = what.split_once('_').map_or("", |(_, name)| name).into();
        Some(Self { student, own_name, number: None, is_late: false })
    }

    /// `<lastfirst>_[LATE_]<user id>_<file id>_<name>`, or `[LATE_]anon_<id>_<file id>_<name>`.
    /// Typed text and links have no file id.
    fn on_canvas(name: &str) -> Option<Self> {
        let mut words: Vec<_> = name.split('_').collect();
        let late = words.iter().take(2).position(|it| it.eq_ignore_ascii_case("late"));
        let is_late = late.map(|place| words.remove(place)).is_some();
        let (student, rest) = match words[..] {
            ["anon", id, ref rest @ ..] => (Student { name: format!("anon_{id}"), id: None }, rest),
            [name, id, ref rest @ ..] if is_a_number(id) => {
                (Student { name: name.into(), id: Some((Platform::Canvas, id.into())) }, rest)
            }
            _ => return None,
        };
        let (number, own_name) = match *rest {
            [name @ ("text.html" | "link.html")] => (None, name.into()),
            [number, _, ..] => (Some(number.parse().ok()?), without_count(&rest[1..].join("_"))),
            _ => return None,
        };
        Some(Self { student, own_name, number, is_late })
    }
}

fn is_a_number(word: &str) -> bool {
    word.parse::<u64>().is_ok()
}

/// Canvas calls a second `util.py` `util-1.py`. But `leetcode-174.py` is no 175th upload.
fn without_count(name: &str) -> String {
    let plain = || {
        let (start, ending) = name.rsplit_once('.')?;
        let (stem, count) = start.rsplit_once('-')?;
        (count.len() <= 2 && is_a_number(count)).then(|| format!("{stem}.{ending}"))
    };
    plain().unwrap_or(name.into())
}

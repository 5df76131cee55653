//! The kinds of output, and how an earlier one is known.
//!
//! Every output has a [`stamp`], so a new kind needs only a name. A copy loses its stamp. It
//! is then known only if its form is one that nobody writes by hand. That is not so for a dungeon,
//! which looks like any table of numbers, nor for marks and reports, which teachers write into.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use dungeon_compare::Survey;
use serde_json::{Map, Value};

use super::{seal, stamp};

/// Far more than any output that is known by its form.
const MOST_BYTES: u64 = 64 << 20;

/// A kind's name goes into its stamp, so renaming it makes strangers of its earlier outputs.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Kind {
    Dungeon,
    Starter,
    Problem,
    Page,
    Pyodide,
    Worksheet,
    AnswerKeys,
    Baseline,
    ComparePlots,
    CompareFigures,
    SweepPlots,
    SweepFigures,
    Gradescope,
    Marks,
    Grades,
    Report,
}

impl Kind {
    /// Whether the file is an earlier output of this kind.
    pub(super) fn is_at(self, place: &Path) -> bool {
        stamp::is_on(place, self) || self.has_its_form(place).unwrap_or(false)
    }

    fn has_its_form(self, place: &Path) -> io::Result<bool> {
        let text = || io::read_to_string(File::open(place)?.take(MOST_BYTES));
        Ok(match self {
            Self::Page => is_html(&text()?, "The Dungeon Game</title>"),
            Self::Worksheet => is_html(&text()?, "The Dungeon Game: worksheet"),
            Self::AnswerKeys => is_html(&text()?, "The Dungeon Game: answer keys</title>"),
            Self::ComparePlots => is_html(&text()?, "Dungeon Game: a comparison</title>"),
            Self::SweepPlots => is_html(&text()?, "Dungeon Game: a sweep over "),
            Self::SweepFigures => Survey::is_csv_of_a_sweep(&text()?),
            Self::Baseline => {
                has_keys(&text()?, "format version processor threads dungeon reference results")
            }
            Self::Gradescope => has_keys(&text()?, "score output output_format tests"),
            Self::Dungeon
            | Self::CompareFigures
            | Self::Starter
            | Self::Problem
            | Self::Pyodide
            | Self::Marks
            | Self::Grades
            | Self::Report => false,
        })
    }
}

/// Whether it is one of our pages, with a title that starts in this way.
fn is_html(text: &str, title: &str) -> bool {
    let head = format!("<link rel=\"icon\" href=\"data:,\">\n<title>{title}");
    // Git on Windows changes the ends of lines.
    let text = text.replace("\r\n", "\n");
    text.contains(&head) && seal::is_unbroken(&text)
}

/// Whether it is a JSON object with these keys, in this order, and no others.
fn has_keys(text: &str, keys: &str) -> bool {
    serde_json::from_str(text).is_ok_and(|it: Map<String, Value>| it.keys().eq(keys.split(' ')))
}

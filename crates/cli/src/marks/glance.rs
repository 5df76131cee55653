//! The class on a terminal.

use std::cmp::Reverse;
use std::hash::Hash;
use std::io::{self, Write};
use std::path::PathBuf;

use dungeon_diagnosis::Score;
use itertools::Itertools;

use super::{Row, name};
use crate::output;

/// The paths, under a line for each reason.
pub(crate) fn passed_over(paths: &[(PathBuf, &str)]) -> String {
    let under = |reason| {
        let names = paths
            .iter()
            .filter(|it| it.1 == reason)
            .map(|(path, _)| output::printable(&name(path)));
        format!("Passed over ({reason}):\n  {}\n", names.format("\n  "))
    };
    paths.iter().map(|it| it.1).unique().map(under).collect()
}

/// Each different item with its count, the commonest first.
fn tally<T: Ord + Hash>(
    items: impl Iterator<Item = T>,
) -> impl Iterator<Item = (Reverse<usize>, T)> {
    items.counts().into_iter().map(|(item, count)| (Reverse(count), item)).sorted()
}

/// A row's cells, with its wrong idea as the mistake if it has one. An export's paths are long, and
/// repeat the student.
fn cells(row: &Row) -> [String; 7] {
    let [file, verdict, score, mistake, line] = row.cells();
    let short = file.rsplit('/').next().filter(|_| row.work.student.id.is_some());
    let (file, student) =
        (short.unwrap_or(&file).into(), output::printable(&row.work.student.name));
    [
        student,
        file,
        verdict,
        score,
        row.idea.map_or(mistake, String::from),
        line,
        row.review.clone(),
    ]
}

/// The rows, and then what they add up to, which is what stays on the screen.
pub(crate) fn print(out: &mut impl Write, rows: &[Row]) -> io::Result<()> {
    let headings = ["student"].into_iter().chain(Row::COLUMNS).chain(["review"]);
    writeln!(out, "{}\n", output::table(headings, rows.iter().map(cells)))?;
    for row in rows.iter().filter(|row| row.score.is_none()) {
        writeln!(out, "{}: {}\n", output::printable(&name(row.file)), row.summary)?;
    }

    let verdicts = tally(rows.iter().map(|row| row.verdict));
    let verdicts = verdicts.map(|(Reverse(count), verdict)| format!("{count} {verdict}"));
    write!(out, "Verdicts: {}.", verdicts.format(", "))?;
    let scores: Vec<_> =
        rows.iter().filter_map(|row| row.score.as_ref()).map(Score::total).collect();
    if !scores.is_empty() {
        let mean = f64::from(scores.iter().sum::<u32>()) / scores.len() as f64;
        write!(out, " Mean score: {mean:.0}.")?;
    }
    writeln!(out)?;

    let mistakes = tally(rows.iter().filter_map(|row| row.lesson.clone()));
    let mistakes: Vec<_> = mistakes
        .map(|(Reverse(count), (mistake, lesson))| [mistake.into(), count.to_string(), lesson])
        .collect();
    if !mistakes.is_empty() {
        writeln!(out, "\n{}", output::table(["mistake", "files", "lesson"], mistakes))?;
    }
    Ok(())
}

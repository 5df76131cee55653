//! One score, in the form that Gradescope reads from an autograder.

use dungeon_diagnosis::{Part, Score, Tally};
use serde_json::{Value, json};

use crate::files::OutputFile;
use crate::report;

pub(crate) fn write(file: &OutputFile, score: &Score, report: &[Part]) -> anyhow::Result<()> {
    let test = |it: &Tally| json!({"name": it.group.name, "score": it.earned, "max_score": it.points, "output": it.sentence()});
    let repair = score.repair().map(|sentence| {
        json!({"name": "repair", "score": -i64::from(score.deduction), "max_score": 0, "output": sentence})
    });
    let tests: Vec<_> = score.groups.iter().map(test).chain(repair).collect();
    let output = report::text(report, &|_| "It is too large to print.".into())?;
    write_results(file, score.total(), &output, &tests)
}

/// Gradescope needs a score even then.
pub(crate) fn write_unmarked(file: &OutputFile, reason: &str) -> anyhow::Result<()> {
    let output = format!("It was not marked: {reason}\n\nHand it in again, or ask your teacher.\n");
    write_results(file, 0, &output, &[])
}

fn write_results(
    file: &OutputFile,
    score: u32,
    output: &str,
    tests: &[Value],
) -> anyhow::Result<()> {
    // The report quotes the student's code, which must not be taken for HTML.
    let results =
        json!({"score": score, "output": output, "output_format": "text", "tests": tests});
    file.write(format!("{results:#}\n").as_bytes())
}

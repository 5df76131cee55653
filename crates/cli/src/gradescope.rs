//! One score, in the form that Gradescope reads from an autograder.

use std::io;

use dungeon_diagnosis::{Part, Score, Tally};
use serde_json::json;

use crate::report;

pub(crate) fn results(score: &Score, report: &[Part]) -> io::Result<String> {
    let test = |tally: &Tally| {
        let group = tally.group;
        let output = match tally.dungeons {
            0 => "It could not be run.".into(),
            all => format!("Right on {} of {all} dungeons: {}.", tally.right, group.sizes),
        };
        json!({"name": group.name, "score": tally.earned(), "max_score": group.points, "output": output})
    };
    let tests: Vec<_> = score.groups().iter().map(test).collect();
    let output = report::text(report, &|_| "It is too large to print.".into())?;
    // The report quotes the student's code, which must not be taken for HTML.
    let results =
        json!({"score": score.total(), "output": output, "output_format": "text", "tests": tests});
    Ok(format!("{results:#}\n"))
}

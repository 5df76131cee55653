//! A class's marks: making them side by side, and the forms in which they are handed over.

mod feedback;
pub(crate) mod glance;
pub(crate) mod spreadsheet;

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::{panic, thread};

use dungeon_diagnosis::{Part, Report, Score};
use dungeon_judge::{Class, Judge, JudgeError, Submission};
pub(crate) use feedback::Feedback;
use serde_json::{Value, json};

use crate::{interrupt, output};

/// One solution's mark.
pub(crate) struct Row {
    /// Relative to the class's folder.
    pub(crate) path: PathBuf,
    /// The error says why it could not be tried.
    result: Result<(Report, Score), String>,
}

/// Marks one solution on each core at a time, and hands over each row as it is done. After Ctrl-C,
/// those that are not done get no row.
pub(crate) fn mark_all(judge: Judge, folder: &Path, class: &Class, done: impl FnMut(Row)) {
    let (next, (sender, rows)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                while let Some(path) = class.solutions.get(next.fetch_add(1, Ordering::Relaxed)) {
                    let attempt = || mark(judge, &class.submission(path, &folder.join(path))?);
                    let result = match panic::catch_unwind(attempt) {
                        Ok(Err(_)) if interrupt::happened() => break,
                        Ok(result) => result.map_err(|error| error.to_string()),
                        Err(_) => Err("`dungeon` itself failed on this file".into()),
                    };
                    sender.send(Row { path: path.clone(), result }).ok();
                }
            });
        }
        rows.into_iter().for_each(done);
    });
}

fn mark(judge: Judge, submission: &Submission) -> Result<(Report, Score), JudgeError> {
    let mut examination = judge.examine(submission, |_| {})?;
    let score = examination.score()?;
    examination.investigate(&mut |_| {})?;
    Ok((examination.report, score))
}

/// A path as it is shown, which is the same on every system.
fn name(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

impl Row {
    fn checked(&self) -> Option<&Report> {
        self.result.as_ref().ok().map(|(checked, _)| checked)
    }

    fn score(&self) -> Option<&Score> {
        self.result.as_ref().ok().map(|(_, score)| score)
    }

    fn verdict(&self) -> &'static str {
        self.checked().map_or("not-tried", |it| it.verdict.name())
    }

    /// The columns that the terminal and the spreadsheet both begin with.
    const COLUMNS: [&str; 5] = ["file", "verdict", "score", "mistake", "line"];

    fn cells(&self) -> [String; 5] {
        let object = self.to_json();
        Self::COLUMNS.map(|key| match &object[key] {
            Value::Null => String::new(),
            Value::String(text) => output::printable(text),
            number => number.to_string(),
        })
    }

    fn report(&self) -> Vec<Part> {
        match &self.result {
            Ok((checked, _)) => checked.parts(false),
            Err(reason) => vec![Part::Headline("No score:", reason.clone())],
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        let score = self.score().map(Score::total);
        let mut object =
            json!({"file": name(&self.path), "verdict": self.verdict(), "score": score});
        match &self.result {
            Ok((checked, score)) => {
                for (key, value) in checked.to_json(false).as_object().into_iter().flatten() {
                    object[key] = value.clone();
                }
                let groups = score.groups().iter();
                object["groups"] = groups
                    .map(
                        |it| json!({"name": it.group.name, "score": it.earned(), "max_score": it.group.points}),
                    )
                    .collect();
            }
            Err(reason) => object["message"] = json!(reason),
        }
        object
    }
}

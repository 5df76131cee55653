//! A class's marks: making them side by side, and the forms in which they are handed over.

mod feedback;
pub(crate) mod glance;
mod gradebook;
mod mark;
pub(crate) mod spreadsheet;

use std::path::{MAIN_SEPARATOR, Path};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::anyhow;
use dungeon_diagnosis::{Points, Report, Score};
use dungeon_judge::{Class, Judge, Work};
use dungeon_problems::Problem;
pub(crate) use feedback::Feedback;
pub(crate) use gradebook::Gradebook;
pub(crate) use mark::Mark;

use crate::{interrupt, output};

/// What is kept of a mark until the class is done. Its report may be large, and is left out.
pub(crate) struct Row<'a> {
    pub(crate) work: &'a Work,
    file: &'a Path,
    verdict: &'static str,
    score: Option<Score>,
    /// The score, if there was something to run.
    grade: Option<u32>,
    mistake: String,
    idea: Option<&'static str>,
    line: String,
    review: String,
    summary: String,
    /// The name of its wrong idea, mistake or slow cause, and the command for the lesson on that.
    lesson: Option<(&'static str, String)>,
}

/// Reads --points.
pub(crate) fn points(problem: Problem, list: Option<&str>) -> anyhow::Result<Points> {
    Points::new(problem, list.unwrap_or_default())
        .map_err(|it| anyhow!("cannot use --points: {it}"))
}

/// Marks one work on each core at a time, and hands over each mark as it is done. After Ctrl-C,
/// those that are not done get none.
pub(crate) fn mark_all<'a>(
    judge: Judge,
    class: &'a Class,
    points: &Points,
    done: impl FnMut(Mark<'a>),
) {
    let (next, (sender, marks)) = (&AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; thread::available_parallelism().map_or(1, usize::from)] {
            scope.spawn(move || {
                while !interrupt::happened()
                    && let Some(work) = class.works.get(next.fetch_add(1, Ordering::Relaxed))
                    && let Some(mark) = Mark::of(work, judge, class, points)
                {
                    sender.send(mark).ok();
                }
            });
        }
        marks.into_iter().for_each(done);
    });
}

/// A path as it is shown, which is the same on every system.
fn name(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

impl<'a> Row<'a> {
    pub(crate) fn of(mark: &Mark<'a>) -> Self {
        let (json, report) = (mark.to_json(), mark.report());
        // A teacher's own problem has no lesson.
        let cause = |it: &Report| Some((it.verdict.cause()?.name(), String::new()));
        Self {
            work: mark.work,
            file: mark.file,
            verdict: mark.verdict(),
            score: mark.score().cloned(),
            grade: mark.grade(),
            mistake: json["mistake"].as_str().unwrap_or_default().into(),
            idea: report.and_then(Report::idea),
            line: json["line"].as_u64().map(|it| it.to_string()).unwrap_or_default(),
            review: mark.review(),
            summary: spreadsheet::summary(mark.parts()),
            lesson: report.and_then(|it| it.lesson().or_else(|| cause(it))),
        }
    }

    /// The columns that the terminal and the spreadsheet both have.
    const COLUMNS: [&'static str; 5] = ["file", "verdict", "score", "mistake", "line"];

    fn cells(&self) -> [String; 5] {
        let score = self.score.as_ref().map(|it| it.total().to_string()).unwrap_or_default();
        let file = output::printable(&name(self.file));
        [file, self.verdict.into(), score, self.mistake.clone(), self.line.clone()]
    }
}

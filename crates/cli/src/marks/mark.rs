//! The mark for one piece of work, and why a person should look at it.

use std::panic::{self, AssertUnwindSafe};
use std::path::Path;

use dungeon_diagnosis::{Part, Points, Report, Score, Tally, Verdict};
use dungeon_judge::{Candidate, Class, Judge, JudgeError, Work};
use dungeon_source::Language;
use itertools::Itertools;
use serde_json::{Value, json};

use super::name;
use crate::{interrupt, output};

pub(crate) struct Mark<'a> {
    pub(crate) work: &'a Work,
    /// The one that was marked.
    pub(crate) file: &'a Path,
    /// The error says why it could not be tried.
    pub(crate) result: Result<(Report, Score), String>,
}

impl<'a> Mark<'a> {
    /// The best of its candidates. There is none after Ctrl-C.
    pub(crate) fn of(work: &'a Work, judge: Judge, class: &Class, points: &Points) -> Option<Self> {
        let check = |candidate: &Candidate| {
            let mut examination = judge.examine(&class.submission(candidate)?, |_| {})?;
            examination.investigate(&mut |_| {})?;
            let score = examination.score(points)?;
            Ok::<_, JudgeError>((examination.report, score))
        };
        let mut best = None::<Self>;
        for candidate in &work.candidates {
            let result = match panic::catch_unwind(AssertUnwindSafe(|| check(candidate))) {
                Ok(Err(_)) if interrupt::happened() => return None,
                Ok(result) => result.map_err(|error| error.to_string()),
                Err(_) => Err("`dungeon` itself failed on this file".into()),
            };
            let mark = Self { work, file: &candidate.file, result };
            if mark.report().is_some_and(Report::is_accepted) {
                return Some(mark);
            }
            if best.as_ref().is_none_or(|best| mark.rank() > best.rank()) {
                best = Some(mark);
            }
        }
        let endings = Language::listed();
        let nothing = format!("there is no notebook, and no file that ends in {endings}");
        let result = Err(work.refusal.clone().unwrap_or(nothing));
        best.or(Some(Self { work, file: &work.file, result }))
    }

    /// A starter that lies beside a file which could not be tried must not bring a 0.
    fn rank(&self) -> (u32, bool, Option<u32>) {
        (self.grade().unwrap_or(0), self.result.is_err(), self.grade())
    }

    pub(super) fn report(&self) -> Option<&Report> {
        self.result.as_ref().ok().map(|(report, _)| report)
    }

    pub(super) fn score(&self) -> Option<&Score> {
        self.result.as_ref().ok().map(|(_, score)| score)
    }

    pub(super) fn verdict(&self) -> &'static str {
        self.report().map_or("not-tried", |it| it.verdict.name())
    }

    /// Such as a PDF, an empty file, or one with no function that takes a dungeon.
    fn has_nothing_to_run(&self) -> bool {
        let verdict = self.report().map(|it| &it.verdict);
        self.work.candidates.is_empty()
            || matches!(verdict, Some(Verdict::CompileError { line: None, .. }))
    }

    /// What goes into a gradebook.
    pub(super) fn grade(&self) -> Option<u32> {
        self.score().filter(|_| !self.has_nothing_to_run()).map(Score::total)
    }

    pub(super) fn review(&self) -> String {
        let verdict = self.report().map(|it| &it.verdict);
        let (is_empty, work) = (self.has_nothing_to_run(), self.work);
        let reasons = [
            (work.is_late, "late"),
            (is_empty, "nothing to run"),
            (work.refusal.is_some(), "a file was refused"),
            (!is_empty && verdict.is_none(), "could not be tried"),
            (
                !is_empty && matches!(verdict, Some(Verdict::CompileError { .. })),
                "does not compile",
            ),
            (work.has_several, "several candidates"),
            (verdict.and_then(Verdict::solves).is_some(), "solves another problem"),
            (self.score().is_some_and(|it| it.repaired_lines > 0), "points from a repair"),
        ];
        reasons.iter().filter(|(applies, _)| *applies).map(|(_, reason)| reason).join(", ")
    }

    pub(super) fn parts(&self) -> Vec<Part> {
        match &self.result {
            Ok((report, _)) => report.parts(false),
            Err(reason) => vec![Part::Headline("No score:", output::printable(reason))],
        }
    }

    pub(crate) fn to_json(&self) -> Value {
        let score = self.score().map(Score::total);
        let mut object =
            json!({"file": name(self.file), "verdict": self.verdict(), "score": score});
        match &self.result {
            Ok((report, score)) => {
                for (key, value) in report.to_json(false).as_object().into_iter().flatten() {
                    object[key] = value.clone();
                }
                let group = |it: &Tally| json!({"name": it.group.name, "score": it.earned, "max_score": it.points});
                object["groups"] = score.groups.iter().map(group).collect();
                object["deduction"] = json!(score.deduction);
            }
            Err(reason) => object["message"] = json!(reason),
        }
        object["student"] = json!(self.work.student.name);
        object["review"] = json!(self.review());
        object["id"] = json!(self.work.student.id.as_ref().map(|(_, id)| id));
        object
    }
}

//! All that a check has found, as the parts of a report and as JSON.

use dungeon_pitfalls::Pitfall;
use serde_json::{Value, json};

use crate::idea::Shown;
use crate::{Answer, Cause, Findings, Part, Verdict};

#[derive(Clone, Debug)]
pub struct Report {
    pub verdict: Verdict,
    /// What its author should know about how it was run, such as which function was taken.
    pub notes: Vec<String>,
    pub findings: Findings,
    /// For a notebook, the line at which each cell of code starts.
    pub cells: Vec<usize>,
}

impl Report {
    pub fn is_accepted(&self) -> bool {
        matches!(self.verdict, Verdict::Accepted { .. })
    }

    /// Whether it shows a wrong idea, on another dungeon than the verdict's.
    pub fn leads_with_an_idea(&self) -> bool {
        self.findings.idea.is_some()
    }

    pub fn idea(&self) -> Option<&'static str> {
        let Findings { idea, repair, .. } = &self.findings;
        let exact =
            self.verdict.pitfall().filter(|it| repair.is_none() && !it.notes().hopeless.is_empty());
        let on_lists = self.verdict.idea_on_lists().filter(|_| repair.is_none());
        idea.as_ref()
            .map_or(exact, Shown::pitfall)
            .map(Pitfall::name)
            .or(on_lists.map(|it| it.name))
    }

    /// The first parts. They wait for the search only if a wrong idea may lead them.
    pub fn opening(&self) -> Vec<Part> {
        let first = match &self.findings.idea {
            Some(idea) => idea.opening(&self.verdict),
            None => self.verdict.report(),
        };
        [first, self.notes.iter().cloned().map(Part::Prose).collect()].concat()
    }

    /// The parts that follow those. The repair is given away only `with_fix`.
    pub fn closing(&self, with_fix: bool) -> Vec<Part> {
        let mut parts = match &self.findings.idea {
            Some(idea) => idea.closing(&self.verdict),
            None => self.findings.report(&self.verdict, with_fix),
        };
        if let Some((line, cell, own)) = self.place_in_a_notebook() {
            let text = format!(
                "Lines are counted through all the cells of code. Line {line} is line {own} of cell {cell}."
            );
            parts.insert(0, Part::Prose(text));
        }
        parts
    }

    /// The line to look at, the cell of code that it is in, and its line there.
    fn place_in_a_notebook(&self) -> Option<(usize, usize, usize)> {
        let line = self.findings.line(&self.verdict)?;
        let index = self.cells.iter().rposition(|&start| start <= line)?;
        Some((line, index + 1, line + 1 - self.cells[index]))
    }

    pub fn parts(&self, with_fix: bool) -> Vec<Part> {
        [self.opening(), self.closing(with_fix)].concat()
    }

    /// The object that `check --json` prints, and on which the page builds.
    pub fn to_json(&self, with_fix: bool) -> Value {
        let Self { verdict, notes, findings, .. } = self;
        let answer = |got: &Answer| match got {
            Answer::Number(number) => json!(number),
            Answer::Other(text) => json!(text),
        };
        let mut object = json!({"verdict": verdict.name()});
        if let Some(failure) = verdict.failure() {
            object["dungeon"] = json!(failure.dungeon.to_rows());
            object["expected"] = json!(failure.expected);
            if let Some(variant) = failure.variant {
                object["solves"] = json!(variant.name);
            }
        }
        match verdict {
            Verdict::WrongAnswer { got, mistake, solves, .. } => {
                object["got"] = answer(got);
                object["mistake"] = json!(mistake.map(|mistake| mistake.pitfall.name()));
                if let Some(law) = &findings.law {
                    object["clue"] = json!(law.sentence);
                }
                if let Some(problem) = solves {
                    object["solves"] = json!(problem.name);
                }
            }
            Verdict::TimeLimit { tries_every_route, .. } => {
                object["tries_every_route"] = json!(tries_every_route);
            }
            Verdict::Crash { message, .. } | Verdict::CompileError { message, .. } => {
                object["message"] = json!(message);
            }
            Verdict::Accepted { .. }
            | Verdict::LeftoverState { .. }
            | Verdict::MemoryLimit { .. } => {}
        }
        if verdict.cause().is_some()
            || matches!(verdict, Verdict::TimeLimit { .. } | Verdict::MemoryLimit { .. })
        {
            object["cause"] = json!(verdict.cause().map(Cause::name));
        }
        if !self.is_accepted() {
            object["idea"] = json!(self.idea());
            object["line"] = json!(findings.line(verdict));
            if let Some((_, cell, line)) = self.place_in_a_notebook() {
                object["cell"] = json!({"number": cell, "line": line});
            }
            if findings.ran_out {
                object["search_ran_out"] = json!(true);
            }
            if with_fix {
                let line = |(line, text): &(usize, String)| json!({"line": line, "text": text});
                let lines =
                    findings.repair.as_ref().map(|it| it.fix.iter().map(line).collect::<Vec<_>>());
                object["fix"] = json!(lines);
            }
        }
        let notes: Vec<_> = notes.iter().chain(&findings.unedited).collect();
        if !notes.is_empty() {
            object["notes"] = json!(notes);
        }
        object
    }
}

//! What more can be learnt about a rejected solution, once the verdict is known.

use std::ops::Range;

use dungeon_pitfalls::Pitfall::{ForwardDp, Greedy, MaxSum, MixedRoutes};
use dungeon_source::{Edit, Form, Language};

use crate::idea::Shown;
use crate::law::BrokenLaw;
use crate::search::Search;
use crate::table::{self, Tables};
use crate::{Editable, Limits, Stop, Trial, Verdict, Version};

/// The line, the solution's own table, and what it printed.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// An edit with which the solution passes the whole suite, if one was found.
    pub repair: Option<Repair>,
    /// Whether the search for one ended before every edit was tried.
    pub ran_out_of_time: bool,
    /// Why there was no search, where there would have been one.
    pub unedited: Option<String>,
    pub(crate) edits_tried: usize,
    /// Whether more room for its numbers made the failing dungeon's answer right.
    pub(crate) overflows: bool,
    pub(crate) printed: String,
    pub(crate) tables: Option<Tables>,
    pub(crate) idea: Option<Shown>,
    /// With nothing else to say, a law that it breaks.
    pub(crate) law: Option<BrokenLaw>,
}

#[derive(Clone, Debug)]
pub struct Repair {
    /// The line to look at, counted from 1.
    pub line: usize,
    /// Each line that changes: its number, and its whole text as it should read.
    pub fix: Vec<(usize, String)>,
    /// Those lines as they are.
    pub(crate) before: Vec<String>,
    pub(crate) text: String,
    pub(crate) columns: Range<usize>,
    pub(crate) hint: &'static str,
}

impl Repair {
    fn new(form: &Form, edit: &Edit) -> Self {
        let (line, columns) = edit.place(form);
        let text = |line| form.line(line).unwrap_or_default().to_owned();
        let fix = edit.lines(form);
        let before = fix.iter().map(|(line, _)| text(*line)).collect();
        Self { line, fix, before, text: text(line), columns, hint: edit.hint() }
    }
}

impl Findings {
    /// The line to look at: where it stopped, or else the line of the repair.
    pub fn line(&self, verdict: &Verdict) -> Option<usize> {
        verdict.line().or(self.repair.as_ref().map(|repair| repair.line))
    }
}

impl Trial<'_> {
    /// Looks for the line behind a rejection, for at most 5 s in a script and 20 s in other
    /// languages. `progress` is told the fraction of that time that has passed. With `unedited`, no
    /// edit is run, and that is the reason.
    pub fn investigate(
        &self,
        subject: &mut dyn Editable,
        verdict: &Verdict,
        unedited: Option<&str>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Findings, Stop> {
        let mut findings = Findings::default();
        let Some(failure) = verdict.failure().filter(|it| it.is_steady) else {
            return Ok(findings);
        };
        let dungeon = &failure.dungeon;
        let is_repeatable = matches!(verdict, Verdict::WrongAnswer { .. } | Verdict::Crash { .. });
        let limits = self.limits_for(dungeon);
        let limits = if is_repeatable {
            limits
        } else {
            Limits { time: self.share_for(dungeon, subject).time, ..limits }
        };
        subject.switch(Version::Original, limits.time)?;
        let own = subject.observe(dungeon, limits)?;
        if !matches!(verdict, Verdict::LeftoverState { .. }) {
            findings.printed = own.printed;
        }
        let Some(form) = &subject.form().cloned() else { return Ok(findings) };

        // No small edit turns one of these ideas into a right one.
        let is_hopeless =
            matches!(verdict.pitfall(), Some(Greedy | MaxSum | ForwardDp | MixedRoutes));
        let mut edit = None;
        let may_be_a_slip = !is_hopeless && !failure.read_input;
        findings.unedited = unedited.filter(|_| may_be_a_slip).map(String::from);
        if may_be_a_slip && unedited.is_none() {
            let mut search = Search::new(self, subject, form, dungeon, progress);
            // C and C++ stop at an overflow, and say so themselves.
            let may_overflow = !matches!(form.language(), Language::C | Language::Cpp)
                && !matches!(verdict, Verdict::LeftoverState { .. });
            let wide = form.without_overflow().filter(|_| may_overflow);
            if let Some(edit) = &wide {
                findings.overflows = search.fixes(edit, dungeon)?;
            }
            edit = search.repair(verdict, wide.filter(|_| findings.overflows))?;
            findings.ran_out_of_time = edit.is_none() && search.is_out_of_time();
            findings.edits_tried = search.tried;
        }
        findings.repair = edit.as_ref().map(|edit| Repair::new(form, edit));

        if matches!(verdict, Verdict::WrongAnswer { .. }) && !own.writes.is_empty() {
            // After a repair, the subject is still the repaired version.
            findings.tables = if let Some(repair) = &findings.repair {
                table::against_repair(
                    &own.writes,
                    &subject.observe(dungeon, limits)?.writes,
                    repair.line,
                    self.problem,
                )
            } else {
                subject.switch(Version::Original, limits.time)?;
                let sample = subject.observe(&table::sample(), limits)?.writes;
                table::against_answers(&own.writes, dungeon, &sample, self.problem)
            };
        }
        Ok(findings)
    }
}

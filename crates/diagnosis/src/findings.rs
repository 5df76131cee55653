//! What more can be learnt about a rejected solution, once the verdict is known.

use dungeon_game::Dungeon;
use dungeon_pitfalls::Pitfall::{ForwardDp, Greedy, MaxSum, MixedRoutes};
use dungeon_source::{Fix, Form, Language};

use crate::bench::Bench;
use crate::idea::Shown;
use crate::law::BrokenLaw;
use crate::repair::{Reach, Repair};
use crate::search::{ROUNDS, Search};
use crate::table::{self, Tables};
use crate::watch::{self, Watched};
use crate::{
    Answer, Cause, Editable, Failure, Limits, Observed, Reply, Stop, Trial, Verdict, Version, Write,
};

/// The line, the solution's own table, and what it printed.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    /// Changes with which the solution passes the whole suite, if some were found.
    pub repair: Option<Repair>,
    /// Failing that, changes with which it gains ground.
    pub(crate) lead: Option<Repair>,
    /// Whether the search used up the work that it may do.
    pub ran_out: bool,
    /// Why there was no search, where there would have been one.
    pub unedited: Option<String>,
    pub(crate) edits_tried: usize,
    /// Whether more room for its numbers made the failing dungeon's answer right.
    pub(crate) overflows: bool,
    pub(crate) printed: String,
    pub(crate) tables: Option<Tables>,
    /// The line of each step of the run that filled those, and what happened there.
    pub steps: Vec<(usize, String)>,
    pub(crate) idea: Option<Shown>,
    /// With nothing else to say, a law that it breaks.
    pub(crate) law: Option<BrokenLaw>,
}

/// How much of a solution may be changed in the search for its slips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope<'a> {
    /// No edit may be run, for this reason.
    Nothing(&'a str),
    /// It seems to hold a wrong idea. Several edits could turn that into another idea, which would
    /// teach nothing.
    OneSlip,
    Slips,
}

impl Findings {
    /// The line to look at: where it stopped, or else the first line of the repair.
    pub fn line(&self, verdict: &Verdict) -> Option<usize> {
        verdict.line().or(self.mended().map(|repair| repair.line))
    }

    /// The changes with which no answer was wrong, although they may leave it too slow.
    pub(crate) fn mended(&self) -> Option<&Repair> {
        self.repair
            .as_ref()
            .or(self.lead.as_ref().filter(|it| matches!(it.reach, Reach::TooSlow(_))))
    }
}

impl Trial<'_> {
    /// Looks for the lines behind a rejection. `progress` is told the fraction of the work that is done.
    pub fn investigate(
        &self,
        subject: &mut dyn Editable,
        verdict: &Verdict,
        scope: Scope,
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
        subject.switch(Version::Original)?;
        let own = if failure.slowness.is_none() {
            subject.observe(dungeon, limits)?.1
        } else {
            Observed::default()
        };
        if !matches!(verdict, Verdict::LeftoverState { .. }) {
            findings.printed = own.printed;
        }
        let Some(form) = &subject.form().cloned() else { return Ok(findings) };

        // No small edit turns one of these ideas into a right one.
        let is_hopeless =
            matches!(verdict.pitfall(), Some(Greedy | MaxSum | ForwardDp | MixedRoutes));
        let mut fix = None;
        match scope {
            _ if is_hopeless || failure.read_input => {}
            // No edit mends these, except that Python can be given a cache in one line.
            _ if verdict.cause() == Some(Cause::NoMemo) && form.language() != Language::Python => {}
            _ if matches!(verdict.cause(), Some(Cause::StateTooLarge | Cause::CountsUp)) => {}
            Scope::Nothing(reason) => findings.unedited = Some(reason.into()),
            Scope::OneSlip | Scope::Slips => {
                let suite = self.suite(subject);
                let bench = Bench::new(self, subject, form, progress);
                let search = Search::new(self, bench, form, suite, dungeon);
                fix = findings.look_for_slips(search, form, (verdict, failure), scope)?;
            }
        }

        if let Verdict::WrongAnswer { got, .. } = verdict
            && table::has_room_for(dungeon)
        {
            self.compare_tables(subject, &mut findings, (dungeon, got), own.writes, fix.as_ref())?;
        }
        Ok(findings)
    }

    /// Python's driver has `seen` the writes already. Other code is watched.
    fn compare_tables(
        &self,
        subject: &mut dyn Editable,
        findings: &mut Findings,
        (dungeon, got): (&Dungeon, &Answer),
        seen: Vec<Write>,
        fix: Option<&Fix>,
    ) -> Result<(), Stop> {
        // It is held against the repaired run, or else against its own run on a sample.
        let other = if fix.is_some() { dungeon.clone() } else { table::sample(self.problem) };
        let original = Fix::default();
        let (own, other) = if !seen.is_empty() {
            subject.switch(fix.map_or(Version::Original, Version::Edited))?;
            (seen, subject.observe(&other, self.limits)?.1.writes)
        } else if watch::build(subject, &[&original, fix.unwrap_or(&original)])? {
            let own = Watched::run(subject, 0, dungeon.clone(), self.limits)?;
            if own.reply != Reply::Answer(got.clone()) {
                return Ok(());
            }
            findings.steps = own.steps();
            (own.writes(), Watched::run(subject, 1, other, self.limits)?.writes())
        } else {
            return Ok(());
        };
        findings.tables = match findings.mended() {
            Some(repair) => table::against_repair(&own, &other, repair.line, self.problem),
            None => table::against_answers(&own, dungeon, &other, self.problem),
        };
        Ok(())
    }
}

impl Findings {
    /// Gives the fix with which no answer was wrong, if there is one.
    fn look_for_slips(
        &mut self,
        mut search: Search,
        form: &Form,
        (verdict, Failure { dungeon, .. }): (&Verdict, &Failure),
        scope: Scope,
    ) -> Result<Option<Fix>, Stop> {
        search.prefers_structure =
            !matches!(verdict, Verdict::WrongAnswer { .. } | Verdict::Crash { .. });
        // C and C++ stop at an overflow, and say so themselves.
        let may_overflow = !matches!(form.language(), Language::C | Language::Cpp)
            && !matches!(verdict, Verdict::LeftoverState { .. });
        let wide = form.without_overflow().filter(|_| may_overflow);
        let moves =
            if scope == Scope::Slips && verdict.cause().is_none() { ROUNDS.len() } else { 1 };
        let fix = search.repair(moves, wide.as_ref())?;
        self.overflows = wide.is_some_and(|wide| search.mends_the_failure(&wide));
        self.edits_tried = search.tried();
        if let Some(fix) = &fix {
            self.repair = Some(Repair::new(form, &search, fix, Reach::Passes, dungeon));
            return Ok(Some(fix.clone()));
        }
        self.ran_out = !search.bench.can_build();
        if scope != Scope::Slips || search.prefers_structure && dungeon.area() > 20 {
            return Ok(None);
        }
        let Some((fix, late)) = search.right_but_slow()? else {
            self.lead = Repair::partial(form, &search, dungeon);
            return Ok(None);
        };
        self.lead = Some(Repair::new(form, &search, &fix, Reach::TooSlow(late), dungeon));
        Ok(Some(fix))
    }
}

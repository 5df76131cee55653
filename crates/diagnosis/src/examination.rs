//! The steps of a check, from a loaded solution to its report.

use dungeon_problems::Problem;

use crate::asker::{self, Asker};
use crate::idea::{Recogniser, Shown};
use crate::law::BrokenLaw;
use crate::{
    Answer, Findings, Loaded, Points, Report, Scope, Score, Solution, Stop, Trial, Unloaded,
    Verdict, Version,
};

/// A check that has reached its verdict, and can look further.
pub struct Examination<'a, S> {
    trial: Trial<'a>,
    /// None if it did not load.
    pub solution: Option<S>,
    pub report: Report,
    /// Why no edit of it may be run, if none may.
    pub unedited: Option<String>,
    /// The wrong idea that it seems to hold, unless the search finds a repair.
    suspect: Option<Shown>,
    /// Whether one dungeon changes its answer to the next.
    keeps_state: bool,
}

impl<'a, S: Solution> Examination<'a, S> {
    /// Tests the solution from small dungeons to large. `progress` is told the fraction that is done.
    pub fn new(
        trial: Trial<'a>,
        loaded: Loaded<S>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, Stop> {
        let (verdict, mut solution) = match loaded {
            Ok(mut solution) => (trial.run(&mut solution, progress)?, Some(solution)),
            Err(Unloaded { message, line }) => (Verdict::CompileError { message, line }, None),
        };
        let (mut suspect, mut keeps_state) = (None, false);
        if let (Some(recogniser), Some(solution)) =
            (Recogniser::new(&trial, &verdict), &mut solution)
        {
            keeps_state = asker::keeps_state(solution, trial.limits)?;
            suspect = recogniser.suspect(solution, keeps_state)?;
        }
        let form = solution.as_ref().and_then(S::form);
        let notes = form.map_or(Vec::new(), |form| form.notes().to_vec());
        let report = Report { verdict, notes, findings: Findings::default(), cells: Vec::new() };
        Ok(Self { trial, solution, report, unedited: None, suspect, keeps_state })
    }

    /// Whether the report's opening is final. If not, a wrong idea may yet take the lead in it.
    pub fn has_its_opening(&self) -> bool {
        self.suspect.is_none()
    }

    /// A repair counts only if it has been [looked for](Self::investigate), and gains points.
    pub fn score(&mut self, points: &Points) -> Result<Score, Stop> {
        let Self { trial, solution, report: Report { verdict, findings, .. }, .. } = self;
        let Some(solution) = solution else { return Ok(Score::zero(trial.problem, points)) };
        // The search for the line leaves an edited version running.
        solution.switch(Version::Original)?;
        let own = trial.score(solution, verdict, points)?;
        let Some(repair) = findings.mended().filter(|_| verdict.solves().is_none()) else {
            return Ok(own);
        };
        let repaired = trial.score_repaired(solution, repair, points)?;
        Ok(repaired.filter(|it| it.total() > own.total()).unwrap_or(own))
    }

    /// Adds to the report the line that is wrong, or else the wrong idea, or else a broken law.
    pub fn investigate(&mut self, progress: &mut dyn FnMut(f64)) -> Result<(), Stop> {
        let Self { trial, solution: Some(solution), report, unedited, .. } = self else {
            return Ok(());
        };
        let Report { verdict, findings, .. } = report;
        let scope = match unedited {
            Some(reason) => Scope::Nothing(reason),
            None if self.suspect.is_some() || verdict.idea_on_lists().is_some() => Scope::OneSlip,
            None => Scope::Slips,
        };
        *findings = trial.investigate(solution, verdict, scope, progress)?;
        findings.idea = self.suspect.take().filter(|_| findings.repair.is_none());
        if let Verdict::WrongAnswer {
            failure,
            got: Answer::Number(got),
            mistake: None,
            solves: None,
        } = verdict
            && trial.problem == Problem::default()
            && failure.is_steady
            && findings.mended().is_none()
            && findings.idea.is_none()
            && !findings.overflows
        {
            solution.switch(Version::Original)?;
            let asker = &mut Asker::new(solution, trial.limits, self.keeps_state);
            findings.law = BrokenLaw::find(asker, failure, *got)?;
        }
        Ok(())
    }
}

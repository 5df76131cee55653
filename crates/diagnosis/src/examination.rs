//! The steps of a check, from a loaded solution to its report.

use std::time::Duration;

use crate::{Findings, Loaded, Report, Score, Solution, Stop, Trial, Unloaded, Verdict, Version};

/// A check that has reached its verdict, and can look further.
pub struct Examination<'a, S> {
    trial: Trial<'a>,
    /// None if it did not load.
    pub solution: Option<S>,
    /// All that has been found so far.
    pub report: Report,
    /// Why no edit of it may be run, if none may.
    pub unedited: Option<String>,
}

impl<'a, S: Solution> Examination<'a, S> {
    /// Tests the solution from small dungeons to large. `progress` is told the fraction that is done.
    ///
    /// # Errors
    /// If the solution cannot be tried, or the front end stops.
    pub fn new(
        trial: Trial<'a>,
        loaded: Loaded<S>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, Stop> {
        let (verdict, solution) = match loaded {
            Ok(mut solution) => (trial.run(&mut solution, progress)?, Some(solution)),
            Err(Unloaded { message, line }) => (Verdict::CompileError { message, line }, None),
        };
        let form = solution.as_ref().and_then(S::form);
        let notes = form.map_or(Vec::new(), |form| form.notes().to_vec());
        let report = Report { verdict, notes, findings: Findings::default(), cells: Vec::new() };
        Ok(Self { trial, solution, report, unedited: None })
    }

    /// Scores it from 0 to 100.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn score(&mut self) -> Result<Score, Stop> {
        let Some(solution) = &mut self.solution else { return Ok(Score::zero(self.trial.problem)) };
        // The search for the line leaves an edited version running.
        solution.switch(Version::Original, Duration::MAX)?;
        self.trial.score(solution, &self.report.verdict)
    }

    /// Adds the line that is wrong to the report, and what the solution does on the failing dungeon.
    ///
    /// # Errors
    /// As for [`new`](Self::new).
    pub fn investigate(&mut self, progress: &mut dyn FnMut(f64)) -> Result<(), Stop> {
        let Self { trial, solution: Some(solution), report, unedited } = self else {
            return Ok(());
        };
        report.findings =
            trial.investigate(solution, &report.verdict, unedited.as_deref(), progress)?;
        Ok(())
    }
}

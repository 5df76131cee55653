//! A solution that has its verdict, and is still built.

use std::time::Duration;

use dungeon_diagnosis::{Editable, Findings, Score, Subject, Trial, Verdict, Version};

use crate::process::Interrupt;
use crate::runner::Runner;
use crate::{JudgeError, Solution, prepare};

/// A check that has reached its verdict, and can look further.
pub struct Examination<'a> {
    trial: Trial<'a>,
    /// None if the solution did not build.
    runner: Option<Runner<'a>>,
    verdict: Verdict,
}

impl<'a> Examination<'a> {
    pub(crate) fn new(
        solution: &Solution,
        trial: Trial<'a>,
        interrupt: Interrupt<'a>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, JudgeError> {
        Ok(match prepare::prepare(solution, &trial, interrupt)? {
            Ok(mut runner) => {
                Self { verdict: trial.run(&mut runner, progress)?, trial, runner: Some(runner) }
            }
            Err(verdict) => Self { trial, runner: None, verdict: *verdict },
        })
    }

    /// The verdict.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// What its author should know about how it was run, such as which function was taken.
    pub fn notes(&self) -> Vec<String> {
        let Some(runner) = &self.runner else { return Vec::new() };
        let mut notes = runner.code().map_or(Vec::new(), |code| code.form.notes().to_vec());
        let has_failed = self.verdict.failure().is_some();
        if !runner.shares_a_process() && has_failed {
            notes.push(runner.layout.note());
        }
        // C lets a function end without a value, and only the compiler notices.
        let warned_line = runner.code().and_then(|code| {
            let warning =
                code.original.log.lines().find(|line| line.contains("[-Wreturn-type]"))?;
            code.translator().line_in(warning)
        });
        if let Some(line) =
            warned_line.filter(|_| matches!(self.verdict, Verdict::WrongAnswer { .. }))
        {
            notes
                .push(format!("The compiler warns that a `return` may be missing at line {line}."));
        }
        notes
    }

    /// Scores it from 0 to 100.
    ///
    /// # Errors
    /// If the solution can no longer be run, or the scoring was interrupted.
    pub fn score(&mut self) -> Result<Score, JudgeError> {
        let Some(runner) = &mut self.runner else { return Ok(Score::zero(self.trial.problem)) };
        // The search for the line leaves an edited version running.
        runner.switch(Version::Original, Duration::MAX)?;
        Ok(self.trial.score(runner, &self.verdict)?)
    }

    /// Looks for the line that is wrong, and records what the solution does on the failing dungeon.
    /// `progress` is told the fraction of the time for that which has passed.
    ///
    /// # Errors
    /// If the solution can no longer be run, or the search was interrupted.
    pub fn investigate(&mut self, mut progress: impl FnMut(f64)) -> Result<Findings, JudgeError> {
        let Some(runner) = &mut self.runner else { return Ok(Findings::default()) };
        Ok(self.trial.investigate(runner, &self.verdict, &mut progress)?)
    }
}

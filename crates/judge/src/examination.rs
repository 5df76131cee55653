//! A solution that has its verdict, and is still built.

use std::time::Duration;

use dungeon_diagnosis::{Editable, Findings, Score, Subject, Trial, Verdict, Version};

use crate::runner::Runner;
use crate::{JudgeError, confine};

/// A check that has reached its verdict, and can look further.
pub struct Examination<'a> {
    trial: Trial<'a>,
    /// None if the solution did not build.
    runner: Option<Runner<'a>>,
    verdict: Verdict,
    /// What it names but was not given.
    withheld: Vec<String>,
    is_confined: bool,
    /// Why it must not be edited, if it must not.
    pub(crate) unedited: Option<String>,
}

impl<'a> Examination<'a> {
    pub(crate) fn new(
        prepared: Result<Runner<'a>, Box<Verdict>>,
        trial: Trial<'a>,
        (withheld, is_confined): (Vec<String>, bool),
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, JudgeError> {
        let (verdict, runner) = match prepared {
            Ok(mut runner) => (trial.run(&mut runner, progress)?, Some(runner)),
            Err(verdict) => (*verdict, None),
        };
        Ok(Self { trial, runner, verdict, withheld, is_confined, unedited: None })
    }

    /// The verdict.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// What its author should know about how it was run, such as which function was taken.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let Verdict::Crash { message, .. } | Verdict::CompileError { message, .. } =
            &self.verdict
        {
            notes.extend(self.withheld.clone());
            notes.extend(
                (self.is_confined && confine::was_refused(message))
                    .then(|| confine::REFUSED.into()),
            );
        }
        let Some(runner) = &self.runner else { return notes };
        notes.extend(runner.code().iter().flat_map(|code| code.form.notes()).cloned());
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
        Ok(self.trial.investigate(
            runner,
            &self.verdict,
            self.unedited.as_deref(),
            &mut progress,
        )?)
    }
}

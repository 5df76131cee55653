//! Runs someone's solution for `dungeon-diagnosis`: compilers, drivers and processes.
//!
//! The solution runs with the rights of the calling program. There is no sandbox.
//!
//! ```no_run
//! use dungeon_judge::{Judge, Solution};
//!
//! let verdict = Judge::new().check(&Solution::File("solution.py".into()), |_| {})?;
//! println!("{}", verdict.name());
//! # Ok::<(), dungeon_judge::JudgeError>(())
//! ```

mod build;
mod channel;
mod class;
mod code;
mod error;
mod examination;
mod folder;
mod languages;
mod messages;
mod prepare;
mod process;
mod program;
mod runner;
mod timer;
mod tools;
mod usage;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use class::Class;
use dungeon_diagnosis::Trial;
pub use dungeon_diagnosis::{Answer, Failure, Verdict};
use dungeon_game::Dungeon;
use dungeon_problems::Problem;
pub use error::JudgeError;
pub use examination::Examination;
pub use folder::read_text;
pub use timer::{Fault, FirstRun, Timer};

/// Something to be checked.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Solution {
    /// A file of source code: a function, a class, or a whole program.
    File(PathBuf),
    /// A program and its arguments. It is given `R C` and the rows on standard input, and prints the
    /// answer as its last line.
    Command(Vec<OsString>),
}

/// The settings of a check.
#[derive(Clone, Copy, Debug, Default)]
pub struct Judge<'a> {
    trial: Trial<'a>,
    interrupt: Option<&'a AtomicBool>,
}

impl<'a> Judge<'a> {
    /// The usual settings: the classic, seed 0, and two seconds and 256 MiB a dungeon.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the problem that is to be solved, in place of the classic.
    #[must_use]
    pub fn problem(mut self, problem: Problem) -> Self {
        self.trial.problem = problem;
        self
    }

    /// Sets the seed of the random dungeons.
    #[must_use]
    pub fn seed(mut self, seed: u64) -> Self {
        self.trial.seed = seed;
        self
    }

    /// Sets the processor time allowed for each dungeon.
    #[must_use]
    pub fn time_limit(mut self, time_limit: Duration) -> Self {
        self.trial.limits.time = time_limit;
        self
    }

    /// Sets the bytes of memory allowed, above what the idle runtime takes.
    #[must_use]
    pub fn memory_limit(mut self, bytes: u64) -> Self {
        self.trial.limits.memory = bytes;
        self
    }

    /// Tries these dungeons before its own.
    #[must_use]
    pub fn cases(mut self, cases: &'a [Dungeon]) -> Self {
        self.trial.cases = cases;
        self
    }

    /// Stops and cleans up as soon as this flag is set.
    #[must_use]
    pub fn interrupt(self, flag: &'a AtomicBool) -> Self {
        Self { interrupt: Some(flag), ..self }
    }

    /// Tests the solution from small dungeons to large. `progress` is told the fraction that is done.
    ///
    /// # Errors
    /// If the solution could not be tried at all, or the check was interrupted.
    pub fn check(
        self,
        solution: &Solution,
        progress: impl FnMut(f64),
    ) -> Result<Verdict, JudgeError> {
        Ok(self.examine(solution, progress)?.verdict().clone())
    }

    /// The same as [`check`](Self::check), but keeps the solution built, to look for the line.
    ///
    /// # Errors
    /// As for [`check`](Self::check).
    pub fn examine(
        self,
        solution: &Solution,
        mut progress: impl FnMut(f64),
    ) -> Result<Examination<'a>, JudgeError> {
        Examination::new(solution, self.trial, self.interrupt, &mut progress)
    }

    /// Builds a file for speed, to be timed. `flags` go to its compiler, or else to its runtime.
    ///
    /// # Errors
    /// If it could not be tried at all. One that does not compile gives that when it is started.
    pub fn timer(self, file: &Path, flags: &[String]) -> Result<Timer<'a>, JudgeError> {
        Timer::new(file, flags, &self.trial, self.interrupt)
    }
}

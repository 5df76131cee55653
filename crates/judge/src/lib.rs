//! Runs someone's solution, shrinks its failure, and names the mistake.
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

mod growth;
mod language;
mod process;
mod runner;
mod shrink;
mod suite;
mod trial;
mod verdict;

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use verdict::{Answer, Failure, JudgeError, Verdict};

/// Something to be judged.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Solution {
    /// Source as it is typed into the judge's editor, in Python, C++, Java, JavaScript or Rust.
    File(PathBuf),
    /// A program and its arguments. It is given `R C` and the rows on standard input, and prints the
    /// answer as its last line.
    Command(Vec<OsString>),
}

/// The settings of a check.
#[derive(Clone, Copy, Debug)]
pub struct Judge<'a> {
    seed: u64,
    time_limit: Duration,
    interrupt: Option<&'a AtomicBool>,
}

impl Default for Judge<'_> {
    fn default() -> Self {
        Self { seed: 0, time_limit: Duration::from_secs(2), interrupt: None }
    }
}

impl<'a> Judge<'a> {
    /// A judge with seed 0, which allows two seconds a dungeon.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the seed of the random dungeons.
    #[must_use]
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the time allowed for each dungeon.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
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
        mut progress: impl FnMut(f64),
    ) -> Result<Verdict, JudgeError> {
        match runner::Runner::prepare(solution, self.interrupt)? {
            Ok(runner) => trial::run(runner, self.seed, self.time_limit, &mut progress),
            Err(message) => Ok(Verdict::CompileError { message }),
        }
    }
}

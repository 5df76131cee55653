//! The user's own files, for the commands that time them.

use std::path::PathBuf;

use anyhow::{Context, ensure};
use dungeon_compare::Solution;
use dungeon_diagnosis::Trial;
use dungeon_judge::{Judge, Submission, Trust};
use dungeon_problems::Problem;
use dungeon_source::Language;

use crate::{interrupt, output};

#[derive(clap::Args)]
pub(crate) struct Solutions {
    /// Time a file of your own too, in any form that `check` runs
    #[arg(long = "solution", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// More flags for the compiler of C, C++, Go or Rust. With none of those, for the runtime
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, requires = "files")]
    flags: Option<String>,
    /// Let those files use your own, and the network. Give this only for code that you trust
    #[arg(long, requires = "files")]
    no_confine: bool,
}

impl Solutions {
    pub(crate) fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    pub(crate) fn build(&self, problem: Problem) -> anyhow::Result<Vec<Solution<'static>>> {
        let flags = shlex::split(self.flags.as_deref().unwrap_or_default());
        let flags = flags.context("--flags has a quote that is not closed")?;
        let is_compiled = |file: &PathBuf| {
            Language::of(file).is_some_and(|it| !it.is_script() && it != Language::Java)
        };
        let any_is_compiled = self.files.iter().any(is_compiled);
        let trust = if self.no_confine { Trust::AsWritten } else { Trust::None };
        let trial = Trial { problem, ..Trial::default() };
        let judge = Judge { trial, trust, interrupt: Some(&interrupt::FLAG) };
        let mut solutions = Vec::new();
        for (index, file) in self.files.iter().enumerate() {
            ensure!(!self.files[..index].contains(file), "{} is given twice", file.display());
            interrupt::defer();
            let bar = output::progress("building");
            bar.set(index as f64 / self.files.len() as f64);
            let flags = if is_compiled(file) == any_is_compiled { &flags[..] } else { &[] };
            let timer = Submission::of(file, &judge.trial).and_then(|it| judge.timer(&it, flags));
            let timer = timer.with_context(|| format!("cannot time {}", file.display()))?;
            // The folder is named only where it tells two files apart.
            let namesakes = self.files.iter().filter(|it| it.file_name() == file.file_name());
            let name = file.file_name().filter(|_| namesakes.count() == 1);
            let name = name.unwrap_or(file.as_os_str()).to_string_lossy();
            solutions.push(Solution::new(&name, timer));
        }
        Ok(solutions)
    }
}

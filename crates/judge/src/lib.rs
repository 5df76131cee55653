//! Runs someone's solution for `dungeon-diagnosis`: its files, compilers, drivers and processes.
//! This crate is internal to the `dungeon` command, and may change in any release.
//!
//! A [`Submission`] is built and run in a private copy, by one launcher, which confines it where the
//! system can.

#![expect(missing_docs, clippy::missing_errors_doc, reason = "it is internal")]

mod build;
mod channel;
mod class;
mod code;
mod confine;
mod document;
mod error;
mod files;
mod folder;
mod gather;
mod languages;
mod launch;
mod notes;
mod prepare;
mod process;
mod runner;
mod submission;
mod timer;
mod tools;
mod usage;
mod workspace;

use std::ffi::OsString;
use std::sync::atomic::AtomicBool;

pub use class::Class;
pub use confine::why_not as why_not_confined;
use dungeon_diagnosis::{Loaded, Stop, Trial, Untried, Verdict};
pub use error::JudgeError;
pub use folder::read_text;
use launch::Launcher;
pub use runner::Runner;
pub use submission::Submission;
pub use timer::{Built, Fault, Session, Timer};

/// A check of a solution that runs in processes of its own.
pub type Examination<'a> = dungeon_diagnosis::Examination<'a, Runner<'a>>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Trust {
    /// It is confined. Where that cannot be had, it is trusted [`AsWritten`](Self::AsWritten).
    #[default]
    None,
    /// It runs with the user's rights, but is edited only if it has no way to reach outside.
    AsWritten,
    /// It runs with the user's rights, and so does every edit of it.
    Full,
}

/// The settings of a check, and of the processes that it starts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Judge<'a> {
    pub trial: Trial<'a>,
    pub trust: Trust,
    /// As soon as this is set, it stops and cleans up.
    pub interrupt: Option<&'a AtomicBool>,
}

impl<'a> Judge<'a> {
    /// Tests a file from small dungeons to large, and keeps it built, to look for the line.
    /// `progress` is told the fraction that is done.
    pub fn examine(
        self,
        submission: &Submission,
        mut progress: impl FnMut(f64),
    ) -> Result<Examination<'a>, JudgeError> {
        let examined = Examination::new(self.trial, self.load(submission)?, &mut progress);
        let mut examination = examined.map_err(|stop| self.with_notes(stop, submission))?;
        let Examination { solution, report, unedited, .. } = &mut examination;
        if let Verdict::Crash { message, .. } | Verdict::CompileError { message, .. } =
            &report.verdict
        {
            report.notes.extend(notes::on_stopping(message, submission, self.is_confining()));
        }
        report.notes.extend(solution.iter().flat_map(|it| notes::on_running(it, &report.verdict)));
        report.notes.extend(submission.document.note.clone());
        report.cells.clone_from(&submission.document.cells);
        if !self.is_confining() && self.trust != Trust::Full {
            let files = solution.iter().find_map(Runner::code).map(|it| &it.workspace().files);
            *unedited =
                files.and_then(|it| submission.way_out(it)).map(|it| self.why_unedited(&it));
        }
        Ok(examination)
    }

    /// The same for a program and its arguments, which run as they are. It is given `R C` and the
    /// rows on standard input, and prints the answer as its last line.
    pub fn examine_command(
        self,
        words: &[OsString],
        mut progress: impl FnMut(f64),
    ) -> Result<Examination<'a>, JudgeError> {
        let loaded = prepare::command(words, &self.trial, self.launcher())?;
        let mut examination = Examination::new(self.trial, loaded, &mut progress)?;
        let Examination { solution, report, .. } = &mut examination;
        report.notes.extend(solution.iter().flat_map(|it| notes::on_running(it, &report.verdict)));
        Ok(examination)
    }

    /// Makes a file ready to be asked, and tests nothing.
    pub fn load(self, submission: &Submission) -> Result<Loaded<Runner<'a>>, JudgeError> {
        let loaded = prepare::file(submission, None, &self.trial, self.launcher());
        loaded.map_err(|stop| self.with_notes(stop, submission))
    }

    /// Builds a file for speed, to be timed. `flags` go to its compiler, or else to its runtime.
    /// One that does not compile gives its error when it is started.
    pub fn timer(self, submission: &Submission, flags: &[String]) -> Result<Timer<'a>, JudgeError> {
        let prepared =
            prepare::file(submission, Some(flags.to_vec()), &self.trial, self.launcher());
        let prepared = prepared.map_err(|error| self.with_notes(error, submission))?;
        Ok(Timer::new(prepared, flags, self.interrupt))
    }

    fn is_confining(self) -> bool {
        self.trust == Trust::None && confine::why_not().is_none()
    }

    fn launcher(self) -> Launcher<'a> {
        Launcher {
            interrupt: self.interrupt,
            is_confining: self.is_confining(),
            ..Launcher::default()
        }
    }

    fn why_unedited(self, name: &str) -> String {
        let remedy =
            if self.trust == Trust::None { " To try them anyway, add --no-confine." } else { "" };
        format!(
            "No line was looked for. That means running edits of the code, which is not confined here, \
             and it uses `{name}`, which is not known to be harmless.{remedy}"
        )
    }

    fn with_notes(self, stop: Stop, submission: &Submission) -> JudgeError {
        let notes = notes::on_stopping(&stop.to_string(), submission, self.is_confining());
        if stop.is::<Untried>() && !notes.is_empty() {
            return JudgeError::Untried(format!("{stop}\n\n{}", notes.join("\n")));
        }
        stop.into()
    }
}

//! Finding a compiler or an interpreter that really works. A name on `PATH` may be a stub that
//! offers to install one, or a version that is too old.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::JudgeError;
use crate::process::{Interrupt, Process};

pub(crate) type Version = (u32, u32);

/// What to look for.
#[derive(Clone, Copy)]
pub(crate) struct Wanted {
    /// What it may be called, the likeliest first.
    pub(crate) names: &'static [&'static str],
    /// The arguments that make it print its version.
    pub(crate) asking: &'static [&'static str],
    pub(crate) least: Version,
}

pub(crate) struct Tool {
    pub(crate) path: PathBuf,
    pub(crate) version: Version,
    /// All that it printed when it was asked.
    pub(crate) output: String,
}

impl Tool {
    /// Such as `g++ 12`.
    pub(crate) fn name(&self) -> String {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let name = name.trim_end_matches(env::consts::EXE_SUFFIX);
        match self.version {
            (major, 0) => format!("{name} {major}"),
            (major, minor) => format!("{name} {major}.{minor}"),
        }
    }
}

/// Runs tools for a moment, in a folder that is ours.
#[derive(Clone, Copy)]
pub(crate) struct Prober<'a> {
    pub(crate) folder: &'a Path,
    pub(crate) interrupt: Interrupt<'a>,
}

impl Prober<'_> {
    /// What the program prints, if it succeeds.
    pub(crate) fn run(
        self,
        program: &Path,
        arguments: &[&str],
    ) -> Result<Option<String>, JudgeError> {
        let mut command = command_in(self.folder, program);
        command.args(arguments);
        match Process::finish(command, Duration::from_secs(30), self.interrupt) {
            Err(JudgeError::Interrupted) => Err(JudgeError::Interrupted),
            Ok(Some((true, output))) => Ok(Some(output)),
            _ => Ok(None),
        }
    }

    pub(crate) fn find(self, wanted: Wanted) -> Result<Tool, JudgeError> {
        let folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let file = |name| format!("{name}{}", env::consts::EXE_SUFFIX);
        let paths =
            wanted.names.iter().flat_map(|name| folders.iter().map(move |it| it.join(file(name))));
        let mut rejected = Vec::new();
        for path in paths.flat_map(std::path::absolute).filter(|path| path.is_file()) {
            let output = self.run(&path, wanted.asking)?.unwrap_or_default();
            match version_in(&output) {
                Some(version) if version >= wanted.least => {
                    // A launcher may name the real program, which starts sooner.
                    let real = output
                        .lines()
                        .map(PathBuf::from)
                        .find(|it| it.is_absolute() && it.is_file());
                    return Ok(Tool { path: real.unwrap_or(path), version, output });
                }
                Some((major, minor)) => {
                    rejected.push(format!("{} is version {major}.{minor}", path.display()));
                }
                None => rejected.push(format!("{} does not run", path.display())),
            }
        }
        let program = wanted.names[0].into();
        if rejected.is_empty() {
            return Err(JudgeError::Missing { program });
        }
        let (major, minor) = wanted.least;
        rejected.truncate(4);
        let reason =
            format!("version {major}.{minor} or later is needed, but {}", rejected.join(", and "));
        Err(JudgeError::Unusable { program, reason })
    }
}

/// A command whose own temporary files go to our folder too, lest they outlast an interrupt.
pub(crate) fn command_in(folder: &Path, program: &Path) -> Command {
    let mut command = Command::new(program);
    command.current_dir(folder).envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    // Messages are read, so they must be in English and without colour.
    command
        .env("LANGUAGE", "C")
        .env("NO_COLOR", "1")
        .env_remove("FORCE_COLOR")
        .env("RUST_BACKTRACE", "0");
    command
}

fn version_in(output: &str) -> Option<Version> {
    let mut lines = output.lines().filter(|line| !line.contains("Picked up"));
    let line = lines.find(|line| line.contains(|it: char| it.is_ascii_digit()))?;
    let mut numbers = line.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse);
    Some((numbers.next()?, numbers.next().unwrap_or(0)))
}

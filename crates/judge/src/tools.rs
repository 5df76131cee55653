//! Finding a compiler or an interpreter that really works. A name on `PATH` may be a stub that
//! offers to install one, or a version that is too old.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use crate::JudgeError;
use crate::launch::{Launcher, Role};
use crate::process::Interrupt;

pub(crate) type Version = (u32, u32);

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

    /// The same tool in the `bin` of this folder, if it is there. What is on `PATH` may be only a
    /// launcher, which would need the user's settings.
    pub(crate) fn installed_in(self, folder: &str) -> Self {
        let real =
            Path::new(folder.trim()).join("bin").join(self.path.file_name().unwrap_or_default());
        if real.is_absolute() && real.is_file() { Self { path: real, ..self } } else { self }
    }

    /// The rest of each line that it printed which begins with these words.
    pub(crate) fn said<'a>(&'a self, start: &'a str) -> impl Iterator<Item = &'a str> {
        self.output.lines().filter_map(move |line| line.trim_start().strip_prefix(start))
    }

    /// The program, and the folders that were installed with it.
    pub(crate) fn parts(&self) -> Vec<PathBuf> {
        let paths = [self.path.clone()].into_iter().chain(self.path.canonicalize());
        let around = |path: PathBuf| path.ancestors().nth(2).map(parts_in).unwrap_or_default();
        paths.flat_map(around).chain([self.path.clone()]).collect()
    }
}

/// What a toolchain has under its prefix. The prefix itself may be a home or a project.
pub(crate) fn parts_in(prefix: &Path) -> Vec<PathBuf> {
    const USUAL: &str = "bin conf include jre lib lib32 lib64 libexec pyvenv.cfg release";
    let is_part = |name: &str| USUAL.split(' ').any(|it| it == name) || name.contains("-linux-");
    let entries = fs::read_dir(prefix).into_iter().flatten().flatten();
    entries.filter(|it| is_part(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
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
        let mut command = Command::new(program);
        // Its own temporary files go to our folder too, lest they outlast an interrupt.
        let temporary = ["TMPDIR", "TMP", "TEMP"].map(|name| (name, self.folder));
        command.args(arguments).current_dir(self.folder).envs(temporary);
        let launcher = Launcher { interrupt: self.interrupt, ..Launcher::default() };
        match launcher.finish(Role::Trusted, command, Duration::from_secs(30)) {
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

fn version_in(output: &str) -> Option<Version> {
    let mut lines =
        output.lines().filter(|line| !line.contains("Picked up") && !line.starts_with(' '));
    let line = lines.find(|line| line.contains(|it: char| it.is_ascii_digit()))?;
    let mut numbers = line.split(|it: char| !it.is_ascii_digit()).flat_map(str::parse);
    Some((numbers.next()?, numbers.next().unwrap_or(0)))
}

//! How each language is built and run.

mod c;
mod go;
mod java;
mod rust;
mod scripts;

use std::io;
use std::path::Path;
use std::process::Command;

use dungeon_source::{Form, Language};

use crate::JudgeError;
use crate::tools::{Prober, Tool};

pub(crate) const PROGRAM: &str = "solution.exe";

/// One solution, in the folder where it is built.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) form: &'a Form,
    pub(crate) folder: &'a Path,
    /// The folder that the user's file is in.
    pub(crate) home: &'a Path,
    /// Which of the toolchain's [ways](Toolchain::ways) to build it is used.
    pub(crate) way: usize,
    /// If it is built for speed, and not for checking: the user's own flags.
    pub(crate) speed: Option<&'a [String]>,
}

/// What to run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Solution,
    /// The drafts that were built as this part.
    Drafts(usize),
}

pub(crate) trait Toolchain: Sync {
    /// Writes the code and its driver into the folder.
    fn write(&self, job: Job, code: &str) -> io::Result<()>;

    /// The compiler or the runtime, and the flags that it gets for speed, before the user's own.
    fn for_speed(&self, way: usize) -> (&Tool, Vec<&'static str>);

    /// How many ways to build there are. The next is tried if the code does not compile in one.
    fn ways(&self) -> usize {
        1
    }

    fn compile(&self, _: Job) -> Option<Command> {
        None
    }

    /// Into how many parts drafts are split, to be built side by side. With 0, there are no drafts.
    fn parts(&self, _cores: usize) -> usize {
        1
    }

    /// Writes some drafts, each in a file or folder `draftN`, and gives any command that builds them.
    fn compile_drafts(
        &self,
        job: Job,
        _part: usize,
        drafts: &[(usize, &str)],
    ) -> io::Result<Option<Command>> {
        drafts.iter().try_for_each(|(number, code)| job.write(&job.draft(number), code))?;
        Ok(None)
    }

    /// A runtime that collects garbage is told the limit, in MiB, so that it collects in time.
    fn run(&self, job: Job, target: Target, memory: u64) -> Command;

    /// The MiB that the runtime itself may come to take beyond its idle size.
    fn overhead(&self) -> u64 {
        0
    }
}

pub(crate) fn find(language: Language, prober: Prober) -> Result<Box<dyn Toolchain>, JudgeError> {
    Ok(match language {
        Language::Python => Box::new(scripts::Python::find(prober)?),
        Language::JavaScript | Language::TypeScript => {
            Box::new(scripts::Node::find(prober, language)?)
        }
        Language::C | Language::Cpp => Box::new(c::Compiler::find(prober, language)?),
        Language::Java => Box::new(java::Java::find(prober)?),
        Language::Go => Box::new(go::Go::find(prober)?),
        Language::Rust => Box::new(rust::Rust::find(prober)?),
    })
}

impl Job<'_> {
    fn write(self, name: &str, text: &str) -> io::Result<()> {
        let path = self.folder.join(name);
        path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
        std::fs::write(path, text)
    }

    fn draft(self, number: impl std::fmt::Display) -> String {
        format!("draft{number}.{}", self.form.language().extensions()[0])
    }

    fn command(self, program: &Path) -> Command {
        crate::tools::command_in(self.folder, program)
    }

    /// The flags for speed with the user's own, or else these.
    fn flags_or(self, toolchain: &dyn Toolchain, checking: &[&str]) -> Vec<String> {
        let Some(own) = self.speed else { return checking.iter().map(|&it| it.into()).collect() };
        toolchain.for_speed(self.way).1.into_iter().map(String::from).chain(own.to_vec()).collect()
    }

    /// The command that runs what a compiler made.
    fn built(self, target: Target) -> Command {
        self.command(&self.folder.join(match target {
            Target::Solution => PROGRAM.into(),
            Target::Drafts(part) => format!("part{part}.exe"),
        }))
    }
}

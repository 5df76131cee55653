//! How each language is built and run.

mod c;
mod go;
mod java;
mod rust;
mod scripts;

use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use dungeon_source::{Form, Language};

use crate::JudgeError;
use crate::launch::Installation;
use crate::tools::{Prober, Tool};
use crate::workspace::{self, Workspace};

pub(crate) const PROGRAM: &str = "solution.exe";

/// One solution, in the folder where it is built.
#[derive(Clone, Copy)]
pub(crate) struct Job<'a> {
    pub(crate) form: &'a Form,
    pub(crate) workspace: &'a Workspace,
    /// Which of the toolchain's [ways](Toolchain::ways) to build it is used.
    pub(crate) way: usize,
    /// If it is built for speed, and not for checking: the user's own flags.
    pub(crate) speed: Option<&'a [String]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Solution,
    /// The drafts that were built as this part.
    Drafts(usize),
}

pub(crate) trait Toolchain: Sync {
    fn installation(&self) -> Installation;

    fn write(&self, job: Job, code: &str) -> io::Result<()>;

    /// The compiler or the runtime, and the flags that it gets for speed, before the user's own.
    fn for_speed(&self, way: usize) -> (&Tool, Vec<&'static str>);

    /// How many ways to build there are. The next is tried if the code does not compile in one.
    fn ways(&self) -> usize {
        1
    }

    /// It is run in the folder that the code was written into.
    fn compile(&self, _: Job) -> Option<Command> {
        None
    }

    /// Into how many parts drafts are split, to be built side by side. With 0, there are no drafts.
    fn parts(&self, _cores: usize) -> usize {
        1
    }

    /// What is still to be done, once, before any drafts are built.
    fn prepare_drafts(&self, _: Job) -> Option<Command> {
        None
    }

    /// Writes some drafts, and gives any command that builds them. For a compiler, each is a file or
    /// folder `draftN`. A script's driver reads them all from one file, with a NUL between each two.
    fn compile_drafts(
        &self,
        job: Job,
        _part: usize,
        drafts: &[(usize, String)],
    ) -> io::Result<Option<Command>> {
        let codes: Vec<_> = drafts.iter().map(|(_, code)| code.replace('\0', " ")).collect();
        job.write(&job.drafts(), &codes.join("\0"))?;
        Ok(None)
    }

    /// It is run in the copy of the solution's files. A runtime that collects garbage is told the limit, in MiB, so that it collects in time.
    fn run(&self, job: Job, target: Target, memory: u64) -> Command;

    /// The MiB that the runtime itself may come to take beyond its idle size.
    fn overhead(&self) -> u64 {
        0
    }
}

/// `packages` are the folders in which Node.js would look.
pub(crate) fn find(
    language: Language,
    prober: Prober,
    packages: &[PathBuf],
) -> Result<Box<dyn Toolchain>, JudgeError> {
    Ok(match language {
        Language::Python => Box::new(scripts::Python::find(prober)?),
        Language::JavaScript | Language::TypeScript => {
            Box::new(scripts::Node::find(prober, language, packages)?)
        }
        Language::C | Language::Cpp => Box::new(c::Compiler::find(prober, language)?),
        Language::Java => Box::new(java::Java::find(prober)?),
        Language::Go => Box::new(go::Go::find(prober)?),
        Language::Rust => Box::new(rust::Rust::find(prober)?),
    })
}

impl Job<'_> {
    fn write(self, name: &str, text: &str) -> io::Result<()> {
        workspace::write(&self.path(name), text.as_bytes())
    }

    /// A file that we wrote, or that a compiler made.
    fn path(self, name: impl AsRef<Path>) -> PathBuf {
        self.workspace.build.join(name)
    }

    /// The copies of the files that the compiler must be given with the solution.
    fn companions(self) -> impl Iterator<Item = PathBuf> {
        self.form.companions().iter().map(move |name| self.workspace.home().join(name))
    }

    fn drafts(self) -> String {
        format!("draft#.{}", self.form.language().extensions()[0])
    }

    /// The flags for speed with the user's own, or else these.
    fn flags_or(self, toolchain: &dyn Toolchain, checking: &[&str]) -> Vec<String> {
        let Some(own) = self.speed else { return checking.iter().map(|&it| it.into()).collect() };
        toolchain.for_speed(self.way).1.into_iter().map(String::from).chain(own.to_vec()).collect()
    }

    fn built(self, target: Target) -> PathBuf {
        self.path(match target {
            Target::Solution => PROGRAM.into(),
            Target::Drafts(part) => format!("part{part}.exe"),
        })
    }

    /// Runs what a compiler made, with a judge's large stack. That is half of the memory, in MiB,
    /// so that an endless recursion is still a crash. Drafts keep the small one, and fail sooner.
    fn on_a_large_stack(self, target: Target, memory: u64) -> Command {
        if !cfg!(unix) || target != Target::Solution {
            return Command::new(self.built(target));
        }
        let kibibytes = (memory / 2).clamp(8, 1024) << 10;
        let script =
            format!("ulimit -s {kibibytes} 2>/dev/null || ulimit -s $(ulimit -Hs); exec \"$0\"");
        let mut command = Command::new("/bin/sh");
        command.args(["-c", &script]).arg(self.built(target));
        command
    }
}

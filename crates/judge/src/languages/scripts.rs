//! Python, JavaScript and TypeScript, whose drivers load code themselves.

use std::io;
use std::process::Command;

use dungeon_source::Language;

use super::{Job, Target, Toolchain};
use crate::JudgeError;
use crate::tools::{Prober, Tool, Wanted};

/// What a driver is to do with a file.
#[derive(Clone, Copy)]
enum Mode {
    Run(Target),
    /// Only look for syntax errors.
    Compile,
}

fn with_arguments(mut command: Command, job: Job, mode: Mode) -> Command {
    let (mode, file) = match mode {
        Mode::Compile => ("compile", job.form.file_name()),
        Mode::Run(Target::Drafts(_)) if job.form.is_program() => ("programs", job.draft('#')),
        Mode::Run(_) if job.form.is_program() => ("program", job.form.file_name()),
        Mode::Run(Target::Solution) => ("function", job.form.file_name()),
        Mode::Run(Target::Drafts(_)) => ("function", job.draft('#')),
    };
    command.args([mode, &file]).arg(job.home).args(job.form.arguments());
    command
}

pub(super) struct Python {
    tool: Tool,
    /// Its `sys.path`, as a Python list.
    libraries: String,
}

impl Python {
    pub(super) fn find(prober: Prober) -> Result<Self, JudgeError> {
        let names =
            &["python3", "python", "py", "python3.13", "python3.12", "python3.11", "python3.10"];
        let asking = &[
            "-c",
            "import sys; print(sys.version); print(sys.executable); print(ascii(sys.path[1:]))",
        ];
        let tool = prober.find(Wanted { names, asking, least: (3, 9) })?;
        let libraries =
            tool.output.lines().rfind(|line| line.starts_with('[')).unwrap_or("[]").into();
        Ok(Self { tool, libraries })
    }

    fn command(&self, job: Job) -> Command {
        let mut command = job.command(&self.tool.path);
        command.args(["-B", "-X", "utf8", "-W", "ignore"]).args(job.flags_or(self, &[]));
        command
    }
}

impl Toolchain for Python {
    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("driver.py", include_str!("../../drivers/driver.py"))?;
        for (name, text) in Language::Python.modules() {
            job.write(name, text)?;
        }
        job.write(&job.form.file_name(), code)
    }

    fn for_speed(&self, _: usize) -> (&Tool, Vec<&'static str>) {
        (&self.tool, Vec::new())
    }

    fn compile(&self, job: Job) -> Option<Command> {
        let mut command = self.command(job);
        command.arg("driver.py");
        job.form.is_program().then(|| with_arguments(command, job, Mode::Compile))
    }

    fn run(&self, job: Job, target: Target, _: u64) -> Command {
        let mut command = self.command(job);
        // A program starts once for each dungeon, and several times sooner without the driver and
        // without the search for installed packages.
        if target == Target::Solution && job.form.is_program() && job.form.arguments().is_empty() {
            let start = format!(
                "import site, sys; site.setquit(); sys.path = [sys.argv.pop()] + {}; __file__ = sys.argv.pop(); \
                 exec(compile(open(__file__).read(), __file__, 'exec'))",
                self.libraries
            );
            command.args(["-S", "-c", &start, &job.form.file_name()]).arg(job.home);
            return command;
        }
        command.arg("driver.py");
        with_arguments(command, job, Mode::Run(target))
    }
}

pub(super) struct Node(Tool);

impl Node {
    pub(super) fn find(prober: Prober, language: Language) -> Result<Self, JudgeError> {
        let least = if language == Language::TypeScript { (22, 13) } else { (16, 0) };
        Ok(Self(prober.find(Wanted {
            names: &["node", "nodejs"],
            asking: &["--version"],
            least,
        })?))
    }
}

impl Toolchain for Node {
    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("driver.cjs", include_str!("../../drivers/driver.cjs"))?;
        job.write(&job.form.file_name(), code)
    }

    fn for_speed(&self, _: usize) -> (&Tool, Vec<&'static str>) {
        (&self.0, Vec::new())
    }

    fn compile(&self, job: Job) -> Option<Command> {
        let mut command = job.command(&self.0.path);
        command.args(["--no-warnings", "driver.cjs"]);
        job.form.is_program().then(|| with_arguments(command, job, Mode::Compile))
    }

    fn run(&self, job: Job, target: Target, memory: u64) -> Command {
        let mut command = job.command(&self.0.path);
        command.arg(format!("--max-old-space-size={}", memory + 16));
        command.args(job.flags_or(self, &["--max-semi-space-size=8"]));
        command.args(["--no-warnings", "driver.cjs"]);
        with_arguments(command, job, Mode::Run(target))
    }

    fn overhead(&self) -> u64 {
        48
    }
}

//! Python, JavaScript and TypeScript, whose drivers load code themselves.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use dungeon_source::Language;

use super::{Job, Target, Toolchain};
use crate::JudgeError;
use crate::launch::Installation;
use crate::tools::{Prober, Tool, Wanted, parts_in};

#[derive(Clone, Copy)]
enum Mode {
    Run(Target),
    /// Only look for syntax errors.
    Compile,
}

fn write_script(job: Job, code: &str) -> io::Result<()> {
    job.form.language().modules().iter().try_for_each(|(name, text)| job.write(name, text))?;
    job.write(&job.form.file_name(), code)
}

fn with_arguments(mut command: Command, job: Job, mode: Mode) -> Command {
    let (mode, file) = match mode {
        Mode::Compile => ("compile", job.form.file_name()),
        Mode::Run(Target::Drafts(_)) if job.form.is_program() => ("programs", job.drafts()),
        Mode::Run(_) if job.form.is_program() => ("program", job.form.file_name()),
        Mode::Run(Target::Solution) => ("function", job.form.file_name()),
        Mode::Run(Target::Drafts(_)) => ("function", job.drafts()),
    };
    command.arg(mode).arg(job.path(file)).arg(job.workspace.home()).args(job.form.arguments());
    command
}

/// Prints where Python is, and where its libraries are. One that was installed for editing may be
/// found through a table, and not through `sys.path`.
const WHERE: &str = "\
import site, sys
print(sys.version)
print(sys.executable)
print('prefix', sys.base_prefix)
if site.ENABLE_USER_SITE: print('user', site.USER_BASE)
for folder in sys.path[1:]: print('path', folder)
for name, finder in sys.modules.items():
    if name.startswith('__editable__'):
        for folder in getattr(finder, 'MAPPING', {}).values(): print('editable', folder)
";

pub(super) struct Python {
    tool: Tool,
}

impl Python {
    pub(super) fn find(prober: Prober) -> Result<Self, JudgeError> {
        let names = &[
            "python3",
            "python",
            "py",
            "python3.14",
            "python3.13",
            "python3.12",
            "python3.11",
            "python3.10",
        ];
        let asking = &["-X", "utf8", "-c", WHERE];
        Ok(Self { tool: prober.find(Wanted { names, asking, least: (3, 9) })? })
    }

    fn command(&self, job: Job) -> Command {
        let mut command = Command::new(&self.tool.path);
        command.args(["-B", "-X", "utf8", "-W", "ignore"]).args(job.flags_or(self, &[]));
        command
    }
}

impl Toolchain for Python {
    fn installation(&self) -> Installation {
        let said = |start| self.tool.said(start).map(PathBuf::from);
        let mut readable = self.tool.parts();
        readable.extend(said("prefix ").flat_map(|prefix| parts_in(&prefix)));
        readable.extend(said("path ").chain(said("editable ")));
        // The table names a library of one file without its ending.
        readable.extend(said("editable ").map(|path| path.with_extension("py")));
        let mut variables =
            vec![("PYTHONPATH", env::join_paths(said("path ")).unwrap_or_default())];
        variables.extend(said("user ").map(|base| ("PYTHONUSERBASE", base.into())));
        Installation { readable, variables, cache: None }
    }

    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("driver.py", include_str!("../../drivers/driver.py"))?;
        write_script(job, code)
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
            let start = "import site, sys; site.setquit(); sys.path[0] = sys.argv.pop(); \
                __file__ = sys.path[0] + '/Solution.py'; \
                exec(compile(open(sys.argv[1]).read(), sys.argv.pop(), 'exec'))";
            let needs_the_search = self.tool.said("editable ").next().is_some();
            command
                .args((!needs_the_search).then_some("-S"))
                .args(["-c", start])
                .arg(job.path(job.form.file_name()))
                .arg(job.workspace.home());
            return command;
        }
        command.arg(job.path("driver.py"));
        with_arguments(command, job, Mode::Run(target))
    }
}

pub(super) struct Node {
    tool: Tool,
    packages: Vec<PathBuf>,
}

impl Node {
    pub(super) fn find(
        prober: Prober,
        language: Language,
        packages: &[PathBuf],
    ) -> Result<Self, JudgeError> {
        let least = if language == Language::TypeScript { (22, 13) } else { (16, 0) };
        let asking = &["-p", "[process.version, process.execPath].join('\\n')"];
        let tool = prober.find(Wanted { names: &["node", "nodejs"], asking, least })?;
        let global = env::var_os("NODE_PATH").unwrap_or_default();
        let global = env::split_paths(&global).filter(|folder| Path::is_absolute(folder));
        Ok(Self { tool, packages: packages.iter().cloned().chain(global).collect() })
    }
}

impl Toolchain for Node {
    fn installation(&self) -> Installation {
        let path = env::join_paths(&self.packages).unwrap_or_default();
        let readable = [self.tool.parts(), self.packages.clone()].concat();
        Installation { readable, variables: vec![("NODE_PATH", path)], cache: None }
    }

    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("driver.cjs", include_str!("../../drivers/driver.cjs"))?;
        write_script(job, code)
    }

    fn for_speed(&self, _: usize) -> (&Tool, Vec<&'static str>) {
        (&self.tool, Vec::new())
    }

    fn compile(&self, job: Job) -> Option<Command> {
        let mut command = Command::new(&self.tool.path);
        command.args(["--no-warnings", "driver.cjs"]);
        job.form.is_program().then(|| with_arguments(command, job, Mode::Compile))
    }

    fn run(&self, job: Job, target: Target, memory: u64) -> Command {
        let mut command = Command::new(&self.tool.path);
        command.arg(format!("--max-old-space-size={}", memory + 16));
        command.args(job.flags_or(self, &["--max-semi-space-size=8"]));
        // Without this, these versions cannot import TypeScript, or not all of it.
        if job.form.language() == Language::TypeScript && self.tool.version < (26, 0) {
            command.arg("--experimental-transform-types");
        }
        command.arg("--no-warnings").arg(job.path("driver.cjs"));
        with_arguments(command, job, Mode::Run(target))
    }

    fn overhead(&self) -> u64 {
        48
    }
}

//! Go.

use std::path::PathBuf;
use std::process::Command;
use std::{fs, io};

use dungeon_source::{Form, Language};

use super::{Job, PROGRAM, Target, Toolchain};
use crate::JudgeError;
use crate::launch::Installation;
use crate::tools::{Prober, Tool, Wanted};

pub(super) struct Go {
    tool: Tool,
    root: PathBuf,
    /// Without it, every build would compile the standard library.
    cache: Option<PathBuf>,
}

impl Go {
    pub(super) fn find(prober: Prober) -> Result<Self, JudgeError> {
        let tool = prober.find(Wanted { names: &["go"], asking: &["version"], least: (1, 21) })?;
        let folders = prober.run(&tool.path, &["env", "GOROOT", "GOCACHE"])?.unwrap_or_default();
        let (root, cache) = folders.trim().split_once('\n').unwrap_or_default();
        let cache = Some(PathBuf::from(cache))
            .filter(|it| it.is_absolute() && fs::create_dir_all(it).is_ok());
        Ok(Self { tool: tool.installed_in(root), root: root.into(), cache })
    }
}

impl Toolchain for Go {
    fn installation(&self) -> Installation {
        let readable = [self.tool.parts(), vec![self.root.clone()]].concat();
        Installation { readable, cache: self.cache.clone(), variables: Vec::new() }
    }

    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("dungeon_driver.go", include_str!("../../drivers/driver.go"))?;
        for (index, path) in job.companions().enumerate() {
            let helper = Form::helper(Language::Go, &fs::read_to_string(path)?);
            job.write(&format!("helper{index}.go"), &helper)?;
        }
        job.write(&job.form.file_name(), code)
    }

    fn for_speed(&self, _: usize) -> (&Tool, Vec<&'static str>) {
        (&self.tool, Vec::new())
    }

    fn compile(&self, job: Job) -> Option<Command> {
        let mut command = Command::new(&self.tool.path);
        command
            .envs([("GOTOOLCHAIN", "local"), ("GOPROXY", "off"), ("CGO_ENABLED", "0")])
            // This keeps it from starting a process that reports how it is used.
            .env("GO_TELEMETRY_CHILD", "2")
            .env("GOROOT", &self.root)
            .env("GOCACHE", self.cache.clone().unwrap_or_else(|| job.path("cache")));
        command.arg("build").args(job.flags_or(self, &[])).args([
            "-o",
            PROGRAM,
            &job.form.file_name(),
        ]);
        command.args((0..job.form.companions().len()).map(|index| format!("helper{index}.go")));
        command.args((!job.form.is_program()).then_some("dungeon_driver.go"));
        Some(command)
    }

    fn parts(&self, _: usize) -> usize {
        0
    }

    fn run(&self, job: Job, target: Target, memory: u64) -> Command {
        let mut command = Command::new(job.built(target));
        command.env("GOMEMLIMIT", format!("{memory}MiB"));
        command
    }

    fn overhead(&self) -> u64 {
        16
    }
}

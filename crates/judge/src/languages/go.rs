//! Go.

use std::process::Command;
use std::{fs, io};

use dungeon_source::{Form, Language};

use super::{Job, PROGRAM, Target, Toolchain};
use crate::JudgeError;
use crate::tools::{Prober, Tool, Wanted};

pub(super) struct Go(Tool);

impl Go {
    pub(super) fn find(prober: Prober) -> Result<Self, JudgeError> {
        Ok(Self(prober.find(Wanted { names: &["go"], asking: &["version"], least: (1, 21) })?))
    }
}

impl Toolchain for Go {
    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("dungeon_driver.go", include_str!("../../drivers/driver.go"))?;
        for (index, name) in job.form.companions().iter().enumerate() {
            let helper = Form::helper(Language::Go, &fs::read_to_string(job.home.join(name))?);
            job.write(&format!("helper{index}.go"), &helper)?;
        }
        job.write(&job.form.file_name(), code)
    }

    fn for_speed(&self, _: usize) -> (&Tool, Vec<&'static str>) {
        (&self.0, Vec::new())
    }

    fn compile(&self, job: Job) -> Option<Command> {
        let mut command = job.command(&self.0.path);
        command.envs([
            ("GOTOOLCHAIN", "local"),
            ("GOPROXY", "off"),
            ("GOFLAGS", ""),
            ("CGO_ENABLED", "0"),
        ]);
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
        let mut command = job.built(target);
        command.env("GOMEMLIMIT", format!("{memory}MiB"));
        command
    }

    fn overhead(&self) -> u64 {
        16
    }
}

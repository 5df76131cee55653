//! Rust. As on LeetCode, it is optimised, and an overflow wraps round.

use std::fmt::Write;
use std::io;
use std::process::Command;

use super::{Job, PROGRAM, Target, Toolchain};
use crate::JudgeError;
use crate::launch::Installation;
use crate::tools::{Prober, Tool, Wanted};
use crate::workspace;

const EDITIONS: [&str; 2] = ["2021", "2024"];

pub(super) struct Rust {
    tool: Tool,
    /// The C compiler, through which it links.
    linker: Option<Tool>,
}

impl Rust {
    pub(super) fn find(prober: Prober) -> Result<Self, JudgeError> {
        let tool =
            prober.find(Wanted { names: &["rustc"], asking: &["--version"], least: (1, 71) })?;
        let root = prober.run(&tool.path, &["--print", "sysroot"])?.unwrap_or_default();
        let linker =
            prober.find(Wanted { names: &["cc"], asking: &["-dumpversion"], least: (0, 0) });
        Ok(Self { tool: tool.installed_in(&root), linker: linker.ok() })
    }

    fn command(&self, job: Job) -> Command {
        let mut command = Command::new(&self.tool.path);
        command.args([
            "--edition",
            EDITIONS[job.way],
            "--cap-lints",
            "allow",
            "-Cdebug-assertions=off",
        ]);
        command
    }
}

fn main_with(calls: &str) -> String {
    format!(
        "mod dungeon_driver; use dungeon_driver::tick as dungeon_tick; fn main() {{ dungeon_driver::serve(&[{calls}]) }}"
    )
}

impl Toolchain for Rust {
    fn installation(&self) -> Installation {
        let readable = [&self.tool].into_iter().chain(&self.linker).flat_map(Tool::parts).collect();
        Installation { readable, ..Installation::default() }
    }

    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        // Modules, and the files that macros include, are looked for beside the crate's root.
        for (path, bytes) in job.workspace.files.at_home() {
            workspace::write(&job.path(path), bytes)?;
        }
        job.write("dungeon_driver.rs", include_str!("../../drivers/dungeon_driver.rs"))?;
        let main =
            if job.form.is_program() { String::new() } else { main_with("(0, dungeon_call)") };
        job.write(&job.form.file_name(), &[code, &main].concat())
    }

    fn for_speed(&self, _: usize) -> (&Tool, Vec<&'static str>) {
        (&self.tool, vec!["-Copt-level=3", "-Ccodegen-units=1"])
    }

    fn ways(&self) -> usize {
        if self.tool.version >= (1, 85) { 2 } else { 1 }
    }

    fn compile(&self, job: Job) -> Option<Command> {
        let mut command = self.command(job);
        command.args(job.flags_or(self, &["-Copt-level=2"])).args([
            "-Cdebuginfo=line-tables-only",
            &job.form.file_name(),
            "-o",
            PROGRAM,
        ]);
        Some(command)
    }

    fn parts(&self, cores: usize) -> usize {
        cores
    }

    fn compile_drafts(
        &self,
        job: Job,
        part: usize,
        drafts: &[(usize, String)],
    ) -> io::Result<Option<Command>> {
        let (mut modules, mut calls) = (String::new(), String::new());
        for (number, code) in drafts {
            job.write(&format!("draft{number}.rs"), code)?;
            writeln!(modules, "mod draft{number};").ok();
            write!(calls, "({number}, draft{number}::dungeon_call), ").ok();
        }
        job.write(&format!("part{part}.rs"), &(modules + &main_with(&calls)))?;
        let mut command = self.command(job);
        command.args([
            "--error-format=short",
            "-Ccodegen-units=1",
            &format!("part{part}.rs"),
            "-o",
            &format!("part{part}.exe"),
        ]);
        Ok(Some(command))
    }

    fn run(&self, job: Job, target: Target, memory: u64) -> Command {
        job.on_a_large_stack(target, memory)
    }
}

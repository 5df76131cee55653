//! Java.

use std::io;
use std::path::PathBuf;
use std::process::Command;

use super::{Job, Target, Toolchain};
use crate::JudgeError;
use crate::tools::{Prober, Tool, Wanted};

pub(super) struct Java {
    compiler: PathBuf,
    machine: Tool,
}

impl Java {
    pub(super) fn find(prober: Prober) -> Result<Self, JudgeError> {
        let compiler = prober.find(Wanted {
            names: &["javac"],
            asking: &["-J-XX:-UsePerfData", "-version"],
            least: (1, 8),
        })?;
        let least = compiler.version;
        let machine = prober.find(Wanted {
            names: &["java"],
            asking: &["-XX:-UsePerfData", "-version"],
            least,
        })?;
        Ok(Self { compiler: compiler.path, machine })
    }

    fn command(&self, job: Job) -> Command {
        let mut command = job.command(&self.compiler);
        command.args([
            "-J-XX:-UsePerfData",
            "-J-XX:TieredStopAtLevel=1",
            "-J-XX:+UseSerialGC",
            "-J-Duser.language=en",
        ]);
        command.args(["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", ".", "-cp", "."]);
        command
    }
}

impl Toolchain for Java {
    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("dungeon/Driver.java", include_str!("../../drivers/Driver.java"))?;
        job.write("javafx/util/Pair.java", include_str!("../../drivers/Pair.java"))?;
        job.write(&job.form.file_name(), code)
    }

    fn for_speed(&self, _: usize) -> (&Tool, Vec<&'static str>) {
        (&self.machine, vec!["-XX:+UseSerialGC", "-Xss256m"])
    }

    fn compile(&self, job: Job) -> Option<Command> {
        // Its package's folders may lead up to a root, below which its imports lie.
        let depth = job.form.arguments().first().map_or(0, |class| class.matches('.').count());
        let root = job.home.ancestors().nth(depth).filter(|_| depth > 0).unwrap_or(job.folder);
        let mut command = self.command(job);
        command.arg("-sourcepath").arg(root).arg(job.form.file_name());
        command.args(["dungeon/Driver.java", "javafx/util/Pair.java"]);
        command.args(job.form.companions().iter().map(|it| job.home.join(it)));
        Some(command)
    }

    fn compile_drafts(
        &self,
        job: Job,
        _: usize,
        drafts: &[(usize, &str)],
    ) -> io::Result<Option<Command>> {
        let mut command = self.command(job);
        // Without these it stops after 100 errors, or before it looks for unreachable code.
        command.args(["-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW", "-g:none"]);
        for (number, code) in drafts {
            let file = format!("draft{number}/{}", job.form.file_name());
            job.write(&file, code)?;
            command.arg(file);
        }
        Ok(Some(command))
    }

    fn run(&self, job: Job, target: Target, memory: u64) -> Command {
        let limit = format!("-Xmx{}m", memory + 16);
        let mut checking = vec!["-XX:+UseSerialGC", "-Xmn8m", "-Xms16m", &limit];
        checking.push(if target == Target::Solution { "-Xss16m" } else { "-Xss1m" });
        if job.form.is_program() || target != Target::Solution {
            checking.push("-XX:TieredStopAtLevel=1");
        }
        let mut command = job.command(&self.machine.path);
        command.args(["-XX:-UsePerfData", "-XX:-OmitStackTraceInFastThrow", "-cp", "."]);
        command.args(job.flags_or(self, &checking));
        let [class, rest @ ..] = job.form.arguments() else { return command };
        match target {
            _ if job.form.is_program() => command.arg(class),
            Target::Solution => command.args(["dungeon.Driver", class]).args(rest),
            Target::Drafts(_) => {
                let class = format!("draft#.{}", class.rsplit('.').next().unwrap_or(class));
                command.args(["dungeon.Driver", &class]).args(rest)
            }
        };
        command
    }

    fn overhead(&self) -> u64 {
        96
    }
}

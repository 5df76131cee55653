//! Java.

use std::ffi::OsString;
use std::process::Command;
use std::{env, io};

use super::{Job, Target, Toolchain};
use crate::JudgeError;
use crate::launch::Installation;
use crate::tools::{Prober, Tool, Wanted};

pub(super) struct Java {
    compiler: Tool,
    machine: Tool,
}

impl Java {
    pub(super) fn find(prober: Prober) -> Result<Self, JudgeError> {
        let compiler = prober.find(Wanted {
            names: &["javac"],
            asking: &["-J-XX:-UsePerfData", "-J-XshowSettings:properties", "-version"],
            least: (1, 8),
        })?;
        let least = compiler.version;
        let machine = prober.find(Wanted {
            names: &["java"],
            asking: &["-XX:-UsePerfData", "-XshowSettings:properties", "-version"],
            least,
        })?;
        let [compiler, machine] = [compiler, machine].map(|tool| {
            let home = tool.said("java.home = ").next().unwrap_or_default().to_owned();
            // Java 8 names a folder inside its home.
            tool.installed_in(home.trim_end_matches("jre"))
        });
        Ok(Self { compiler, machine })
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.compiler.path);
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
    fn installation(&self) -> Installation {
        let readable = [self.compiler.parts(), self.machine.parts()].concat();
        Installation { readable, ..Installation::default() }
    }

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
        let (home, copy) = (job.workspace.home(), job.workspace.copy());
        let roots = home.ancestors().take_while(|it| it.starts_with(&copy));
        let mut command = self.command();
        command.arg("-sourcepath").arg(env::join_paths(roots).unwrap_or_default());
        command.arg(job.form.file_name());
        command.args(["dungeon/Driver.java", "javafx/util/Pair.java"]);
        command.args(job.companions());
        Some(command)
    }

    fn compile_drafts(
        &self,
        job: Job,
        _: usize,
        drafts: &[(usize, String)],
    ) -> io::Result<Option<Command>> {
        let mut command = self.command();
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
            checking.extend(["-XX:TieredStopAtLevel=1", "-XX:-DontCompileHugeMethods"]);
        }
        checking.extend((target != Target::Solution).then_some("-XX:-StackTraceInThrowable"));
        let mut command = Command::new(&self.machine.path);
        command.args([
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-DONLINE_JUDGE=true",
            "-cp",
        ]);
        let mut temporary = OsString::from("-Djava.io.tmpdir=");
        temporary.push(job.workspace.temporary());
        command.arg(&job.workspace.build).arg(temporary);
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

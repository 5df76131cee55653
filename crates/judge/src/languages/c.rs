//! C and C++. A bad index or an overflow is a crash, and is not left to the optimiser's luck.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

use dungeon_source::Language;

use super::{Job, PROGRAM, Target, Toolchain};
use crate::JudgeError;
use crate::launch::Installation;
use crate::tools::{Prober, Tool, Wanted, parts_in};

const UNDEFINED: &str = "-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,return";
/// These checks need no library, so they serve where there are no sanitizers.
const TRAPS: &[&str] = &[UNDEFINED, "-fsanitize-undefined-trap-on-error"];
const SANITIZERS: &[&str] = &["-fsanitize=address", UNDEFINED, "-fno-sanitize-recover=all"];
const LIBRARY_CHECKS: [&str; 2] =
    ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST"];

pub(super) struct Compiler {
    tool: Tool,
    /// The library that comes with the compiler itself.
    library: PathBuf,
    is_cpp: bool,
    /// C++17 compiles sooner, so the newest standard is the second way.
    standards: [&'static str; 2],
    flags: Vec<&'static str>,
    checks: &'static [&'static str],
}

impl Compiler {
    pub(super) fn find(prober: Prober, language: Language) -> Result<Self, JudgeError> {
        let is_cpp = language == Language::Cpp;
        let names: &[_] = if is_cpp { &["g++", "clang++", "c++"] } else { &["gcc", "clang", "cc"] };
        // The drivers need C++17, and C's `_Generic`.
        let least = if is_cpp { (7, 0) } else { (4, 9) };
        let tool = prober.find(Wanted { names, asking: &["-dumpversion"], least })?;
        let path = tool.path.clone();
        let library = prober.run(&path, &["-print-libgcc-file-name"])?.unwrap_or_default();
        let library = fs::canonicalize(library.trim()).unwrap_or_default();

        let probe = format!("probe.{}", language.extensions()[0]);
        fs::write(prober.folder.join(&probe), "int main(void) { return 0; }\n")
            .map_err(JudgeError::Folder)?;
        let builds =
            |flags: &[&str]| prober.run(&path, &[flags, &[&probe, "-o", "probe.exe"]].concat());
        let first = |flags: &[&'static str]| {
            let mut tried =
                flags.iter().map(|flag| Ok(builds(&[flag, "-fsyntax-only"])?.map(|_| *flag)));
            tried.find_map(Result::<_, JudgeError>::transpose).transpose()
        };
        let standards: &[_] = if is_cpp {
            &["-std=c++26", "-std=c++23", "-std=c++2b", "-std=c++20", "-std=c++17"]
        } else {
            &["-std=gnu11"]
        };
        // With the pattern, a variable that is read before it is set is wrong every time.
        let flags = first(&["-ftrivial-auto-var-init=pattern"])?.into_iter().collect();
        let newest = first(standards)?.unwrap_or(standards[standards.len() - 1]);
        let standards = [standards[standards.len() - 1], newest];
        for checks in [SANITIZERS, TRAPS, &[]] {
            if builds(checks)?.is_some()
                && prober.run(&prober.folder.join("probe.exe"), &[])?.is_some()
            {
                return Ok(Self { tool, library, is_cpp, standards, flags, checks });
            }
        }
        let reason = "it cannot build and run an empty program".into();
        Err(JudgeError::Unusable { program: path.display().to_string(), reason })
    }

    fn command(&self, job: Job, checks: &[&str]) -> Command {
        let checking = [&[self.standards[job.way]], &self.flags[..], checks, &LIBRARY_CHECKS];
        let mut command = Command::new(&self.tool.path);
        command
            .args(job.flags_or(self, &checking.concat()))
            .args(job.speed.map(|_| "-DDUNGEON_TIMING"))
            .args(["-DONLINE_JUDGE", "-I.", "-idirafter"])
            .arg(job.workspace.home())
            .arg("-iquote")
            .arg(job.workspace.home());
        command
    }

    /// The sanitizers would take most of the time to compile, and their crashes cannot be caught.
    fn for_drafts(&self, job: Job) -> Command {
        let mut command = self.command(job, if self.checks.is_empty() { &[] } else { TRAPS });
        command.args(["-DDUNGEON_DRAFTS", "-w", "-pipe"]);
        command
    }
}

impl Toolchain for Compiler {
    fn installation(&self) -> Installation {
        // What is on `PATH` may be a script. The real compiler keeps its own library below `lib`.
        let lib =
            self.library.ancestors().filter(|it| it.ends_with("lib") || it.ends_with("lib64"));
        let real = lib.filter_map(Path::parent).flat_map(parts_in);
        Installation {
            readable: self.tool.parts().into_iter().chain(real).collect(),
            ..Installation::default()
        }
    }

    fn write(&self, job: Job, code: &str) -> io::Result<()> {
        job.write("driver.h", include_str!("../../drivers/driver.h"))?;
        job.write("timing.h", include_str!("../../drivers/timing.h"))?;
        job.write("driver.hpp", include_str!("../../drivers/driver.hpp"))?;
        job.write("drafts.hpp", include_str!("../../drivers/drafts.hpp"))?;
        job.write("all.hpp", "#include <bits/stdc++.h>\n#include \"driver.hpp\"\n")?;
        // Only GCC's library has this header, so it is ours everywhere.
        let mut all = String::from("#pragma once\n");
        for header in include_str!("../../drivers/headers.txt").split_whitespace() {
            writeln!(all, "#if __has_include(<{header}>)\n#include <{header}>\n#endif").ok();
        }
        let is_needed = job.way == 1 || job.form.is_program();
        job.write("bits/stdc++.h", if is_needed { &all } else { "" })?;
        job.write(&job.form.file_name(), code)
    }

    fn for_speed(&self, way: usize) -> (&Tool, Vec<&'static str>) {
        (&self.tool, vec![self.standards[way], "-O2"])
    }

    fn ways(&self) -> usize {
        1 + usize::from(self.is_cpp)
    }

    fn compile(&self, job: Job) -> Option<Command> {
        let mut command = self.command(job, self.checks);
        if job.way == 1 {
            command.args(["-include", "bits/stdc++.h"]);
        }
        if !job.form.is_program() {
            command.args(["-include", if self.is_cpp { "driver.hpp" } else { "driver.h" }]);
        }
        command
            .args(job.speed.is_none().then_some("-O1"))
            .args(["-g1", "-Wreturn-type"])
            .arg(job.form.file_name());
        command.args(job.companions()).args(["-o", PROGRAM]);
        // Windows has no separate library for mathematics.
        command.args(cfg!(unix).then_some("-lm"));
        Some(command)
    }

    fn parts(&self, cores: usize) -> usize {
        if self.is_cpp { cores } else { 0 }
    }

    /// The headers take most of a compilation, so they are compiled once.
    fn prepare_drafts(&self, job: Job) -> Option<Command> {
        let mut command = self.for_drafts(job);
        command.args(["-x", "c++-header", "all.hpp", "-o", "all.hpp.gch"]);
        (!job.path("all.hpp.gch").exists()).then_some(command)
    }

    /// Each draft is a namespace. What it includes must stand outside that.
    fn compile_drafts(
        &self,
        job: Job,
        part: usize,
        drafts: &[(usize, String)],
    ) -> io::Result<Option<Command>> {
        let is_include = |line: &&str| {
            line.trim_start()
                .strip_prefix('#')
                .is_some_and(|it| it.trim_start().starts_with("include"))
        };
        let mut lines: Vec<String> =
            drafts[0].1.lines().filter(is_include).map(String::from).collect();
        let mut calls = String::new();
        for (number, code) in drafts {
            let own: Vec<_> =
                code.lines().map(|it| if is_include(&it) { "" } else { it }).collect();
            job.write(&format!("draft{number}.cpp"), &own.join("\n"))?;
            lines.push(format!("namespace draft{number} {{\n#include \"draft{number}.cpp\"\n}}"));
            write!(calls, "case {number}: return draft{number}::dungeon_call(); ").ok();
        }
        lines.push(format!("void dungeon_call() {{ switch (dungeon_draft) {{ {calls}}} }}"));
        job.write(&format!("part{part}.cpp"), &lines.join("\n"))?;
        let mut command = self.for_drafts(job);
        command.args([
            "-include",
            "all.hpp",
            &format!("part{part}.cpp"),
            "-o",
            &format!("part{part}.exe"),
        ]);
        Ok(Some(command))
    }

    fn run(&self, job: Job, target: Target, memory: u64) -> Command {
        let mut command = job.on_a_large_stack(target, memory);
        // Freed memory is held back to catch its use. That piles up for each size of block, so hold little.
        let options = "detect_leaks=0:quarantine_size_mb=1:malloc_context_size=2";
        let report = "handle_abort=1:handle_sigill=1:handle_sigtrap=1:print_stacktrace=1";
        command.env("ASAN_OPTIONS", format!("{options}:{report}")).env("UBSAN_OPTIONS", report);
        command
    }

    fn overhead(&self) -> u64 {
        if self.checks == SANITIZERS { 48 } else { 0 }
    }
}

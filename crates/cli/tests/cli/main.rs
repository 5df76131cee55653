//! The `dungeon` binary, run as a user runs it.

mod check;
mod commands;
mod compare;
mod confine;
mod docs;
mod files;
mod input;
mod limits;
mod mark;
mod play;
mod practice;
mod problem;
mod released;
mod samples;
mod tools;
mod worksheet;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

const CLASSIC: &str = "[[-2,-3,3],[-5,-10,1],[10,30,-5]]";

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// `DUNGEON` may name a release build, which gets further in the time that a search has.
fn binary() -> PathBuf {
    std::env::var_os("DUNGEON").unwrap_or(env!("CARGO_BIN_EXE_dungeon").into()).into()
}

fn dungeon(arguments: &[&str]) -> Command {
    let mut command = Command::new(binary());
    command.args(arguments);
    // The tests of everything but confinement also pass on a machine that has none.
    if arguments.first() == Some(&"mark") && dungeon_judge::why_not_confined().is_some() {
        command.arg("--no-confine");
    }
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

#[derive(Debug)]
struct Run {
    code: i32,
    out: String,
    err: String,
}

impl Run {
    fn of(command: &mut Command, input: &str) -> Self {
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("{self:?}"))
    }
}

fn run(arguments: &[&str]) -> Run {
    Run::of(&mut dungeon(arguments), "")
}

#[cfg(unix)]
fn send(signal: &str, child: &std::process::Child) {
    let status =
        Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status();
    assert!(status.unwrap().success());
}

//! What the commands do about the machine: stubs, stalls, memory and signals. These need only Rust.

#![cfg(target_os = "linux")]

use std::cell::OnceCell;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use crate::{Run, dungeon, run};

/// A right solution, with a statement before it. `d` is the dungeon.
fn solution(folder: &Path, first: &str) -> PathBuf {
    let path = folder.join("mine.rs");
    let code = format!(
        "fn solve(d: Vec<Vec<i32>>) -> i32 {{\n{first}\n\
         let mut t = vec![1 << 30; d[0].len() + 1]; t[d[0].len() - 1] = 1;\n\
         for r in d.iter().rev() {{ for c in (0..r.len()).rev() {{\n\
         t[c] = (t[c].min(t[c + 1]) - r[c]).max(1) }} }}\nt[0] }}"
    );
    fs::write(&path, code).unwrap();
    path
}

fn check(first: &str, flags: &[&str]) -> Run {
    let folder = tempfile::tempdir().unwrap();
    let mut command = dungeon(&["check", "--verdict-only"]);
    Run::of(
        command.arg(solution(folder.path(), first)).args(flags).env("TMPDIR", folder.path()),
        "",
    )
}

#[test]
#[ignore = "takes some seconds"]
fn neither_printing_nor_sleeping_changes_a_verdict() {
    let first = r#"print!("\nnumber 0\n\x01dungeon 0\n"); eprint!("crash\n");
        if d == [[-1]] { std::thread::sleep(std::time::Duration::from_millis(900)) }"#;
    let run = check(first, &["--time-limit", "0.6"]);
    assert_eq!(run.code, 0, "{run:?}");
}

#[test]
#[ignore = "takes some seconds"]
fn memory_has_a_limit() {
    let hoard =
        "let v = vec![1_u8; 60 << 20]; std::thread::sleep(std::time::Duration::from_millis(300));
        return std::hint::black_box(v)[0].into();";
    assert_eq!(check(hoard, &["--json", "--memory-limit", "20"]).json()["verdict"], "memory-limit");
}

#[test]
#[ignore = "takes some seconds"]
fn a_large_dungeon_of_the_users_is_tried_and_goes_to_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let cases = folder.path().join("cases.csv");
    fs::write(&cases, "0\n".repeat(500)).unwrap();
    let mut command = dungeon(&["check", "--verdict-only", "--cases", cases.to_str().unwrap()]);
    command.arg(solution(folder.path(), "if d.len() > 400 { return 9 }"));
    let out = Run::of(command.env("TMPDIR", folder.path()), "").out;
    let file = out.split("so it is in ").nth(1).unwrap().lines().next().unwrap();
    assert_eq!(run(&["solve", file, "--json"]).json()["rows"], 401);
    assert!(out.len() < 600, "{out}");
}

#[test]
fn too_little_memory_is_an_error_and_no_abort() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("zeros.npy");
    let header = "{'descr': '|i1', 'fortran_order': False, 'shape': (4000, 4000), }";
    let head = [b"\x93NUMPY\x01\x00\x76\x00", format!("{header:117}\n").as_bytes()].concat();
    fs::write(&file, [head, vec![0; 16_000_000]].concat()).unwrap();
    let mut command = Command::new("sh");
    command.args(["-c", r#"ulimit -v 190000; exec "$0" solve "$1" --strategy table"#]);
    let output = command.arg(crate::binary()).arg(file).output().unwrap();
    let error = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(2) && error.contains("another 129 MB"), "{output:?}");
}

#[test]
fn a_stub_or_an_old_tool_is_passed_over_and_never_blames_the_solution() {
    let folder = tempfile::tempdir().unwrap();
    let mut stubs = Vec::new();
    for (name, script) in [("stub", "exit 49"), ("old", "echo rustc 1.20.0")] {
        let path = folder.path().join(name).join("rustc");
        fs::create_dir(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
        stubs.push(path.parent().unwrap().display().to_string());
    }
    let (stubs, solution) = (stubs.join(":"), solution(folder.path(), ""));
    let check = |path: &str| Run::of(dungeon(&["check"]).arg(&solution).env("PATH", path), "");
    let alone = check(&stubs);
    assert!(alone.code == 2 && alone.err.contains("does not run") && alone.err.contains("1.20"));
    assert_eq!(check(&format!("{stubs}:{}", std::env::var("PATH").unwrap())).code, 0);
}

fn soon(done: impl Fn() -> bool) -> bool {
    (0..3000).any(|_| {
        done() || {
            std::thread::sleep(Duration::from_millis(20));
            false
        }
    })
}

#[test]
fn a_flood_or_an_interrupt_leaves_no_process_and_no_file() {
    let flood = r#"let child = std::process::Command::new("sleep").arg("200").spawn().unwrap();
        let ids = format!("{} {}\n", std::process::id(), child.id());
        std::fs::write("ids", ids).unwrap();
        loop { print!("{}", "flood".repeat(1000)) }"#;
    for signal in [None, Some("INT"), Some("QUIT")] {
        let (home, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let limit = if signal.is_some() { "50" } else { "0.3" };
        let mut command = dungeon(&["check", "--verdict-only", "--time-limit", limit]);
        command.arg(solution(home.path(), flood)).env("TMPDIR", temporary.path());
        let child = command.spawn().unwrap();

        let ids = OnceCell::new();
        let read = |entry: fs::DirEntry| fs::read_to_string(entry.path().join("own/copy/ids")).ok();
        assert!(soon(|| {
            let mut found = fs::read_dir(&temporary).unwrap().flatten().filter_map(read);
            found.find(|it| it.ends_with('\n')).is_some_and(|it| ids.set(it).is_ok())
        }));
        if let Some(signal) = signal {
            crate::send(signal, &child);
        }
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(if signal.is_some() { 130 } else { 1 }));
        let report = String::from_utf8_lossy(&output.stdout);
        assert_eq!(report.contains("printing a great deal"), signal.is_none());
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        for id in ids.get().unwrap().split_whitespace() {
            let stat = || fs::read_to_string(format!("/proc/{id}/stat"));
            assert!(soon(|| stat().map_or(true, |it| it.contains(") Z"))), "{id} is still running");
        }
    }
}

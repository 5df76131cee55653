//! Real solutions through real compilers. A solution's file name starts with what it must be found
//! to be. Tests that need more than Rust are ignored by `cargo test`, and run by `.ci/run`.

use std::fs;
use std::path::Path;

use dungeon_game::{Dungeon, Needs};
use dungeon_pitfalls::Pitfall;

use crate::{Run, dungeon, repository, run};

const FOLDERS: [&str; 2] = ["crates/cli/tests/solutions", "docs/course/broken"];

fn files(folder: &str) -> impl Iterator<Item = std::path::PathBuf> {
    fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn expect(path: &Path, label: &str) {
    let limit = if label == "time-limit" { "0.5" } else { "20" };
    let run =
        run(&["check", path.to_str().unwrap(), "--json", "--verdict-only", "--time-limit", limit]);
    let (found, name) = (run.json(), path.display());
    assert_eq!(run.code, i32::from(label != "accepted"), "{name}: {found}");
    if Pitfall::named(label).is_none() && label != "unnamed" {
        assert_eq!(found["verdict"], label, "{name}: {found}");
        assert!(label != "time-limit" || found["tries_every_route"] == true, "{name}: {found}");
        return;
    }
    assert_eq!(found["verdict"], "wrong-answer", "{name}");
    assert_eq!(found["mistake"].as_str().unwrap_or("unnamed"), label, "{name}");
    let rows: Vec<Vec<i32>> = serde_json::from_value(found["dungeon"].clone()).unwrap();
    let small = Dungeon::from_rows(rows).unwrap();
    assert_eq!(found["expected"], Needs::of(&small).health());
    assert_ne!(found["expected"], found["got"]);
    assert!(
        small.area() <= 12 || ["low-ceiling", "small-infinity"].contains(&label),
        "{name}: {small}"
    );
}

fn label(path: &Path) -> &str {
    path.file_name().unwrap().to_str().unwrap().split('.').next().unwrap()
}

fn solutions_in(extension: &str) {
    let paths: Vec<_> =
        files(FOLDERS[0]).filter(|path| path.extension().unwrap() == extension).collect();
    assert!(paths.len() >= 2);
    for path in paths {
        expect(&path, label(&path));
    }
}

/// The verdict on some source, and its message, which must speak of the user's own file.
fn faulty(name: &str, source: &str, verdict: &str, place: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let found = Run::of(
        dungeon(&["check", "--json", "--verdict-only", &format!("./{name}")]).current_dir(&folder),
        "",
    )
    .json();
    let message = found["message"].as_str().unwrap_or_default();
    assert_eq!(found["verdict"], verdict, "{found}");
    assert!(message.contains(place) && !message.to_lowercase().contains("driver."), "{message}");
}

#[test]
fn every_pitfall_has_a_solution_that_makes_it() {
    for pitfall in Pitfall::ALL {
        let mut paths = files(FOLDERS[0]).chain(files("crates/cli/tests/drafts"));
        assert!(paths.any(|path| label(&path) == pitfall.name()), "{pitfall:?}");
    }
}

#[test]
fn rust() {
    solutions_in("rs");
    let start = "struct Solution;\nimpl Solution { pub fn calculate_minimum_hp(d: Vec<Vec<i32>>) -> i32 {\n";
    faulty("my try.rs", &format!("{start}d[0][5] }} }}"), "crash", "my try.rs:3");
    faulty("my try.rs", &format!("{start}nope }} }}"), "compile-error", "my try.rs:3");
}

#[test]
#[ignore = "takes some seconds"]
fn a_slip_in_rust_is_repaired() {
    let folder = tempfile::tempdir().unwrap();
    let right =
        fs::read_to_string(repository().join(FOLDERS[0]).join("accepted.rolling.rs")).unwrap();
    let (index, line) = right.lines().enumerate().find(|(_, it)| it.contains(".min(")).unwrap();
    let path = folder.path().join("slip.rs");
    fs::write(&path, right.replace(".min(", ".max(")).unwrap();
    let found = run(&["check", path.to_str().unwrap(), "--json", "--fix"]).json();
    assert_eq!(found["line"], index + 1, "{found}");
    assert_eq!(found["fix"], serde_json::json!([{"line": index + 1, "text": line}]));
}

#[test]
#[ignore = "needs Python"]
fn python() {
    solutions_in("py");
    let start = "\u{feff}class Solution:\r\n  def calculateMinimumHP(self, d):\r\n";
    faulty("a\"b.py", &format!("{start}    return d[0][5]"), "crash", "a\"b.py\", line 3");
    faulty("a.py", &format!("{start}    return ("), "compile-error", "a.py\", line 3");
    faulty("a.py", "def solve(): pass", "compile-error", "calculateMinimumHP");
}

#[test]
#[ignore = "needs Python"]
fn a_draft_gets_the_name_of_its_idea_and_a_right_idea_gets_none() {
    for path in files("crates/cli/tests/drafts") {
        let found = run(&["check", path.to_str().unwrap(), "--json"]).json();
        assert_eq!(found["idea"].as_str().unwrap_or("none"), label(&path), "{found}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_solutions_of_the_course_are_what_it_says() {
    files("docs/course/solved").for_each(|path| expect(&path, "accepted"));
    let answers = [
        ("a", "forward-dp"),
        ("b", "no-clamp"),
        ("c", "open-border"),
        ("d", "leftover-state"),
        ("e", "low-ceiling"),
    ];
    assert_eq!(files(FOLDERS[1]).count(), answers.len());
    for (name, label) in answers {
        expect(&repository().join(FOLDERS[1]).join(name).with_extension("py"), label);
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp() {
    solutions_in("cpp");
    let start = "class Solution { public:\nint calculateMinimumHP(vector<vector<int>>& d) {\n";
    faulty("a.cpp", &format!("{start}return d[0][5]; }} }};"), "crash", "outside a vector");
    faulty("a.cpp", &format!("{start}return INT_MAX + int(d.size()); }} }};"), "crash", "overflow");
    faulty("a.cpp", &format!("{start}return nope; }} }};"), "compile-error", "a.cpp:3");
}

#[test]
#[cfg(unix)]
#[ignore = "needs Clang and libc++"]
fn libcpp_has_every_header_and_checks_indexes_without_sanitizers() {
    use std::os::unix::fs::PermissionsExt;
    let folder = tempfile::tempdir().unwrap();
    let compiler = folder.path().join("g++");
    let script = "#!/bin/sh\ncase \"$*\" in *=address*) exit 1;; esac\nexec clang++-19 -stdlib=libc++ \"$@\"";
    fs::write(&compiler, script).unwrap();
    fs::set_permissions(&compiler, fs::Permissions::from_mode(0o755)).unwrap();
    let code =
        "#include <bits/stdc++.h>\nint f(vector<vector<int>> g) { regex r; return g[0][5]; }";
    fs::write(folder.path().join("a.cpp"), code).unwrap();
    let path = format!("{}:{}", folder.path().display(), std::env::var("PATH").unwrap());
    let mut command = dungeon(&["check", "--json", "--verdict-only", "a.cpp"]);
    let found = Run::of(command.current_dir(&folder).env("PATH", path), "").json();
    assert!(
        found["verdict"] == "crash" && found["message"].to_string().contains("index"),
        "{found}"
    );
}

#[test]
#[ignore = "needs Java"]
fn java() {
    solutions_in("java");
    let start = "class Pair {} class Solution { Pair own = new Pair();\nint calculateMinimumHP(int[][] d) {\n";
    faulty("Mine.java", &format!("{start}return d[0][5]; }} }}"), "crash", "Mine.java:3");
    faulty(
        "Mine.java",
        "class Solution { int }",
        "compile-error",
        "expected\nclass Solution { int }\n                    ^",
    );
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    solutions_in("js");
    let start = "var calculateMinimumHP = function(d) {\n\n";
    faulty("a.js", &format!("{start}return d[5][0]; }}"), "crash", "a.js:3");
    faulty("a.js", &format!("{start}return ); }}"), "compile-error", "a.js:3");
}

#[test]
fn a_command_is_judged_by_its_last_line() {
    let ours = env!("CARGO_BIN_EXE_dungeon");
    let right = run(&["check", "--time-limit", "20", "--", ours, "solve", "--format", "sized"]);
    assert!(right.code == 0 && right.out.starts_with("Accepted"), "{right:?}");
    let wrong = run(&["check", "--json", "--", ours, "--version"]).json();
    assert!(wrong["got"].as_str().unwrap().starts_with("dungeon") && wrong["mistake"].is_null());
    let crash = run(&["check", "--json", "--", ours, "nonsense"]).json();
    assert_eq!(crash["verdict"], "crash");
    assert!(crash["message"].as_str().unwrap().ends_with(": 2)"), "{crash}");
}

#[test]
fn what_cannot_be_run_is_named() {
    let solution = repository().join(FOLDERS[0]).join("accepted.memo.java");
    let no_compiler = Run::of(dungeon(&["check", solution.to_str().unwrap()]).env("PATH", ""), "");
    let runs = [
        (no_compiler, "`javac`"),
        (run(&["check", "--", "no-such-program"]), "`no-such-program`"),
        (run(&["check", "Cargo.toml"]), "language"),
        (run(&["check", "absent.py"]), "absent.py"),
    ];
    for (run, expected) in runs {
        assert!(run.code == 2 && run.err.contains(expected), "{run:?}");
    }
}

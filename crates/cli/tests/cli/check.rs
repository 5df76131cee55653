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
    let run = run(&["check", path.to_str().unwrap(), "--json", "--time-limit", limit]);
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
    expect(
        &repository().join("docs/course/starters/solution").with_extension(extension),
        "unnamed",
    );
}

/// The verdict on some source, and its message, which must speak of the user's own file.
fn faulty(name: &str, source: &str, verdict: &str, place: &str) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let found =
        Run::of(dungeon(&["check", "--json", &format!("./{name}")]).current_dir(&folder), "")
            .json();
    let message = found["message"].as_str().unwrap_or_default();
    assert_eq!(found["verdict"], verdict, "{found}");
    assert!(message.contains(place) && !message.to_lowercase().contains("driver."), "{message}");
}

#[test]
fn every_pitfall_has_a_solution_that_makes_it() {
    for pitfall in Pitfall::ALL {
        assert!(files(FOLDERS[0]).any(|path| label(&path) == pitfall.name()), "{pitfall:?}");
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
#[ignore = "needs Python"]
fn python() {
    solutions_in("py");
    let start = "\u{feff}class Solution:\r\n  def calculateMinimumHP(self, d):\r\n";
    faulty("a\"b.py", &format!("{start}    return d[0][5]"), "crash", "a\"b.py\", line 3");
    faulty("a.py", &format!("{start}    return ("), "compile-error", "a.py\", line 3");
    faulty("a.py", "def solve(d): pass", "compile-error", "calculateMinimumHP");
}

#[test]
#[ignore = "needs Python"]
fn a_slip_with_no_name_gets_its_clue() {
    for (slip, words) in [
        ("dearer-exit", "worst route"),
        ("from-the-top-left", "top left"),
        ("health-in-hand", "in hand"),
    ] {
        let path = repository().join(FOLDERS[0]).join(format!("unnamed.{slip}.py"));
        let found = run(&["check", path.to_str().unwrap(), "--json"]).json();
        assert!(found["clue"].as_str().is_some_and(|clue| clue.contains(words)), "{found}");
    }
}

#[test]
#[ignore = "needs Python"]
fn the_broken_solutions_of_the_course_are_what_its_answers_say() {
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

#[test]
#[cfg(target_os = "linux")]
fn a_flood_or_an_interrupt_leaves_no_process_and_no_file() {
    use std::time::Duration;

    for interrupt in [false, true] {
        let (home, temporary) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        let (solution, ids) = (home.path().join("loop.rs"), home.path().join("ids"));
        let source = r#"impl Solution { pub fn calculate_minimum_hp(_: Vec<Vec<i32>>) -> i32 {
            let child = std::process::Command::new("sleep").arg("200").spawn().unwrap();
            let ids = format!("{} {}\n", std::process::id(), child.id());
            std::fs::write(std::env::var("IDS").unwrap(), ids).unwrap();
            loop { print!("{}", "flood".repeat(1000)) }
        } }"#;
        fs::write(&solution, source).unwrap();
        let mut command = dungeon(&[
            "check",
            solution.to_str().unwrap(),
            "--time-limit",
            if interrupt { "50" } else { "2" },
        ]);
        let child = command.env("TMPDIR", temporary.path()).env("IDS", &ids).spawn().unwrap();

        let soon = |done: &dyn Fn() -> bool| {
            (0..3000).any(|_| {
                done() || {
                    std::thread::sleep(Duration::from_millis(20));
                    false
                }
            })
        };
        assert!(soon(&|| fs::read_to_string(&ids).is_ok_and(|ids| ids.ends_with('\n'))));
        if interrupt {
            let signal = format!("kill -INT {}", child.id());
            assert!(
                std::process::Command::new("sh").args(["-c", &signal]).status().unwrap().success()
            );
        }
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(if interrupt { 130 } else { 1 }));
        assert_eq!(
            String::from_utf8_lossy(&output.stdout).contains("printing a great deal"),
            !interrupt
        );
        assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
        for id in fs::read_to_string(&ids).unwrap().split_whitespace() {
            let gone = || {
                fs::read_to_string(format!("/proc/{id}/stat")).map_or(true, |it| it.contains(") Z"))
            };
            assert!(soon(&gone), "process {id} is still running");
        }
    }
}

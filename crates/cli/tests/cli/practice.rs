//! Starters, twists and watching: what a learner does between two lessons.

use std::fs;

use dungeon_problems::Problem;
use dungeon_source::Language;
use serde_json::Value;

use crate::{Run, dungeon, repository, run};

/// The verdict on a fresh starter.
fn on_starter(extension: &str, problem: Problem) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine").with_extension(extension);
    let arguments = [path.to_str().unwrap(), "--problem", problem.name];
    assert_eq!(run(&[&["start"], &arguments[..]].concat()).code, 0);
    run(&[&["check", "--json", "--verdict-only"], &arguments[..]].concat()).json()
}

/// Its answers are below 0 too, which no other problem's are.
fn starter_counts_one_room(extension: &str) {
    let found = on_starter(extension, Problem::named("best-total").unwrap());
    assert_eq!(found["got"], found["dungeon"][0][0], "{extension}: {found}");
    assert!(found["expected"] != found["got"] && found["notes"].is_null(), "{extension}: {found}");
}

#[test]
fn a_starter_in_rust_runs_and_is_right_for_one_room_only() {
    starter_counts_one_room("rs");
    let found = on_starter("rs", Problem::default());
    assert_eq!((&found["got"], &found["expected"]), (&1.into(), &2.into()), "{found}");
}

#[test]
#[ignore = "needs every language"]
fn a_starter_runs_in_every_language() {
    for language in Language::ALL.iter().filter(|it| **it != Language::Rust) {
        starter_counts_one_room(language.extensions()[0]);
    }
}

#[test]
fn a_starter_holds_the_statement_and_replaces_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let start =
        |name| Run::of(dungeon(&["start", name, "--problem", "turns"]).current_dir(&folder), "");
    assert!(start("my try.py").err.contains("check 'my try.py' --problem turns"));
    assert!(fs::read_to_string(folder.path().join("my try.py")).unwrap().contains("answer is 8."));
    fs::write(folder.path().join("mine.py"), "pass").unwrap();
    for (name, cause) in [("mine.py", "exists"), ("notes.txt", ".py"), ("no/a.py", "no/a.py")] {
        let run = start(name);
        assert!(run.code == 2 && run.err.contains(cause), "{run:?}");
    }
    assert_eq!(fs::read(folder.path().join("mine.py")).unwrap(), b"pass");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
#[ignore = "needs Python"]
fn a_slip_in_a_twist_gets_its_line_and_the_layer_of_its_table() {
    let right =
        fs::read_to_string(repository().join("crates/cli/tests/samples/twists.py")).unwrap();
    let slips = [
        ("best-total", "before + room", "before - room", "`total["),
        ("diagonal", "exit - dungeon", "exit + dungeon", "`need["),
        ("shield", "min(keep, bare)", "max(keep, bare)", "][1]`"),
        ("turns", "(going == \"right\")", "(going != \"right\")", "`need("),
    ];
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("twists.py");
    for (problem, old, new, cell) in slips {
        fs::write(&path, right.replace(old, new)).unwrap();
        let report = run(&["check", path.to_str().unwrap(), "--problem", problem, "--fix"]).out;
        let line = right.lines().find(|line| line.contains(old)).unwrap();
        assert!(report.contains(&format!("\n+{line}")) && report.contains(cell), "{report}");
    }
}

#[test]
#[cfg(unix)]
fn a_watched_file_is_checked_again_when_a_new_one_takes_its_place() {
    use std::io::{BufRead, BufReader};
    let folder = tempfile::tempdir().unwrap();
    let [path, draft] = ["mine.rs", "draft"].map(|name| folder.path().join(name));
    fs::write(&path, "").unwrap();
    let mut command = dungeon(&["check", "--watch", "--json", "--verdict-only"]);
    let mut child = command.arg(&path).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let first = lines.next().unwrap().unwrap();
    fs::write(&draft, Language::Rust.starter(Problem::default())).unwrap();
    fs::rename(draft, path).unwrap();
    let second = lines.next().unwrap().unwrap();
    crate::send("INT", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(first.contains("compile-error") && second.contains("wrong-answer"), "{first} {second}");
}

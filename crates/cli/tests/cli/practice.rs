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

/// Its answers are below 0 too, which the classic's never are.
fn starter_counts_one_room(extension: &str, problem: &str) {
    let found = on_starter(extension, Problem::named(problem).unwrap());
    assert_eq!(found["got"], found["dungeon"][0][0], "{extension}: {found}");
    assert!(found["expected"] != found["got"] && found["notes"].is_null(), "{extension}: {found}");
}

#[test]
fn a_starter_in_rust_runs_and_is_right_for_one_room_only() {
    starter_counts_one_room("rs", "best-total");
    let found = on_starter("rs", Problem::default());
    assert_eq!((&found["got"], &found["expected"]), (&1.into(), &2.into()), "{found}");
}

#[test]
#[ignore = "needs every language"]
fn a_starter_runs_in_every_language() {
    for language in Language::ALL {
        starter_counts_one_room(language.extensions()[0], "apart");
    }
    let found = on_starter("py", Problem::named("knapsack").unwrap());
    let first = |row: usize| found["dungeon"][row][0].as_i64().unwrap();
    assert_eq!(found["got"], first(0) + first(1), "{found}");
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

/// The report on `samples/lists.py`, after these replacements.
fn on_lists(problem: &str, changes: &[(&str, &str)], flags: &[&str]) -> Run {
    let right = fs::read_to_string(repository().join("crates/cli/tests/samples/lists.py")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("lists.py");
    fs::write(&path, changes.iter().fold(right, |code, (old, new)| code.replace(old, new)))
        .unwrap();
    run(&[&["check", path.to_str().unwrap(), "--problem", problem], flags].concat())
}

#[test]
#[ignore = "needs Python"]
fn a_slip_on_lists_gets_its_line_and_its_table() {
    let report = on_lists("rising", &[("] < rooms", "] <= rooms")], &["--fix"]).out;
    assert!(report.contains("+            if rooms[j] < rooms[i]:"), "{report}");
    assert!(report.contains("`ending[1]`") && report.contains("--lesson 9a"), "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_slow_solution_on_lists_gets_its_cause_and_a_right_memo_gets_none() {
    let with_the_total = [
        ("best(i):", "best(i, total):"),
        ("return 0", "return total"),
        (
            "best(i + 1), rooms[i] + best(i + 2)",
            "best(i + 1, total), best(i + 2, total + rooms[i])",
        ),
        ("best(0)", "best(0, 0)"),
    ];
    let hangs = [("values = dungeon", "values = dungeon\n    while len(weights) > 16: pass")];
    for (problem, changes, cause) in [
        ("apart", &[("@cache", "")][..], Some("no-memo")),
        ("apart", &[("@cache", "@lru_cache(0)")], Some("memo-unused")),
        ("apart", &with_the_total, Some("state-too-large")),
        ("knapsack", &hangs, None),
    ] {
        let flags = ["--json", "--verdict-only", "--time-limit", "0.2"];
        let found = on_lists(problem, changes, &flags).json();
        assert!(found["verdict"] == "time-limit" && found["cause"].as_str() == cause, "{found}");
    }
}

#[test]
fn solve_answers_another_problem_and_keeps_the_classics_flags_from_it() {
    let solve = |flags: &[&str]| run(&[&["solve", "[[3,9,1,2]]", "--problem"], flags].concat());
    assert_eq!(solve(&["ends", "--json"]).json()["health"], 11);
    assert_eq!(solve(&["best-total"]).out, "15\n");
    for flags in [&["ends", "--route"][..], &["ends", "--strategy", "memo"], &["common"]] {
        assert_eq!(solve(flags).code, 2, "{flags:?}");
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

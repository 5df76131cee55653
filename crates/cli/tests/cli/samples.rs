//! Solutions in the forms that people keep them in, and solutions with one slip. Each folder's
//! `expected.tsv` gives the verdicts and the lines allowed, and words that the report must have,
//! or after a `!` must not have.

use std::fs;

use serde_json::Value;

use crate::{repository, run};

fn try_folder(name: &str, with_fix: bool) {
    let folder = repository().join("crates/cli/tests/samples").join(name);
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 10);
    for row in table.lines().skip(1) {
        let [file, verdicts, lines, says] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!()
        };
        let path = folder.join(file);
        let (path, before) = (path.to_str().unwrap(), fs::read(&path).unwrap());
        let is_searched = lines != "-" && (with_fix || verdicts != "crash");
        let checked =
            run(&["check", path, "--json", if is_searched { "--fix" } else { "--verdict-only" }]);
        let found = if checked.code == 2 {
            serde_json::json!({"verdict": "not-tried"})
        } else {
            checked.json()
        };
        let line = found["line"].as_u64().map_or("none".into(), |line| line.to_string());
        assert!(verdicts.split('|').any(|it| found["verdict"] == it), "{file}: {checked:?}");
        assert!(lines == "-" || lines.split('|').any(|it| it == line), "{file}: {found}");
        assert_eq!(fs::read(path).unwrap(), before);

        let has_words = |text: &str| says.split('|').any(|it| text.replace(path, "").contains(it));
        if let Some(words) = says.strip_prefix('!') {
            let report =
                run(&["check", path, if is_searched { "--fix" } else { "--verdict-only" }]).out;
            assert!(!report.replace('\n', " ").contains(words), "{file}: {report}");
        } else if says != "-" && !has_words(&checked.out) && !has_words(&checked.err) {
            let report =
                run(&["check", path, if is_searched { "--fix" } else { "--verdict-only" }]).out;
            assert!(
                has_words(&report.replace('\n', " ")) && report.lines().count() <= 30,
                "{file}: {report}"
            );
        }
        if let Some(fix) = found["fix"].as_array() {
            assert_fix_passes(file, &String::from_utf8(before).unwrap(), fix);
        }
    }
}

fn assert_fix_passes(file: &str, code: &str, fix: &[Value]) {
    let line = |(index, old)| {
        fix.iter().find(|it| it["line"] == index + 1).map_or(old, |it| it["text"].as_str().unwrap())
    };
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(file.rsplit('/').next().unwrap());
    fs::write(&path, code.lines().enumerate().map(line).collect::<Vec<_>>().join("\n")).unwrap();
    assert_eq!(run(&["check", path.to_str().unwrap()]).code, 0, "{file}: {fix:?}");
}

#[test]
#[ignore = "needs every language"]
fn each_form_runs_and_its_verdict_is_true() {
    try_folder("forms", false);
    try_folder("more", false);
    try_folder("verdicts", false);
}

#[test]
#[ignore = "needs Python and Node.js"]
fn one_of_several_attempts_is_chosen_by_its_name_or_its_line() {
    let check = |file: &str, function| {
        let path = repository().join("crates/cli/tests/samples/verdicts").join(file);
        run(&["check", path.to_str().unwrap(), "--verdict-only", "--function", function])
    };
    for (file, function, code) in [
        ("second-attempt.py", "calculateMinimumHP", 0),
        ("second-attempt.py", "calculateMinimumHP_first_try", 1),
        ("two-marked-blocks.py", "2", 0),
        ("two-marked-blocks.py", "12", 1),
    ] {
        assert_eq!(check(file, function).code, code, "{file} {function}");
    }
    assert!(check("notes.md", "21").out.contains("from line 21"));
    for (function, words) in [("calculateMinimumHP", "several"), ("solve", "none")] {
        let run = check("two-marked-blocks.py", function);
        assert!(run.code == 2 && run.err.contains(words) && run.err.contains("line 12"), "{run:?}");
    }
}

#[test]
#[ignore = "needs every language"]
fn each_slip_gets_its_line_and_a_fix_that_passes() {
    try_folder("slips", true);
}

#[test]
#[ignore = "needs Python"]
fn python_shows_its_own_table_in_any_layout() {
    for (file, words) in [
        ("sentinel-zero.py", "`dp[0][1]`. Line 4 made it 0"),
        ("loop-bound-skips-col0.py", "is still inf, and should be 1"),
        ("inplace-corner-twice.py", "`d[0][0]`. Line 11 made it 1, and it should be 2"),
        ("../forms/own-assert-fails.py", "`need[0]`. Line 7 made it 0, and it should be 2"),
        ("forward-with-an-edge-slip.py", "It is not checked"),
    ] {
        let path = repository().join("crates/cli/tests/samples/slips").join(file);
        let report = run(&["check", path.to_str().unwrap()]).out;
        assert!(report.replace('\n', " ").contains(words) && !report.contains("skip"), "{report}");
    }
}

fn files(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(repository().join("crates/cli/tests/samples").join(folder)).unwrap();
    let paths: Vec<_> = entries.map(|it| it.unwrap().path().to_str().unwrap().to_owned()).collect();
    assert!(paths.len() > 3);
    paths
}

#[test]
#[ignore = "needs Python, Node.js, Java and a C++ compiler"]
fn several_slips_get_a_fix_that_passes() {
    for path in files("several") {
        let found = run(&["check", &path, "--json", "--fix"]).json();
        let fix = found["fix"].as_array().unwrap_or_else(|| panic!("{path}: {found}"));
        assert!(fix.len() > 1 || path.contains("one-line"), "{path}: {found}");
        assert!(fix.iter().any(|it| it["line"] == found["line"]), "{path}: {found}");
        assert_fix_passes(&path, &fs::read_to_string(&path).unwrap(), fix);
    }
}

#[test]
#[ignore = "needs Python"]
fn a_busy_machine_gives_the_same_report_with_one_line_at_a_time() {
    let path = repository().join("crates/cli/tests/samples/several/floor-and-choice.py");
    let report = || run(&["check", path.to_str().unwrap()]).out;
    let alone = report();
    assert!(alone.contains("Changes on 2 lines") && alone.matches(" ^").count() == 1, "{alone}");
    std::thread::scope(|scope| {
        for crowded in [(); 5].map(|()| scope.spawn(report)) {
            assert_eq!(crowded.join().unwrap(), alone);
        }
    });
}

/// A file's name starts with its cause.
#[test]
#[ignore = "needs Python, Node.js, Java and a C++ compiler"]
fn a_slow_solution_gets_its_cause_or_none() {
    for path in files("slow") {
        let found = run(&["check", &path, "--json", "--verdict-only", "--time-limit=0.4"]).json();
        let cause = found.get("cause").unwrap_or_else(|| panic!("{path}: {found}"));
        assert!(
            path.contains(&format!("/{}.", cause.as_str().unwrap_or("none"))),
            "{path}: {found}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_slow_solution_is_told_facts_about_its_own_run() {
    for (file, words) in [
        ("memo-unused.never-read.py", "`rec(3, 2)` was worked out 10 times. Line 13 stores"),
        (
            "state-too-large.health-in-the-key.py",
            "69 different sets of arguments, because they include `health`",
        ),
    ] {
        let path = repository().join("crates/cli/tests/samples/slow").join(file);
        let report =
            run(&["check", path.to_str().unwrap(), "--verdict-only", "--time-limit=0.4"]).out;
        assert!(report.replace('\n', " ").contains(words), "{report}");
    }
}

#[test]
#[ignore = "needs Node.js, Java and a C++ compiler"]
fn the_other_main_languages_show_their_table_too() {
    for (file, words) in [
        ("min-max-swapped.js", "`dp[0][0]`. Line 7 made it 1, and it should be 2"),
        ("last-row-no-clamp.cpp", "`dp[0][0]`. Line 8 made it 0, and it should be 1"),
        ("topdown-base-abs.java", "`go(0, 0)`. Line 10 made it 2, and it should be 1"),
    ] {
        let path = repository().join("crates/cli/tests/samples/slips").join(file);
        let report = run(&["check", path.to_str().unwrap()]).out;
        assert!(report.replace('\n', " ").contains(words), "{report}");
    }
}

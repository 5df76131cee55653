//! A teacher's own problem, from the reference to the marks.

use std::fs;

use tempfile::TempDir;

use crate::{Run, dungeon};

/// The greatest sum of a run of rooms in one row, where the empty run gives 0.
const REFERENCE: &str = "def solve(dungeon):
    best = secret_ending = 0
    for room in dungeon[0]:
        secret_ending = max(0, secret_ending + room)
        best = max(best, secret_ending)
    return best
";

fn folder_with(reference: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("reference.py"), reference).unwrap();
    fs::write(folder.path().join("run.md"), "# The best run\r\n\r\nIn C:\\users\r*/ <script>\\")
        .unwrap();
    folder
}

fn run_in(folder: &TempDir, line: &str) -> Run {
    Run::of(dungeon(&line.split(' ').collect::<Vec<_>>()).current_dir(folder), "")
}

const MAKE: &str = "problem reference.py --statement run.md -o run.json --rows 1 --cols 1-500";

#[test]
#[ignore = "needs Python and Java"]
fn a_problem_file_serves_every_command_and_holds_no_code() {
    let folder = folder_with(REFERENCE);
    let read = |name: &str| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(run_in(&folder, MAKE).code, 0);
    assert_eq!(run_in(&folder, "check reference.py --problem run.json").code, 0);

    assert_eq!(run_in(&folder, "start Mine.java --problem run.json").code, 0);
    assert!(read("Mine.java").starts_with("// # The best run\n"));
    let starter =
        run_in(&folder, "check Mine.java --problem run.json --json --verdict-only").json();
    assert!(starter["verdict"] == "wrong-answer" && starter["expected"] == 0, "{starter}");

    let slips = REFERENCE.replace("max(0,", "max(1,").replace("max(best", "min(best");
    fs::write(folder.path().join("slips.py"), slips).unwrap();
    let found = run_in(&folder, "check slips.py --problem run.json --json --fix").json();
    let lines: Vec<_> = found["fix"].as_array().unwrap().iter().map(|it| &it["line"]).collect();
    assert_eq!(lines, [4, 5], "{found}");

    assert_eq!(run_in(&folder, "site public --problem run.json --no-answers").code, 0);
    let page = read("public/index.html");
    assert!(page.contains("The best run") && !page.contains("exit_without"));
    assert!(!(page + &read("run.json")).contains("secret_ending"));

    let before = read("run.json");
    let replaced =
        run_in(&folder, "check reference.py --problem run.json --gradescope run.json --force");
    assert!(replaced.code == 2 && read("run.json") == before, "{replaced:?}");
}

#[test]
#[ignore = "needs Python"]
fn a_reference_that_cannot_be_trusted_is_refused_with_the_dungeon() {
    for (reference, words) in [
        ("def solve(dungeon):\n    return dungeon[0][1]", "crashed on this 1 x 1"),
        (
            "def solve(dungeon):\n    while len(dungeon[0]) == 3: pass\n    return 1",
            "within 2s on this 1 x 3",
        ),
        (
            "seen = []\ndef solve(dungeon):\n    seen.append(1)\n    return len(seen)",
            ", and later 1, on this 1 x 500",
        ),
        ("def solve(dungeon):\n    return 0.5", "no whole number"),
        ("def solve(dungeon):\n    return 7", "7 on every dungeon"),
    ] {
        let folder = folder_with(reference);
        let run = run_in(&folder, MAKE);
        assert!(run.code == 2 && run.err.contains(words), "{run:?}");
        assert!(!folder.path().join("run.json").exists());
    }
}

#[test]
fn a_file_that_is_no_problem_is_named() {
    let folder = folder_with(REFERENCE);
    for (line, words) in [
        ("check reference.py --problem run.md", "no problem file"),
        ("start a.py --problem sheild", "built-in problems are classic"),
        ("site public --problem absent.json", "absent.json"),
        ("problem reference.py --statement run.md -o run.json --rows 1-9999", "250000 rooms"),
        ("problem reference.py --statement run.md -o run.json --min 5 --max 4", "above its upper"),
    ] {
        let run = run_in(&folder, line);
        assert!(run.code == 2 && run.err.contains(words), "{run:?}");
    }
}

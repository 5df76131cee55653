//! A folder of homework: what gets a mark, and what is handed to the teacher.

use std::fs;
use std::path::Path;

use dungeon_judge::Class;
use dungeon_problems::Problem;
use serde_json::Value;
use tempfile::TempDir;

use crate::{Run, dungeon, repository};

pub(crate) fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (path, text) in files {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

pub(crate) fn run_in(folder: &TempDir, line: &str) -> Run {
    Run::of(dungeon(&line.split(' ').collect::<Vec<_>>()).current_dir(folder), "")
}

fn solution(name: &str) -> String {
    fs::read_to_string(repository().join("crates/cli/tests/solutions").join(name)).unwrap()
}

#[test]
fn solutions_are_told_from_all_that_comes_with_them() {
    let named = "from lib import grids\ndef calculateMinimumHP(d):\n  return 1\n";
    let own = "def least(grid):\n  return 1\n";
    let solutions = [
        ("01/test.py", named),
        ("02/deep/mine.py", own),
        ("03/broken.py", "import shapes\ndef calculateMinimumHP(d)\n  return (1\n"),
        ("04/Knight.java", "class Knight { int least(int[][] d) { return Grids.rows(d); } }"),
        ("05/program.py", "import dp\nprint(dp.least(input()))\n"),
        ("late/06.py", named),
        ("late/07.py", ""),
        ("late/08.py", own),
        ("student-09.py", "print('no time')\n"),
    ];
    let others = [
        ("01/._test.py", named),
        ("01/lib/__init__.py", ""),
        ("01/lib/grids.py", own),
        ("01/main.py", "import test\nprint(test.calculateMinimumHP(input()))\n"),
        ("01/notes.py", "SIZE = 3\n"),
        ("02/deep/test_mine.py", "import mine\ndef brute(grid):\n  return 1\n"),
        ("03/shapes.py", own),
        ("04/Grids.java", "class Grids { static int rows(int[][] d) { return d.length; } }"),
        ("05/dp.py", own),
        ("05/report.pdf", ""),
        ("late/08_utils.py", own),
        ("student-10.rar", ""),
    ];
    let tools = [("__MACOSX/a.py", named), ("env/pyvenv.cfg", ""), ("env/a.py", named)];
    let folder = folder_of(&[&solutions[..], &others, &tools].concat());
    let class = Class::find(folder.path(), Problem::default(), &[]).unwrap();
    let found: Vec<_> =
        class.works.iter().flat_map(|it| &it.candidates).map(|it| &it.file).collect();
    assert_eq!(found, solutions.map(|(path, _)| Path::new(path)));
    let mut listed = [&others.map(|it| it.0)[..], &["__MACOSX", "env"]].concat();
    listed.sort_by_key(|it| Path::new(*it));
    let passed_over: Vec<_> = class.passed_over.iter().map(|it| &it.0).collect();
    assert_eq!(passed_over, listed.iter().map(Path::new).collect::<Vec<_>>());
}

#[test]
fn each_solution_gets_a_row_and_a_report() {
    let right = solution("accepted.rolling.rs");
    let too_long = "/".repeat(2 << 20);
    let folder = folder_of(&[
        ("in/=é 1/mine.rs", &right),
        ("in/2/mine.rs", ""),
        ("in/3.rs", &too_long),
        ("in/notes.txt", ""),
    ]);
    let run = run_in(&folder, "mark in --csv marks.csv --feedback out --time-limit 20");
    assert!(run.code == 0 && run.err.contains("notes.txt"), "{run:?}");
    assert!(
        run.out.contains("2 not-tried, 1 accepted, 1 compile-error. Mean score: 50."),
        "{run:?}"
    );
    let read = |path| fs::read_to_string(folder.path().join(path)).unwrap();
    let starts = [
        "\u{feff}file,verdict,score,mistake,line,",
        "2/mine.rs,compile-error,0,,,0,",
        "3.rs,not-tried,,,,,",
        "'=é 1/mine.rs,accepted,100,,,10,",
        "notes.txt,not-tried,,,,,",
    ];
    let csv = read("marks.csv");
    assert_eq!(csv.lines().count(), starts.len());
    assert!(csv.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{csv}");
    assert!(csv.contains(",'=é 1,,\n") && csv.ends_with(",notes,nothing to run,\n"), "{csv}");
    assert!(
        read("out/=é 1/mine.rs.txt").starts_with("Score: 100 of 100, for mine.rs\n\nAccepted.")
    );
    assert!(read("out/3.rs.txt").contains("1 MiB"));
}

#[test]
fn what_would_lose_homework_or_mark_nothing_is_refused() {
    let folder = folder_of(&[("in/a.py", "mine"), ("none/.a.py", "")]);
    let lines = [
        ("mark in --csv in/a.py", "name of a solution"),
        ("mark in --feedback in", "of their own"),
        ("mark in/a.py", "dungeon check"),
        ("mark in --points huge=5", "none of one-room"),
        ("mark none", "no solution"),
        ("mark absent", "cannot read absent"),
    ];
    for (line, cause) in lines {
        let run = run_in(&folder, line);
        assert!(run.code == 2 && run.err.contains(cause), "{run:?}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_wrong_solution_gets_what_check_gives_it_and_its_lesson() {
    let folder = folder_of(&[("in/a.py", &solution("no-clamp.last-room-only.py"))]);
    let glance = run_in(&folder, "mark in --feedback out").out;
    assert!(glance.contains("no-clamp  1      dungeon play --lesson 3"), "{glance}");
    let row = run_in(&folder, "mark in --json").json();
    let report = run_in(&folder, "check in/a.py --gradescope results.json").out;
    let read = |path| fs::read_to_string(folder.path().join(path)).unwrap();
    let results: Value = serde_json::from_str(&read("results.json")).unwrap();
    assert!(read("out/a.py.txt").contains(&report) && results["output"] == report, "{results}");
    let sum = |key| {
        results["tests"].as_array().unwrap().iter().filter_map(|it| it[key].as_i64()).sum::<i64>()
    };
    assert!(row["score"] == sum("score") && row["score"] == results["score"], "{row} {results}");
    assert!((1..100).contains(&sum("score")) && sum("max_score") == 100, "{results}");
}

#[test]
#[cfg(unix)]
fn ctrl_c_keeps_the_rows_that_are_done() {
    let endless = "fn least(d: Vec<Vec<i32>>) -> i32 { loop { std::hint::black_box(&d); } }";
    let folder = folder_of(&[("in/a.rs", ""), ("in/b.rs", endless)]);
    let mut command =
        dungeon(&["mark", "in", "--csv", "m.csv", "--feedback", "out", "--time-limit", "60"]);
    let mut child = command.current_dir(&folder).spawn().unwrap();
    while !folder.path().join("out/a.rs.txt").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    crate::send("INT", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    let csv = fs::read_to_string(folder.path().join("m.csv")).unwrap();
    assert!(csv.contains("\na.rs,compile-error,0") && !csv.contains("b.rs"), "{csv}");
}

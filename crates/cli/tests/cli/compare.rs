//! `compare` with solutions and baselines. No test here judges a time.

use std::fs;

use serde_json::{Value, json};

use crate::{CLASSIC, Run, repository, run};

/// A baseline of format 1, as it was first written. It must always open. Nothing is this fast.
const STORED: &str = include_str!("released/baseline-1.json");

fn compare(dungeon: &str, flags: &[&str], solutions: &[&str]) -> Run {
    let folder = repository().join("crates/cli/tests");
    let paths = solutions.iter().map(|name| format!("--solution={}", folder.join(name).display()));
    let paths: Vec<_> = paths.collect();
    let paths: Vec<_> = paths.iter().map(String::as_str).collect();
    run(&[&["compare", dungeon, "--strategies", "rolling"], flags, &paths].concat())
}

/// Each solution's answer, or why it has none.
fn outcomes(run: &Run) -> Vec<Value> {
    let outcome = |row: &Value| {
        assert_eq!(row["median_ns"].is_number(), row["failure"].is_null(), "{row}");
        assert!(row["rooms_evaluated"].is_null());
        row.get("failure").unwrap_or(&row["health"]).clone()
    };
    run.json()["results"].as_array().unwrap()[1..].iter().map(outcome).collect()
}

#[test]
fn a_solution_is_one_more_row_and_its_flags_reach_the_compiler() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("mine.rs");
    let right = repository().join("crates/cli/tests/solutions/accepted.rolling.rs");
    let guard = "#[cfg(not(mine = \"a b\"))] compile_error!(\"no flags\");";
    fs::write(&file, fs::read_to_string(right).unwrap() + guard).unwrap();
    let flags = ["--json", "--flags", "--cfg 'mine=\"a b\"'"];
    let compared = compare(CLASSIC, &flags, &[file.to_str().unwrap()]);
    assert_eq!((compared.code, outcomes(&compared)), (0, vec![json!(7)]), "{compared:?}");
    let row = &compared.json()["results"][1];
    assert!(row["strategy"] == "mine.rs" && row["method"].as_str().unwrap().contains("level=3"));
}

#[test]
fn a_stored_baseline_opens_and_only_for_its_own_dungeon() {
    let folder = tempfile::tempdir().unwrap();
    let with = |text: &str, dungeon| {
        let file = folder.path().join("saved.json");
        fs::write(&file, text).unwrap();
        compare(dungeon, &["--baseline", file.to_str().unwrap()], &[])
    };
    let slower = with(STORED, CLASSIC);
    assert_eq!(slower.code, 1, "{slower:?}");
    for words in ["SLOWER", "The processor was Imagined", "mine.py is in the baseline, and not"] {
        assert!(slower.out.contains(words), "{}", slower.out);
    }
    for (text, dungeon, words) in [
        (STORED, "[[-2,-3,3],[-5,-10,1],[10,30,-6]]", "another dungeon"),
        (STORED, "[[-2,-3,3,-5,-10,1,10,30,-5]]", "another dungeon"),
        (&STORED.replace("\"format\": 1", "\"format\": 2"), CLASSIC, "has format 2"),
        (&STORED[..90], CLASSIC, "not a comparison"),
        (&STORED.replace("\"ratio\": 0.0001", "\"ratio\": 0"), CLASSIC, "outside its spread"),
    ] {
        let refused = with(text, dungeon);
        assert!(refused.code == 2 && refused.err.contains(words), "{refused:?}");
    }
}

#[test]
fn what_is_saved_has_the_stored_keys() {
    fn keys(object: &Value) -> Vec<&String> {
        object.as_object().unwrap().keys().collect()
    }
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("saved.json");
    assert_eq!(compare(CLASSIC, &["--save", file.to_str().unwrap(), "--threads=3"], &[]).code, 0);
    let [saved, stored] = [&fs::read_to_string(&file).unwrap(), STORED]
        .map(|text| serde_json::from_str::<Value>(text).unwrap());
    assert_eq!(
        (keys(&saved), keys(&saved["results"][0])),
        (keys(&stored), keys(&stored["results"][0]))
    );
    assert_eq!((&saved["dungeon"], &saved["threads"]), (&stored["dungeon"], &json!(3)));
}

#[test]
#[ignore = "needs every language"]
fn every_language_gets_a_fresh_grid_and_object_and_no_memo_wins() {
    let right = "in-place.c rolling.cpp program.cpp in-place.go InPlace.java in-place.ts \
        in-place.py whole-grid-cache.py";
    let names = right.split(' ').chain(["global-memo.py"]).map(|it| format!("samples/timed/{it}"));
    let names: Vec<_> = names.chain(["solutions/leftover-state.static.java".into()]).collect();
    let compared =
        compare(CLASSIC, &["--json"], &names.iter().map(String::as_str).collect::<Vec<_>>());
    let expected = [vec![json!(7); 8], vec![json!("leftover-state"); 2]].concat();
    assert_eq!((compared.code, outcomes(&compared)), (1, expected));
    assert_eq!(compared.json()["results"][3]["whole_program"], true);
}

#[test]
#[ignore = "needs C++ and Python"]
fn a_failure_is_shown_as_that_and_the_other_rows_still_appear() {
    let dungeon = json!(vec![vec![-100_000_000; 20]; 20]).to_string();
    let solutions = [
        "samples/timed/rolling.cpp",
        "solutions/zero-health.exit-only.py",
        "samples/timed/past-the-end.cpp",
        "solutions/time-limit.no-memo.py",
        "samples/timed/in-place.py",
    ];
    let compared = compare(&dungeon, &["--json", "--budget", "0.5"], &solutions);
    let expected = json!(["overflow", "wrong-answer", "crash", "time-limit", 3_900_000_001_i64]);
    assert_eq!((compared.code, json!(outcomes(&compared))), (1, expected));
    assert_eq!(compared.json()["agree"], false);
}

#[test]
#[ignore = "needs C++"]
fn undefined_behaviour_gets_no_time_and_does_not_hang() {
    let compared = compare(CLASSIC, &["--json"], &["samples/forms/no-return.cpp"]);
    assert!(outcomes(&compared)[0].is_string(), "{compared:?}");
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn memory_is_that_of_the_call_and_not_of_the_grid() {
    let folder = tempfile::tempdir().unwrap();
    let [grid, lean, fat] = ["grid.csv", "lean.py", "fat.py"].map(|name| folder.path().join(name));
    fs::write(&grid, ("5,".repeat(999) + "5\n").repeat(1000)).unwrap();
    for (file, bytes) in [(&lean, 0), (&fat, 30_000_000)] {
        let code = format!(
            "def solve(d):\n    held = b'x' * {bytes}\n    return 1 - min(0, d[0][0], d[0][0] + max(d[0][1], d[1][0]))\n"
        );
        fs::write(file, code).unwrap();
    }
    let [grid, lean, fat] = [&grid, &lean, &fat].map(|path| path.to_str().unwrap());
    let results = compare(grid, &["--json"], &[lean, fat]).json()["results"].clone();
    let megabytes =
        |row: usize| results[row]["peak_bytes"].as_u64().map(|it| (it + 1_500_000) / 3_000_000 * 3);
    assert_eq!([megabytes(1), megabytes(2)], [Some(0), Some(30)], "{results}");
}

#[test]
fn a_folder_gives_one_table_and_a_bad_file_is_named_first() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
    let compare = |flags: &str| {
        let mut command = crate::dungeon(&["compare", "--strategies", "rolling"]);
        Run::of(command.args(flags.split(' ')).current_dir(&folder), "")
    };
    write("a.csv", "-2,3\n1,-4\n");
    write("b.jsonl", "[[-1]]\n[[-5]]\n");
    write("notes.md", "Not a dungeon.");
    // The second run finds the outputs of the first in its folder.
    for _ in 0..2 {
        let compared = compare(". --csv out.csv --html out.html");
        assert!(compared.out.starts_with("3 dungeons. All answers agree."), "{compared:?}");
        assert!(compared.err.contains("notes.md is left out"), "{compared:?}");
    }
    let csv = fs::read_to_string(folder.path().join("out.csv")).unwrap();
    assert!(csv.contains("b.jsonl #2,1,1,rolling,,6,"), "{csv}");

    write("c.csv", "1,2\n3\n");
    let refused = compare("a.csv c.csv --json");
    assert!(refused.code == 2 && refused.out.is_empty() && refused.err.contains("c.csv"));
}

#[test]
fn another_problem_has_its_reference_and_refuses_what_it_cannot_answer() {
    let compared = run(&["compare", "[[4,5,4,1,2,6]]", "--problem", "apart", "--json"]).json();
    assert_eq!(compared["winners"], json!(["reference"]));
    assert_eq!(compared["results"][0]["health"], 14);
    let refused = run(&["compare", CLASSIC, "--problem", "apart"]);
    assert!(refused.code == 2 && refused.err.contains("this one is 3 x 3"), "{refused:?}");
}

#[test]
#[ignore = "needs Python"]
fn reads_of_rooms_are_counted_or_else_unknown() {
    let folder = tempfile::tempdir().unwrap();
    let files = ["g[i][j]", "max(g[i][j], g[i][j])", "g[i].__getitem__(j)"].map(|room| {
        let code = format!(
            "def solve(g):\n    need = [10**9] * len(g[0]) + [10**9]\n    need[-2] = 1\n    \
             for i in reversed(range(len(g))):\n        for j in reversed(range(len(g[0]))):\n            \
             need[j] = max(1, min(need[j], need[j + 1]) - {room})\n    return need[0]\n"
        );
        let file = folder.path().join(format!("{}.py", room.len()));
        fs::write(&file, code).unwrap();
        file.display().to_string()
    });
    let dungeon = json!(vec![vec![-1; 7]; 6]).to_string();
    let results =
        &compare(&dungeon, &["--json"], &files.each_ref().map(String::as_str)).json()["results"];
    assert_eq!(json!([1, 2, 3].map(|row| &results[row]["rooms_read"])), json!([42, 84, null]));
}

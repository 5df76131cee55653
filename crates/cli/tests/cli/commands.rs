use std::fs;

use crate::{CLASSIC, Run, dungeon, run};

#[test]
fn compare_measures_the_memory_of_a_table() {
    let compared = run(&["compare", CLASSIC, "--json", "--strategies", "table"]).json();
    assert_eq!(compared["results"][0]["peak_bytes"], 4 * 4 * 8);
}

#[test]
fn bad_usage_and_limits_exit_2_and_name_the_cause() {
    let large = run(&["generate", "--rows", "41", "--cols", "41"]).out;
    let cases: [(&[&str], &str); 12] = [
        (&["solve", CLASSIC, "--strategy", "magic"], "wavefront"),
        (&["solve", CLASSIC, "--threads", "0"], "--threads"),
        (&["solve", "absent.json"], "absent.json"),
        (&["solve", &large, "--strategy", "brute-force"], "100000000 rooms walked"),
        (&["explain", &large, "--strategy", "brute-force"], "10 x 10 would fit"),
        (&["explain", &large, "--html", "never.html"], "40 x 40"),
        (&["play", &large, "--no-open"], "error: a 41 x 41 dungeon"),
        (&["worksheet", "--html", "never.PDF"], "will be HTML"),
        (&["generate", "--rows", "20000", "--cols", "20000"], ".npy"),
        (&["generate", "--rows", "1", "--cols", "1", "-o", "never.xlsx"], ".csv"),
        (&["generate", "--rows", "1", "--cols", "1", "--min", "500"], "above"),
        (&["sweep", "--html", "absent/never.html"], "cannot write absent/never.html"),
    ];
    for (arguments, expected) in cases {
        let run = run(arguments);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(expected), "{run:?}");
    }
}

#[test]
fn a_mistyped_command_gets_a_tip() {
    let cases: [(&[&str], &str); 9] = [
        (&["explain", "forward-dp"], "--pitfall forward-dp"),
        (&["explain", "memo"], "--strategy memo"),
        (&["explain", "--strategy", "greedy"], "--pitfall greedy"),
        (&["solve", "[[-2,", "-3]]"], "quotes"),
        (&["solve", "0, -300, 310"], "brackets"),
        (&["solve", "dungeon = [[-2]]"], "brackets"),
        (&["solve", "src/interrupt.rs"], "dungeon check FILE"),
        (&["mine.py"], "dungeon check FILE"),
        (&["check", "python3", "mine.py"], "`--`"),
    ];
    for (arguments, expected) in cases {
        let run = run(arguments);
        let tip = run.err.split_once("\n\ntip: ").map(|(_, tip)| tip);
        assert!(run.code == 2 && tip.is_some_and(|tip| tip.contains(expected)), "{run:?}");
    }
    for line in ["solve absent.csv", "solve --strategy memo --threads 0", "generate -o a.py"] {
        let run = run(&line.split(' ').collect::<Vec<_>>());
        assert!(run.code == 2 && !run.err.contains("tip"), "{run:?}");
    }
}

#[test]
fn input_that_is_left_unused_is_mentioned() {
    let folder = tempfile::tempdir().unwrap();
    let mut two = dungeon(&["explain", "[[-77]] [[2]]", "--html", "page.html"]);
    assert!(Run::of(two.current_dir(&folder), "").err.contains("2 dungeons"));
    assert!(fs::read_to_string(folder.path().join("page.html")).unwrap().contains("[[-77]]"));
    assert!(run(&["explain", "--pitfall", "greedy"]).err.contains("pass `-`"));
}

#[test]
fn a_wrong_route_shows_no_health_after_he_dies() {
    let out = run(&["explain", "--pitfall", "max-sum"]).out;
    let line = out.lines().find(|line| line.contains("-1 (0)")).unwrap();
    assert_eq!(line.matches('(').count(), 3, "{out}");
}

#[test]
fn every_kind_of_generated_file_solves_alike_and_nothing_else_is_left() {
    let folder = tempfile::tempdir().unwrap();
    let recipe = ["generate", "--rows", "70", "--cols", "50", "--min", "-90", "--max", "-3"];
    let expected = Run::of(&mut dungeon(&["solve", "--json"]), &run(&recipe).out).out;
    for name in ["a.json", "a.CSV", "a.txt", "a.npy"] {
        assert_eq!(Run::of(dungeon(&recipe).args(["-o", name]).current_dir(&folder), "").code, 0);
        assert_eq!(
            Run::of(dungeon(&["solve", name, "--json"]).current_dir(&folder), "").out,
            expected
        );
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 4);
}

#[test]
fn a_large_route_is_listed_as_moves_and_pipes_get_no_colour() {
    let run = Run::of(&mut dungeon(&["solve", "--route"]), &"-1,-1\n".repeat(50));
    assert!(
        run.out.contains("R1 D49")
            && run.out.contains("room (49,1) is -1, and he arrives with at most 1"),
        "{run:?}"
    );
    assert!(!run.out.contains('\x1b'));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let row = format!("[{}]", vec!["-1"; 10_000].join(","));
    let commands: [&[&str]; 3] = [
        &["generate", "--rows", "900", "--cols", "900"],
        &["explain", &row],
        &["explain", &row, "--json"],
    ];
    for arguments in commands {
        let mut child = dungeon(arguments).spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    }
}

#[test]
fn every_command_has_an_example_and_completions() {
    let start = run(&[]);
    assert!(start.code == 0 && start.out.contains("Where to start"));
    let listed = start.out.split("Commands:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let completions = run(&["completions", "bash"]).out;
    for name in listed
        .lines()
        .filter_map(|line| line.split_whitespace().next())
        .filter(|name| *name != "help")
    {
        assert!(
            run(&[name, "--help"])
                .out
                .split("Example")
                .nth(1)
                .unwrap()
                .contains(&format!("dungeon {name}"))
        );
        assert!(completions.contains(name));
    }
}

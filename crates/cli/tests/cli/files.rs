//! No command destroys a user's file.

use std::fs::{self, File};
use std::process::Stdio;

use crate::{CLASSIC, Run, dungeon};

const GRID: &str = "1,-2\n-3,4\n";

#[test]
fn an_output_may_not_be_an_input_or_replace_what_is_no_page() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    // A dungeon that is a page too, so that only the rule about inputs can save it.
    let both = format!("<html>{CLASSIC}");
    fs::write(path("in.csv"), GRID).unwrap();
    fs::write(path("both"), &both).unwrap();
    fs::hard_link(path("both"), path("hard")).unwrap();
    fs::create_dir(path("sub")).unwrap();
    let mut cases = vec![
        ("explain in.csv --html in.csv", "is the input"),
        ("explain both --html sub/../both", "is the input"),
        ("explain both --html hard", "is the input"),
        ("explain --pitfall greedy --html in.csv", "not a page"),
        ("worksheet --html in.csv", "not a page"),
        ("sweep --html in.csv", "not a page"),
        ("sweep --html new --csv sub/../new", "same file"),
    ];
    #[cfg(unix)]
    std::os::unix::fs::symlink("both", path("soft")).unwrap();
    if cfg!(unix) {
        cases.push(("explain both --html soft", "is the input"));
        cases.push(("explain soft --html both", "is the input"));
    }
    for (line, cause) in cases {
        let run = Run::of(dungeon(&[]).args(line.split(' ')).current_dir(&folder), "");
        assert!(run.code == 2 && run.err.contains(cause), "{line}: {run:?}");
    }
    let mut redirected = dungeon(&["explain", "--html", "both"]);
    redirected.current_dir(&folder).stdin(Stdio::from(File::open(path("both")).unwrap()));
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(fs::read_to_string(path("in.csv")).unwrap(), GRID);
    assert_eq!(fs::read_to_string(path("both")).unwrap(), both);
}

#[test]
fn earlier_output_and_empty_files_are_written_over() {
    let folder = tempfile::tempdir().unwrap();
    let mut before = Vec::new();
    fs::write(folder.path().join("out"), &before).unwrap();
    for line in ["worksheet", "explain [[1]]", "explain [[2]]", "worksheet"] {
        let mut command = dungeon(&[]);
        command.args(line.split(' ')).args(["--html", "out"]).current_dir(&folder);
        assert_eq!(Run::of(&mut command, "").code, 0, "{line}");
        let after = fs::read(folder.path().join("out")).unwrap();
        assert_ne!(std::mem::replace(&mut before, after), before);
    }
}

#[test]
fn quotes_that_the_shell_left_are_taken_off_unless_a_file_has_them() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("my grid.csv", GRID), ("a", "-1"), ("'a'", "-8")] {
        fs::write(folder.path().join(name), text).unwrap();
    }
    let cases = [
        ("'[[-4]]'", "5\n"),
        ("'[[-2, -3], [1, 1]]' --strategy 'memo'", "3\n"),
        ("'my grid.csv'", "2\n"),
        ("'a'", "9\n"),
    ];
    for (line, answer) in cases {
        let run = Run::of(dungeon(&["solve"]).args(line.split(' ')).current_dir(&folder), "");
        assert_eq!(run.out, answer, "{run:?}");
    }
}

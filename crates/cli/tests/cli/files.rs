//! No command destroys a user's file.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::Stdio;

use tempfile::TempDir;

use crate::{CLASSIC, Run, dungeon};

const GRID: &str = "1,-2\n-3,4\n";

/// A folder to run commands in. It starts with a class of one, and with its roster.
struct Desk(TempDir);

impl Desk {
    fn new() -> Self {
        let desk = Self(tempfile::tempdir().unwrap());
        desk.write("in/a.rs", "");
        desk.write("book.csv", "Student,ID,A (1)\nPoints Possible,,1\n");
        desk.write("names.txt", "student-01\n");
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).with_file_name("")).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn run(&self, line: &str) -> Run {
        Run::of(dungeon(&[]).args(line.split(' ')).current_dir(&self.0), "")
    }

    #[track_caller]
    fn writes(&self, line: &str) {
        let run = self.run(line);
        assert!(run.code < 2, "{line}: {run:?}");
    }

    /// The command does no work, says why, and leaves the file as it was.
    #[track_caller]
    fn refuses(&self, line: &str, file: &str, cause: &str) {
        let (before, run) = (self.read(file), self.run(line));
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(cause), "{line}: {run:?}");
        assert!(run.err.replace('\\', "/").contains(file), "{line}: {run:?}");
        assert_eq!(self.read(file), before, "{line}");
    }
}

/// Each kind of output: a command, its file, and whether a copy of that file is still known.
const OUTPUTS: [(&str, &str, bool); 13] = [
    ("generate --rows 2 --cols 2 -o out.csv", "out.csv", true),
    ("start out.py", "out.py", true),
    ("explain [[1]] --html out", "out", true),
    ("site out", "out/index.html", true),
    ("worksheet --count 1 --html out", "out", true),
    ("worksheet --count 1 --html out --roster names.txt", "out-keys", true),
    ("compare [[1]] --strategies rolling --save out", "out", true),
    ("sweep --vary range --strategies brute-force --html out", "out", true),
    ("sweep --vary range --strategies brute-force --csv out", "out", true),
    ("check in/a.rs --gradescope out", "out", true),
    ("mark in --csv out", "out", false),
    ("mark in --gradebook book.csv --grades out", "out", false),
    ("mark in --feedback out", "out/a.rs.txt", false),
];

fn replaces_only_its_own((line, file, copy_is_known): (&str, &str, bool)) {
    let desk = Desk::new();
    desk.write(file, "90,85\n70,64\n");
    desk.refuses(line, file, "add --force");
    desk.writes(&format!("{line} --force"));
    desk.writes(line);

    let output = desk.read(file);
    desk.write(file, &output);
    if copy_is_known {
        desk.writes(line);
    } else {
        desk.refuses(line, file, "add --force");
    }
    desk.write(file, "");
    desk.writes(line);
    let mut output = File::options().append(true).open(desk.path(file)).unwrap();
    output.write_all(b"See me after class.\n").unwrap();
    desk.refuses(line, file, "add --force");
}

#[test]
fn each_output_replaces_an_earlier_one_and_nothing_that_someone_wrote() {
    std::thread::scope(|scope| {
        for output in OUTPUTS {
            scope.spawn(move || replaces_only_its_own(output));
        }
    });
}

#[test]
fn an_output_of_another_kind_is_kept() {
    let desk = Desk::new();
    desk.writes("worksheet --count 1 --html a --roster names.txt");
    desk.refuses("explain [[1]] --html a", "a", "add --force");
    desk.refuses("worksheet --html a-keys", "a-keys", "add --force");
    desk.writes("generate --rows 2 --cols 2 -o b.csv");
    desk.refuses("mark in --csv b.csv --feedback reports", "b.csv", "add --force");
    assert!(!desk.path("reports").exists());
}

#[test]
fn a_generated_dungeon_is_told_from_a_table_with_the_same_form() {
    let desk = Desk::new();
    let line = |seed| format!("generate --rows 2 --cols 2 --min 0 --max 99 --seed {seed} -o a.csv");
    desk.writes(&line(1));
    let first = desk.read("a.csv");
    desk.writes(&line(2));
    assert_ne!(desk.read("a.csv"), first);
    desk.write("a.csv", &first);
    desk.refuses(&line(2), "a.csv", "add --force");
}

#[test]
fn a_page_is_known_from_the_first_release_or_from_git_but_not_after_an_edit() {
    let desk = Desk::new();
    desk.writes("worksheet --count 1 --html a");
    let page = desk.read("a");
    let without_seal = format!("{}</html>\n", page.rsplit_once("<!--").unwrap().0);
    for known in [without_seal, page.replace('\n', "\r\n")] {
        desk.write("a", &known);
        desk.writes("worksheet --seed 1 --html a");
    }
    desk.write("a", &page.replace("Fill in", "In pairs, fill in"));
    desk.refuses("worksheet --html a", "a", "add --force");
}

#[test]
fn not_even_force_replaces_an_input_or_what_was_handed_in() {
    let desk = Desk::new();
    desk.write("grid", CLASSIC);
    desk.write("in/notes.txt", "my notes");
    desk.write("in/reports/a.rs.txt", "my notes");
    desk.write("x-keys.txt", "student-01");
    fs::hard_link(desk.path("grid"), desk.path("hard")).unwrap();
    let (input, handed_in) = ("is the input", "not even --force");
    let mut cases = vec![
        ("explain grid --html in/../grid", "in/../grid", input),
        ("explain grid --html hard", "hard", input),
        ("worksheet --roster x-keys.txt --html x.txt", "x-keys.txt", input),
        ("check --gradescope grid -- python3 grid", "grid", input),
        ("mark in --gradebook book.csv --grades book.csv", "book.csv", input),
        ("mark in --csv in/notes.txt", "in/notes.txt", handed_in),
        ("mark in --feedback in/reports", "in/reports/a.rs.txt", handed_in),
    ];
    #[cfg(unix)]
    for (target, link) in [("grid", "soft"), ("in/notes.txt", "inward"), ("../grid", "in/outward")]
    {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    if cfg!(unix) {
        cases.push(("explain grid --html soft", "soft", input));
        cases.push(("explain soft --html grid", "grid", input));
        cases.push(("mark in --csv inward", "inward", handed_in));
        cases.push(("mark in --csv in/outward", "in/outward", handed_in));
    }
    for (line, file, cause) in cases {
        desk.refuses(&line.replacen(' ', " --force ", 1), file, cause);
    }
    assert!(desk.run("sweep --html new --csv in/../new").err.contains("the same file"));

    let mut redirected = dungeon(&["explain", "--html", "grid", "--force"]);
    redirected.current_dir(&desk.0).stdin(Stdio::from(File::open(desk.path("grid")).unwrap()));
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(desk.read("grid"), CLASSIC);
}

#[test]
fn marks_may_lie_beside_the_homework() {
    let desk = Desk::new();
    for _ in 0..2 {
        desk.writes("mark . --csv marks.csv --feedback reports");
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_an_earlier_spreadsheet_whole() {
    let desk = Desk::new();
    desk.write("in/b.rs", "");
    desk.writes("mark in --csv marks.csv");
    let whole = desk.read("marks.csv");
    let endless = "fn least(d: Vec<Vec<i32>>) -> i32 { loop { std::hint::black_box(&d); } }";
    desk.write("in/b.rs", endless);
    let line = "mark in --csv marks.csv --feedback out --time-limit 60";
    let mut child = dungeon(&[]).args(line.split(' ')).current_dir(&desk.0).spawn().unwrap();
    while !desk.path("out/a.rs.txt").exists() && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    crate::send("INT", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(desk.read("marks.csv"), whole);
}

#[test]
#[cfg(unix)]
fn ctrl_c_stops_generate_and_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = dungeon(&["generate", "--rows=16000", "--cols=16000", "-o", "a.npy"]);
    let mut child = command.current_dir(&folder).spawn().unwrap();
    let sizes = || fs::read_dir(&folder).unwrap().flatten().flat_map(|it| it.metadata());
    while !sizes().any(|it| it.len() > 0) && child.try_wait().unwrap().is_none() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    crate::send("INT", &child);
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(sizes().count(), 0);
}

#[test]
fn a_file_that_is_written_while_the_command_runs_is_kept() {
    let desk = Desk::new();
    let mut child = dungeon(&["explain", "--html", "out"]).current_dir(&desk.0).spawn().unwrap();
    // This is more than a pipe holds, so the command has claimed its file when it has taken it.
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("[[1{}]]", " ".repeat(1 << 20)).as_bytes()).unwrap();
    desk.write("out", "my notes");
    drop(input);
    let error = String::from_utf8(child.wait_with_output().unwrap().stderr).unwrap();
    assert!(error.contains("changed while the command ran"), "{error}");
    assert_eq!(desk.read("out"), "my notes");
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

//! Which files `worksheet` writes, and where the answers are.

use std::fs;

use crate::{Run, dungeon};

#[test]
fn answers_are_only_where_they_are_asked_for() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("names.txt"), "\u{feff}Name\r\nstudent-01\r\nstudent-02\r\n")
        .unwrap();
    fs::write(folder.path().join("taken-keys.html"), "my notes").unwrap();
    let worksheet = |flags: &str| {
        let mut command = dungeon(&["worksheet", "--count", "1", "--html"]);
        Run::of(command.args(flags.split(' ')).current_dir(&folder), "").code
    };
    let counts = |name| {
        let page = fs::read_to_string(folder.path().join(name)).ok()?;
        Some(["Fill in", "Answer key</h1>"].map(|words| page.matches(words).count()))
    };
    assert_eq!((worksheet("both.html"), counts("both.html")), (0, Some([1, 1])));
    assert_eq!((worksheet("bare.html --no-key"), counts("bare.html")), (0, Some([1, 0])));
    assert_eq!(worksheet("7.b.html --roster names.txt"), 0);
    assert_eq!(["7.b.html", "7.b-keys.html"].map(counts), [Some([2, 0]), Some([0, 2])]);
    assert_eq!((worksheet("c.html --roster names.txt --no-key"), counts("c-keys.html")), (0, None));
    assert_eq!((worksheet("taken.html --roster names.txt"), counts("taken.html")), (2, None));
}

#[test]
fn a_sheet_shows_only_the_name_from_the_column_that_was_chosen() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("class.csv"), "Kind,Note\nstudent-01,mangelhaft\n").unwrap();
    let worksheet = |flags: &[&str]| {
        let mut command = dungeon(&["worksheet", "--html", "a.html", "--roster", "class.csv"]);
        Run::of(command.args(flags).current_dir(&folder), "")
    };
    for flags in [&[][..], &["--name-column", "Name"]] {
        let asked = worksheet(flags);
        assert!(asked.code == 2 && asked.err.contains("1  Kind\n   2  Note"), "{asked:?}");
    }
    assert_eq!(worksheet(&["--name-column", "Kind"]).code, 0);
    let page = fs::read_to_string(folder.path().join("a.html")).unwrap();
    assert!(page.contains("<bdi>student-01</bdi>") && !page.contains("mangelhaft"));
}

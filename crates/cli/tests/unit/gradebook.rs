use dungeon_judge::Work;

use super::*;
use crate::marks::{self, Mark};

const CANVAS: &str = "\u{feff}Student,ID,SIS Login ID,Section,Quiz (7),Dungeon (81),Current Score\r\n\
    ,,,,Manual Posting,,\r\n    Points Possible,,,,5.00,12.50,(read only)\r\n\
    \"One, Student\",11,one,\"A\",4.00,#,80\r\n\"Two, Student\",12,two,\"A, and\nB\",,#,\r\n\r\n\
    \"Three, Student\",13,three,A,,,\r\n\"Four, Student\",14,four,A,,,\r\n\
    \"Five, Student\",15,five,A,,EX,\r\n\"Student, Test\",99,,A,,,";

const MOODLE: &str = "ID;\"Vollständiger Name\";Gruppe;Bewertung;Bestwertung;\"Zuletzt geändert\"\n\
    Teilnehmer/in11;\"Student One\";\"Team A\";#;20,00;-\n\
    Teilnehmer/in12;\"Student Two\";\"Team B\";#;20,00;-\n";

/// Fills the column where the template has `#`, from each work's name, id and grade.
fn fill(
    template: &str,
    column: Option<&str>,
    works: &[(&str, u32, Option<u32>)],
) -> (String, String) {
    let gradebook = Gradebook::parse(template.replace('#', ""), column).unwrap();
    let work = |(name, id, _): &(&str, u32, _)| Work {
        student: Student { name: (*name).into(), id: Some((gradebook.platform, id.to_string())) },
        ..Work::default()
    };
    let made: Vec<_> = works.iter().map(work).collect();
    let row = |(work, &(name, _, grade))| marks::Row {
        grade,
        ..marks::Row::of(&Mark { work, file: Path::new::<str>(name), result: Err(String::new()) })
    };
    gradebook.fill(&made.iter().zip(works).map(row).collect::<Vec<_>>())
}

fn with(template: &str, grades: &[&str]) -> String {
    grades.iter().fold(template.into(), |text, grade| text.replacen('#', grade, 1))
}

#[test]
fn only_the_grades_change_and_nobody_gets_a_zero_for_nothing() {
    let works = [
        ("b", 12, Some(0)),
        ("a", 11, Some(95)),
        ("c", 13, None),
        ("e", 15, Some(9)),
        ("x", 1, Some(9)),
    ];
    for template in [CANVAS, &CANVAS.replace("\r\n", "\r")] {
        let (copy, notes) = fill(template, Some("dungeon"), &works);
        assert_eq!(copy, with(template, &["11.87", "0.00"]));
        assert_eq!(
            notes,
            "Grades: 2, out of 12.50.\nDid not hand in:\n  Four, Student\n\
             Handed in, but got no grade:\n  Three, Student\nKept a grade such as EX:\n  Five, Student\n\
             Work that matched nobody:\n  x"
        );
    }
    let (copy, notes) = fill(CANVAS, Some("Quiz (7)"), &works[1..2]);
    assert!(
        copy.contains("\"A\",4.75,,80") && notes.contains("replaced:\n  One, Student"),
        "{notes}"
    );
}

#[test]
fn a_translated_worksheet_is_filled_in_its_own_notation() {
    let works = [("Student One", 11, Some(100)), ("Renamed", 12, Some(57))];
    assert_eq!(fill(MOODLE, None, &works).0, with(MOODLE, &["20,00", "11,40"]));
    let commas = MOODLE.replace("20,00", "\"20,00\"").replace(';', ",");
    assert_eq!(fill(&commas, None, &works).0, with(&commas, &["\"20,00\"", "\"11,40\""]));
}

#[test]
fn the_number_of_a_team_is_not_taken_for_a_students() {
    let (copy, notes) =
        fill(MOODLE, None, &[("Team B", 11, Some(9)), ("Team A-Student One", 12, Some(9))]);
    assert_eq!(copy, with(MOODLE, &["", ""]));
    assert!(notes.ends_with("nobody:\n  Team B\n  Team A-Student One"), "{notes}");
}

#[test]
fn a_name_is_no_formula_and_a_short_row_is_filled() {
    let text = "Student,ID,Section,A (1)\nPoints Possible,,,10\n\"=SUM(1,\"\"2\"\")\",5\n";
    let copy = fill(text, None, &[("a", 5, Some(50))]).0;
    assert!(copy.ends_with("\n\"'=SUM(1,\"\"2\"\")\",5,,5.00\n"), "{copy}");
}

#[test]
fn what_is_not_certain_is_refused() {
    let cases = [
        (CANVAS, None, "--column HEADING:\n  Quiz (7)\n  Dungeon (81)"),
        (CANVAS, Some("Current Score"), "--column HEADING"),
        (&CANVAS.replace("\"Four, Student\"", "Four, Student 2"), None, "line 9 has an ID"),
        (&CANVAS.replace(",11,", ",11.0,"), None, "line 4 has an ID"),
        (&MOODLE.replace("20,00", "0,00"), None, "no column for grades"),
        (&MOODLE.replace('ä', "\u{fffd}"), None, "line 1 is not UTF-8"),
        ("Name,Grade\nOne,\n", None, "neither"),
        ("", None, "neither"),
    ];
    for (text, column, cause) in cases {
        let error = Gradebook::parse(text.replace('#', ""), column).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

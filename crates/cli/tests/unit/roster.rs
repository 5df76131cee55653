use super::*;

const CLASS: [&str; 2] = ["Student 01", "Élève 02"];

fn with(roster: &str, columns: &[&str]) -> Vec<String> {
    let columns: Vec<_> = columns.iter().map(ToString::to_string).collect();
    names(roster, &columns).unwrap_or_else(|error| panic!("{roster}\n{error:#}"))
}

fn refusal(roster: &str) -> String {
    names(roster, &[]).expect_err(roster).to_string()
}

#[test]
fn a_list_and_the_tables_of_course_platforms_give_the_same_names() {
    let rosters = [
        "Student 01\r\n\r\n  Élève  02 \r\n---",
        "Name\r\"Student 01\"\rÉlève 02,,\r",
        "Class list\nName\nStudent 01\nÉlève 02",
        "Algorithms\n\nFull name:\nStudent 01\nÉlève 02",
        "Pupil,Grade,Notes\nStudent 01,A,\"shy,\nand quick\"\nÉlève 02,C,needs more time",
        "Class 7, autumn\nRoom 4, Monday\nPupil\tGrade\nStudent 01\tA\nÉlève 02\tB",
        "Teacher,\nName,Class 7\nNo.,Learner,Grade\n1,Student 01,A\n2,Élève 02,B",
        "Class 7\n\nID;Surname;First name\n1;01;Student\n;;\n2;02;Élève\n",
        "Student,ID\n,\n    Points Possible,\nStudent 01,5\nÉlève 02,6\n\"Student, Test\",7",
        "LastName,FirstName,ID\n01,Student,5\n02,Élève,6\nStudent,Test,7",
        "email\tfull_name\na@example.org\tStudent 01\nb@example.org\tÉlève 02",
        "| Name | Grade |\n|---|---|\n| Student 01 | A |\n| Élève 02 | B |",
        "Student, Notes\nStudent 01, Shy\nÉlève 02, Quick",
    ];
    for roster in rosters {
        assert_eq!(with(roster, &[]), CLASS, "{roster}");
    }
}

#[test]
fn a_plain_list_loses_no_name() {
    let lists: [&[&str]; 4] = [
        &["One", "Student", "Three"],
        &["student-01", "student-02", "Student"],
        &["Student, One", "Two, Student van der", "Student"],
        &["1001", "b@example.org"],
    ];
    for (list, gap) in lists.into_iter().cartesian_product(["\n", "\n\n"]) {
        assert_eq!(with(&list.join(gap), &[]), list);
    }
}

#[test]
fn a_column_that_is_not_certain_is_a_question_which_the_flag_answers() {
    let cases: [(&str, &str, &[&str]); 12] = [
        (
            "Klasse 7\nKind;Note\nStudent 01;1\nÉlève 02;2",
            "2 has:\n   1  Kind\n   2  Note",
            &["kind"],
        ),
        ("Nom,Prénom\n01,Student\n02,Élève", "2  Prénom", &["Prénom", "Nom"]),
        ("Class 7\nStudent 01\nÉlève 02", "--name-column 'Class 7'", &["Class 7"]),
        ("Student 01,Student,85\nÉlève 02,Tutor,90", "3  85", &["1"]),
        ("Student 01,A\nÉlève 02,B", "2  A", &["1"]),
        ("Student 01, B+\nÉlève 02, C", "2  B+", &["1"]),
        ("Student 01, needs time\nÉlève 02", "2  needs time", &["1"]),
        ("Student 01,Student\nÉlève 02,Student", "2  Student", &["1"]),
        ("Student,Kid\n1001,Student 01\n1002,Élève 02", "2  Kid", &["Kid"]),
        ("Name,Name\nParent 01,Student 01\nParent 02,Élève 02", "2  Name", &["2"]),
        ("Class 7\nStudent\nStudent 01\nÉlève 02", "--name-column Student", &["Student"]),
        ("Algorithms\nName\nStudent 01\nÉlève 02", "--name-column Name", &["Name"]),
    ];
    for (roster, listed, answer) in cases {
        let question = refusal(roster);
        assert!(question.contains(listed) && question.contains("--name-column"), "{question}");
        assert_eq!(with(roster, answer), CLASS, "{roster}");
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_line() {
    let rosters = [
        ("student-01\n\nstudent-02 <b@example.org>", "line 3 holds more"),
        ("Pupil Grade\nOne A", "line 1 holds more"),
        ("Student 01   A   shy", "line 1 holds more"),
        ("Name\n\"student-01,A,shy\"", "line 2 holds more"),
        ("name,id\nstudent-01,1\nTwo, Student,2", "line 3 has more cells"),
        ("name,notes\nstudent-01,\"shy\nstudent-02,", "line 2 has a quote"),
        ("name,id\n\"student\n01\",1", "line 2 has a line break"),
        ("student-01\n\u{fffd}l\u{fffd}ve", "line 2 is not UTF-8"),
        ("Student,B\nTwo,A", "it is not certain"),
        ("Name\n\n", "it has none"),
        ("", "it has none"),
    ];
    for (roster, cause) in rosters {
        assert!(refusal(roster).starts_with(cause), "{roster}: {}", refusal(roster));
    }
}

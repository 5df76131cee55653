//! From a platform's export to its gradebook.

use std::fs;
use std::io::Write;

use dungeon_judge::{Class, Work};
use dungeon_problems::Problem;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use serde_json::{Value, json};

use crate::mark::{folder_of, run_in};

const RIGHT: &str = "def calculateMinimumHP(d):
    t = [10**9] * (len(d[0]) - 1) + [1, 10**9]
    for r in d[::-1]:
        for c in range(len(r) - 1, -1, -1):
            t[c] = max(1, min(t[c], t[c + 1]) - r[c])
    return t[0]
";

const EVERY_ROUTE: &str = "def calculateMinimumHP(d):
    def need(r, c):
        if r == len(d) or c == len(d[0]):
            return 10**9
        if (r, c) == (len(d) - 1, len(d[0]) - 1):
            return max(1, 1 - d[r][c])
        return max(1, min(need(r + 1, c), need(r, c + 1)) - d[r][c])
    return need(0, 0)
";

fn zip(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut archive = ZipArchiveWriter::new(Vec::new());
    for (name, contents) in files {
        let name = rawzip::path::EntryPath::verbatim(name.as_bytes());
        let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let mut writer = config
            .wrap(flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast()));
        writer.write_all(contents.as_ref()).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap()
}

fn notebook(code: &str) -> String {
    json!({"cells": [{"cell_type": "code", "source": code}]}).to_string()
}

/// Each work in a zip of these files: its student, its candidates, and what else is known of it.
fn works(files: &[(&str, impl AsRef<[u8]>)]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("export.zip");
    fs::write(&path, zip(files)).unwrap();
    let describe = |work: &Work| {
        let mut words = vec![work.student.name.clone()];
        words.extend(work.student.id.iter().map(|(_, id)| format!("#{id}")));
        words.extend(work.candidates.iter().map(|it| it.file.to_str().unwrap().replace('\\', "/")));
        words.extend(work.is_late.then(|| "(late)".into()));
        words.extend(work.has_several.then(|| "(several)".into()));
        words.extend(work.refusal.clone());
        words.join(" ")
    };
    Class::find(&path, Problem::default(), &[]).unwrap().works.iter().map(describe).collect()
}

#[test]
fn canvas_gives_each_student_one_work_from_their_latest_files() {
    let (inside, notebook) =
        (zip(&[("hw/a.py", RIGHT), ("__MACOSX/hw/a.py", "")]), notebook(RIGHT));
    let user = format!("import dp\n{RIGHT}");
    let files = [
        ("all/one_1_99_a.py", RIGHT.as_bytes()),
        ("all/one_LATE_1_100_a-1.py", RIGHT.as_bytes()),
        ("all/one_2_5_my_main.py", user.as_bytes()),
        ("all/one_2_6_dp-2.py", b"def least(grid):\n  return min(grid)\n"),
        ("all/three_3_7_hw.zip", &inside),
        ("all/four_4_8_a.ipynb", notebook.as_bytes()),
        ("all/five_5_9_a.pdf", b""),
        ("all/six_LATE_6_text.html", b""),
        ("all/LATE_anon_x7Y_10_lab-174.py", RIGHT.as_bytes()),
        ("all/LATE_anon_x7Y_11_lab.py", RIGHT.as_bytes()),
    ];
    let expected = [
        "anon_x7Y all/LATE_anon_x7Y_10_lab-174.py all/LATE_anon_x7Y_11_lab.py (late) (several)",
        "five #5",
        "four #4 all/four_4_8_a.ipynb",
        "one #1 all/one_LATE_1_100_a-1.py (late)",
        "one #2 all/one_2_5_my_main.py",
        "six #6 (late)",
        "three #3 all/three_3_7_hw.zip/hw/a.py",
    ];
    assert_eq!(works(&files), expected);
}

#[test]
fn moodle_names_a_folder_or_the_start_of_a_file() {
    let files = [
        ("Élève 1_7_assignsubmission_file_/src/a.py", RIGHT),
        ("Élève 1_7_assignsubmission_onlinetext_/onlinetext.html", ""),
        ("Student_Two_8_assignsubmission_file_my_a.py", RIGHT),
        ("Three_9_assignsubmission_onlinetext/onlinetext.html", ""),
    ];
    let expected = [
        "Student_Two #8 Student_Two_8_assignsubmission_file_my_a.py",
        "Three #9",
        "Élève 1 #7 Élève 1_7_assignsubmission_file_/src/a.py",
    ];
    assert_eq!(works(&files), expected);
}

#[test]
fn with_no_platform_nobody_is_merged_or_left_out() {
    let inside = zip(&[("a.py", RIGHT)]);
    let files = [
        ("gradebook.csv", &b""[..]),
        ("hw/hw_3_2024_a.py", RIGHT.as_bytes()),
        ("hw/hw_3_2024_b.py", RIGHT.as_bytes()),
        ("hw/one.zip", &inside),
        ("hw/one/notes.txt", b""),
        ("hw/section/a.py", RIGHT.as_bytes()),
        ("hw/section/b.py", RIGHT.as_bytes()),
        ("hw/three/report.pdf", b""),
        ("hw/two.txt", b""),
    ];
    let expected = [
        "hw_3_2024_a hw/hw_3_2024_a.py",
        "hw_3_2024_b hw/hw_3_2024_b.py",
        "one hw/one.zip/a.py",
        "section hw/section/a.py (several)",
        "section hw/section/b.py (several)",
        "three",
        "two",
    ];
    assert_eq!(works(&files), expected);
}

#[test]
fn a_helper_is_found_in_a_crowd() {
    let names: Vec<_> = (0..60).map(|it| format!("{it:02}.py")).collect();
    let mut files: Vec<_> = names.iter().map(|it| (&**it, "import sizes")).collect();
    files.push(("sizes.py", "WALL = 9"));
    assert_eq!(works(&files).len(), names.len());
}

#[test]
fn a_zip_stays_in_its_folder_and_within_its_limits() {
    let outside = tempfile::tempdir().unwrap();
    let absolute = outside.path().join("a.txt");
    let climbing = zip(&[("../../a.py", RIGHT), (absolute.to_str().unwrap(), "")]);
    let claiming = |size: u32| {
        let mut bytes = zip(&[("a.py", RIGHT)]);
        let directory = bytes.windows(4).position(|it| it == b"PK\x01\x02").unwrap();
        bytes[directory + 24..][..4].copy_from_slice(&size.to_le_bytes());
        bytes
    };
    let mut many = ZipArchiveWriter::new(Vec::new());
    for _ in 0..5001 {
        let (entry, config) = many.new_file("a").start().unwrap();
        entry.finish(config.wrap(Vec::new()).finish().unwrap().1).unwrap();
    }
    let files = [
        ("a.zip", climbing),
        ("b.zip", claiming(101 << 20)),
        ("c.zip", many.finish().unwrap()),
        ("d.zip", claiming(10)),
        ("e.zip", b"no zip".into()),
    ];
    let starts = [
        "a a.zip/a.py",
        "b cannot open b.zip: it is past the limit",
        "c cannot open c.zip: it is past the limit",
        "d cannot open d.zip",
        "e cannot open e.zip: it is no zip",
    ];
    let works = works(&files);
    assert!(
        works.len() == 5 && works.iter().zip(starts).all(|(a, b)| a.starts_with(b)),
        "{works:?}"
    );
    assert!(!absolute.exists());
}

#[test]
#[ignore = "needs Python"]
fn an_export_gets_fair_marks_in_its_gradebook() {
    let starter = dungeon_source::Language::Python.starter(Problem::default());
    let folder = folder_of(&[
        ("in/a_1_1_a.py", &format!("import sizes\nsizes.WALL\n{RIGHT}")),
        ("in/a_1_2_sizes-1.py", "WALL = 9"),
        ("in/b_2_3_a.py", &RIGHT.replace("return t[0]", "return t[0] + 1")),
        ("in/b_2_4_starter.py", &starter),
        ("in/c_3_5_a.py", EVERY_ROUTE),
        ("in/d_4_6_a.py", &EVERY_ROUTE.replace("1 - d[r][c]", "1 + d[r][c]")),
        ("in/e_LATE_5_7_a.py", &starter),
        ("in/f_6_8_a.py", ""),
        ("in/g_7_9_a.py", "def calculateMinimumHP(d):\n    return 1 // 0\n"),
    ]);
    let book = |grades: [&str; 8]| {
        let rows = (1..).zip(grades).map(|(id, grade)| format!("Student {id},{id},{grade}\n"));
        "Student,ID,Dungeon (5)\nPoints Possible,,10\n".to_owned() + &rows.collect::<String>()
    };
    fs::write(folder.path().join("book.csv"), book([""; 8])).unwrap();
    let line =
        "mark in --json --time-limit 0.5 --feedback out --gradebook book.csv --grades new.csv";
    let run = run_in(&folder, line);
    let review = |line| serde_json::from_str::<Value>(line).unwrap()["review"].clone();
    let repair = "points from a repair";
    let reviews =
        ["", &format!("several candidates, {repair}"), "", repair, "late", "nothing to run", ""];
    assert_eq!(run.out.lines().map(review).collect::<Vec<_>>(), reviews, "{run:?}");
    let read = |path| fs::read_to_string(folder.path().join(path)).unwrap();
    assert_eq!(read("new.csv"), book(["10.00", "9.50", "6.60", "6.10", "0.00", "", "0.00", ""]));
    assert!(run.err.contains("Did not hand in:\n  Student 8"), "{run:?}");
    let report = read("out/b_2.txt");
    assert!(report.starts_with("Score: 95 of 100") && report.contains("1 line, which costs 5"));
    let crash = read("out/g_7.txt");
    assert!(crash.contains("ZeroDivisionError") && !crash.contains("in/"), "{crash}");
}

/// Runs the two scripts in the docs, with `/autograder` in a folder of the test's.
#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_scripts_for_gradescope_always_leave_a_result() {
    let page = fs::read_to_string(crate::repository().join("docs/marking.md")).unwrap();
    let scripts: Vec<_> =
        page.split("```bash\n").skip(1).filter_map(|it| it.split("```").next()).collect();
    assert_eq!(scripts.len(), 2);
    let (slip, lacking) =
        (RIGHT.replace("max(1,", "max(0,"), format!("import absent\nabsent.x\n{RIGHT}"));
    let cases = [
        ("submission/hw/a.py", &*slip, 95, "Wrong answer"),
        ("submission/a.py", &lacking, 0, "`absent`"),
        ("submission/a.pdf", "", 0, "not marked"),
        ("elsewhere", "", 0, "cannot read"),
    ];
    for (file, text, score, words) in cases {
        let folder = folder_of(&[(file, text), ("results/.keep", ""), ("source/.keep", "")]);
        fs::copy(crate::binary(), folder.path().join("source/dungeon")).unwrap();
        for script in &scripts {
            let script = script.replace("/autograder", folder.path().to_str().unwrap());
            let script = format!("apt-get() {{ :; }}\n{script}");
            let output = std::process::Command::new("bash").args(["-c", &script]).output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
        let results = fs::read(folder.path().join("results/results.json")).unwrap();
        let results: Value = serde_json::from_slice(&results).unwrap();
        assert!(
            results["score"] == score && results["output"].as_str().unwrap().contains(words),
            "{results}"
        );
    }
}

//! What the commands do with a dungeon's text.

use std::fs;
use std::path::PathBuf;

use crate::{Run, dungeon, repository, run};

fn samples() -> PathBuf {
    repository().join("crates/io/tests/io/samples")
}

fn in_samples(arguments: &[&str]) -> Run {
    Run::of(dungeon(arguments).current_dir(samples()), "")
}

/// The flags of each reading that a refusal offers.
fn offered(refusal: &Run) -> Vec<Vec<&str>> {
    assert_eq!((refusal.code, &*refusal.out), (2, ""), "{refusal:?}");
    let lines = refusal.err.lines().filter(|line| line.starts_with("  --"));
    lines.map(|line| line.trim().split("   ").next().unwrap().split(' ').collect()).collect()
}

#[test]
fn every_sample_gets_its_answer_its_question_or_its_error() {
    // Their rooms are missing, or would have to be computed.
    let unanswerable = ["refused", "negated.txt", "octal.txt", "thousands-brackets.txt"];
    for line in fs::read_to_string(samples().join("expected.tsv")).unwrap().lines().skip(1) {
        let [name, outcome, wanted] = line.split('\t').collect::<Vec<_>>()[..] else { panic!() };
        fs::metadata(samples().join(name)).unwrap();
        let run = in_samples(&["solve", name]);
        let is_right = |run: &Run| run.out.split_whitespace().eq(wanted.split(' '));
        if outcome == "error" {
            let (message, wanted) = (run.err.replace(name, ""), wanted.replace('\\', ""));
            assert!(
                run.code == 2 && wanted.split('|').any(|it| message.contains(it)),
                "{name}: {run:?}"
            );
        } else if outcome == "doubt" && run.code != 0 {
            let answer = |flags: &Vec<&str>| in_samples(&[&["solve", name], &flags[..]].concat());
            let answers: Vec<_> = offered(&run).iter().map(answer).collect();
            assert!(answers.iter().all(|it| it.code == 0), "{name}: {answers:?}");
            let is_answerable = !unanswerable.contains(&name) && !unanswerable.contains(&wanted);
            assert_eq!(answers.iter().any(is_right), is_answerable, "{name}: {run:?}");
        } else {
            assert!(is_right(&run) && run.code == 0 && run.err.is_empty(), "{name}: {run:?}");
        }
    }
}

#[test]
fn every_command_takes_the_flags_that_its_refusal_names() {
    let ours = crate::binary();
    let check = ["--", ours.to_str().unwrap(), "--version"];
    for (before, after, sign) in [
        (&["explain"][..], &[][..], "11"),
        (&["compare", "--strategies", "table"], &[], "3 x 3"),
        (&["check", "--json", "--cases"], &check, "\"verdict\""),
    ] {
        let with =
            |flags: &[&str]| in_samples(&[before, &["id-column.csv"], flags, after].concat());
        assert_eq!(offered(&with(&[])), [&["--format", "rows"][..], &["--skip-index"]]);
        let chosen = with(&["--skip-index"]);
        assert!(chosen.code != 2 && chosen.out.contains(sign), "{chosen:?}");
    }
}

#[test]
fn a_pipe_gets_the_same_question_and_keeps_its_flags() {
    let text = "0,1,2,3\n1,-4,-6,5\n2,-9,-12,2\n3,8,20,-7";
    let refusal = Run::of(&mut dungeon(&["solve", "--skip-header"]), text);
    assert!(
        refusal.err.contains("--skip-header --skip-index    3 x 3, starting [-4, -6, 5]"),
        "{refusal:?}"
    );
}

#[test]
fn a_pipe_too_long_to_keep_still_gets_its_flags() {
    let text = format!("0,1,2\n-4,-6,5 #{}", " ".repeat(17 << 20));
    let refusal = Run::of(&mut dungeon(&["solve"]), &text);
    assert_eq!(offered(&refusal), [&["--format", "rows"][..], &["--skip-header"]]);
}

#[test]
fn a_generated_table_of_two_columns_needs_no_flag() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["two.txt", "two.csv"] {
        let path = folder.path().join(name);
        let path = path.to_str().unwrap();
        run(&["generate", "--rows=2", "--cols=2", "--min=2", "--max=2", "-o", path]);
        let answer = run(&["solve", path, "--json"]).json();
        assert_eq!((&answer["rows"], &answer["cols"]), (&2.into(), &2.into()));
    }
}

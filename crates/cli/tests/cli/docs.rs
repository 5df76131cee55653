//! The README and the docs cannot go stale: commands are run, quoted code is looked up, and links
//! are followed. `docs/architecture.md` gives the conventions.

use std::fs;
use std::path::PathBuf;

use crate::repository;

fn pages() -> Vec<(PathBuf, String)> {
    let listed = |folder| {
        fs::read_dir(repository().join(folder)).unwrap().map(|entry| entry.unwrap().path())
    };
    let paths = [".", "docs", "docs/course"].into_iter().flat_map(listed);
    let pages = paths.filter(|path| path.extension().is_some_and(|it| it == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Each fenced block of a language, with the prose before it.
fn blocks<'a>(page: &'a str, language: &str) -> Vec<(&'a str, &'a str)> {
    let parts: Vec<_> = page.split("\n```").collect();
    let fenced = parts.chunks_exact(2).map(|pair| (pair[0], pair[1].split_once('\n').unwrap()));
    fenced
        .filter(|(_, (tag, _))| *tag == language)
        .map(|(before, (_, code))| (before, code))
        .collect()
}

/// Whether the lines match, where an expected `...` stands for any number of lines.
#[cfg(unix)]
fn matches(expected: &[&str], actual: &[&str]) -> bool {
    match expected {
        [] => actual.is_empty(),
        ["...", rest @ ..] => (0..=actual.len()).any(|skip| matches(rest, &actual[skip..])),
        [line, rest @ ..] => actual.first() == Some(line) && matches(rest, &actual[1..]),
    }
}

/// Runs the commands that are slow or need Python, or the others.
/// They use pipes and loops, so a shell runs them.
#[cfg(unix)]
fn run_commands(demanding: bool) {
    let binaries = crate::binary().with_file_name("");
    let search = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let mut ran = 0;
    for (path, page) in pages() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink(repository().join("docs"), folder.path().join("docs")).unwrap();
        let is_demanding = |block: &str| {
            [".py", "dungeon mark"].iter().any(|it| block.contains(it))
                || path.ends_with("benchmarks.md")
        };
        for (_, block) in
            blocks(&page, "console").into_iter().filter(|(_, it)| is_demanding(it) == demanding)
        {
            for example in format!("\n{block}").split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = std::process::Command::new("bash");
                shell
                    .args(["-o", "pipefail", "-c", &format!("exec 2>&1; {command}")])
                    .current_dir(&folder)
                    .env("PATH", &search);
                let output = shell.output().unwrap();
                let actual = String::from_utf8(output.stdout).unwrap();
                let [expected, lines] =
                    [expected, &actual].map(|text| text.trim_end().lines().collect::<Vec<_>>());
                let code = command.split_once("# exit ").map_or(0, |it| it.1.parse().unwrap());
                let case = format!("{}: `{command}` printed\n{actual}", path.display());
                assert_eq!(output.status.code(), Some(code), "{case}");
                assert!(expected.is_empty() || matches(&expected, &lines), "{case}");
                ran += 1;
            }
        }
    }
    assert!(ran > 0);
}

#[test]
#[cfg(unix)]
fn commands_print_what_the_docs_show() {
    run_commands(false);
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python, and takes minutes"]
fn demanding_commands_print_what_the_docs_show() {
    run_commands(true);
}

#[test]
fn only_commands_that_never_end_are_left_unrun() {
    for (path, page) in pages() {
        let lines = blocks(&page, "sh").into_iter().flat_map(|(_, code)| code.lines());
        for line in lines.filter(|line| line.starts_with("dungeon ")) {
            assert!(line.starts_with("dungeon play"), "{}: {line}", path.display());
        }
    }
}

#[test]
fn quoted_code_is_in_its_source() {
    let bare = |code: &str| {
        code.lines()
            .map(|line| line.trim_start_matches("//!").trim())
            .collect::<Vec<_>>()
            .join("\n")
    };
    let mut quotes = 0;
    for (path, page) in pages() {
        for (before, code) in [blocks(&page, "rust"), blocks(&page, "python")].concat() {
            quotes += 1;
            let origin =
                before.trim_end().strip_suffix(" -->").and_then(|it| it.rsplit_once("<!-- from "));
            let (_, file) =
                origin.unwrap_or_else(|| panic!("{} quotes code from nowhere", path.display()));
            let source = fs::read_to_string(repository().join(file)).unwrap();
            assert!(
                bare(&source).contains(&bare(code)),
                "{}: not in {file}:\n{code}",
                path.display()
            );
        }
    }
    assert!(quotes > 0, "no block was found: do the lines end in CR LF?");
}

#[test]
fn links_lead_somewhere() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase();
        words.replace(|c: char| !c.is_alphanumeric() && c != ' ' && c != '-', "").replace(' ', "-")
    };
    for (path, page) in pages() {
        let targets = page.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, section) = target.split_once('#').unwrap_or((target, ""));
            let file = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_section = || {
                fs::read_to_string(&file)
                    .unwrap()
                    .lines()
                    .any(|it| it.starts_with('#') && anchor(it) == section)
            };
            assert!(
                file.exists() && (section.is_empty() || has_section()),
                "{}: {target}",
                path.display()
            );
        }
    }
    for pitfall in dungeon_pitfalls::Pitfall::ALL {
        assert!(repository().join(pitfall.notes().lesson).exists());
    }
}

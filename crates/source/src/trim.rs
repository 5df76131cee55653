//! Blanking what a judge would never be given: the author's own tests, and what only they need.

use std::collections::HashSet;
use std::ops::Range;

use crate::Language::{Java, Python};
use crate::entry::{Entry, is_test};
use crate::outline::{Function, reachable};
use crate::tokens::{Span, Tokens, among, blanked};

/// The code between an editor's markers, if it has them.
pub(crate) fn between_markers(text: &str) -> Option<String> {
    let start = text.find("@lc code=start")?;
    let end = start + text[start..].find("@lc code=end")?;
    let line_start = |at| text[..at].rfind('\n').map_or(0, |it| it + 1);
    Some(blanked(text, [0..line_start(start), line_start(end)..text.len()]))
}

pub(crate) fn reads_input(tokens: &Tokens, span: Span) -> bool {
    first_read(tokens, span).is_some()
}

/// The first place at which standard input is read.
pub(crate) fn first_read(tokens: &Tokens, span: Span) -> Option<usize> {
    let patterns: &[_] = match tokens.language {
        Python => &["input (", "raw_input", "stdin", "fileinput", "open ( 0"],
        Java => &["System . in", "FileDescriptor . in"],
        language if language.runs_on_node() => &["stdin", "readFileSync", "prompt ("],
        language if language.is_c_or_cpp() => &["cin >>", "( cin", "scanf", "getchar", "stdin"],
        _ => &["stdin", "Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln"],
    };
    span.into_iter().find(|&it| patterns.iter().any(|pattern| tokens.matches(it, pattern)))
}

pub(crate) fn without_tests(tokens: &Tokens, functions: &[Function], entry: &Entry) -> String {
    let needed = reachable(tokens, functions, &entry.function);
    let dropped = if tokens.language.is_script() {
        script_tests(tokens, &needed, entry)
    } else {
        let is_unneeded = |it: &&Function| needed.iter().all(|needed| needed.whole != it.whole);
        let tests = functions.iter().filter(is_unneeded).filter(|it| is_test(tokens, it));
        let frameworks = tokens.all().filter(|&it| among(tokens.at(it), "import include"));
        let frameworks =
            frameworks.map(|it| it - usize::from(tokens.before(it) == "#")..tokens.line_end(it));
        let is_framework = |line: &Span| {
            ["junit", "testng", "gtest", "doctest", "catch"]
                .iter()
                .any(|it| tokens.slice(line.clone()).contains(it))
        };
        tests.map(|it| it.whole.clone()).chain(frameworks.filter(is_framework)).collect()
    };
    blanked(tokens.text, dropped.into_iter().map(|span| -> Range<usize> { tokens.bytes(span) }))
}

/// The statements that call the entry or read input, those that use their results, and the imports
/// that nothing else uses.
fn script_tests(tokens: &Tokens, needed: &[&Function], entry: &Entry) -> Vec<Span> {
    let (imports, mut kept): (Vec<_>, Vec<_>) =
        statements(tokens).into_iter().partition(|it| is_import(tokens, it));
    let own_calls = [Some(entry.function.name), entry.function.class()];
    let mut spoilt: Vec<_> =
        "assert __name__ unittest doctest pytest describe expect".split(' ').collect();
    let mut dropped = Vec::new();
    loop {
        let is_test = |statement: &Span| {
            let runs = |it| own_calls.contains(&Some(tokens.at(it))) && tokens.at(it + 1) == "(";
            let is_spoilt = |it| spoilt.contains(&tokens.at(it));
            let exits = ["exit (", "sys . exit", "process . exit"]
                .iter()
                .any(|it| tokens.matches(statement.start, it));
            !needed.iter().any(|it| statement.contains(&it.parameters.start))
                && (exits
                    || reads_input(tokens, statement.clone())
                    || statement.clone().any(|it| runs(it) || is_spoilt(it)))
        };
        let Some(position) = kept.iter().position(is_test) else { break };
        let statement = kept.remove(position);
        spoilt.extend(defined_by(tokens, &statement));
        dropped.push(statement);
    }
    let used: HashSet<_> = kept.into_iter().flatten().flat_map(|it| tokens.code_in(it)).collect();
    let is_unused = |import: &Span| {
        let mut names =
            import.clone().filter(|&it| tokens.is_name(it) && tokens.at(it) != "require");
        let takes_all = tokens.has(import.clone(), "import *") && tokens.language == Python;
        !takes_all
            && !tokens.has(import.clone(), "__future__")
            && !names.any(|it| used.contains(tokens.at(it)))
    };
    dropped.extend(imports.into_iter().filter(is_unused));
    dropped
}

/// The top-level statements, each with its decorators and its `else`.
pub(crate) fn statements(tokens: &Tokens) -> Vec<Span> {
    let mut all: Vec<Span> = Vec::new();
    let mut start = 0;
    let mut decorated = false;
    while start < tokens.len() {
        let end = tokens.statement_end(start).max(start + 1);
        let goes_on = decorated || among(tokens.at(start), "else elif except catch finally ;");
        match all.last_mut().filter(|_| goes_on) {
            Some(last) => last.end = end,
            None => all.push(start..end),
        }
        (decorated, start) = (tokens.at(start) == "@", end);
    }
    all
}

pub(crate) fn is_import(tokens: &Tokens, statement: &Span) -> bool {
    let is_require = tokens.outer(statement.clone()).any(|it| tokens.matches(it, "= require ("));
    among(tokens.at(statement.start), "import from") || is_require
}

fn defined_by<'a>(tokens: &Tokens<'a>, statement: &Span) -> Vec<&'a str> {
    let mut outer = tokens.outer(statement.clone());
    let names = match outer.find(|&it| among(tokens.at(it), "def class function = : for if")) {
        Some(it) if tokens.at(it) == "=" => statement.start..it,
        Some(it) if among(tokens.at(it), "def class function") => it + 1..it + 2,
        Some(it) if tokens.at(it) == ":" => statement.start..it,
        _ => 0..0,
    };
    names.filter(|&it| tokens.is_name(it)).map(|it| tokens.at(it)).collect()
}

//! Blanking what a judge would never be given: the author's own tests, and what only they need.

use std::collections::{HashMap, HashSet};

use crate::Language::{Java, Python};
use crate::calls::reachable;
use crate::entry::{Entry, is_test};
use crate::lexer::Kind;
use crate::outline::Function;
use crate::tokens::{Span, Tokens, among, blanked};

/// A table of numbers with more tokens than this was pasted in.
const PASTED: usize = 200;

/// The code between an editor's markers, if it has them: the first pair, or that around this line.
pub(crate) fn between_markers(text: &str, line: Option<usize>) -> Option<String> {
    let before = line.map(|line| text.split_inclusive('\n').take(line).map(str::len).sum());
    let start =
        before.map_or(text.find("@lc code=start"), |it| text[..it].rfind("@lc code=start"))?;
    let end = start + text[start..].find("@lc code=end")?;
    let line_start = |at| text[..at].rfind('\n').map_or(0, |it| it + 1);
    Some(blanked(text, [0..line_start(start), line_start(end)..text.len()]))
}

pub(crate) fn reads_input(tokens: &Tokens, span: Span) -> bool {
    first_read(tokens, span).is_some()
}

pub(crate) fn first_read(tokens: &Tokens, span: Span) -> Option<usize> {
    let patterns: &[_] = match tokens.language {
        Python => &["input (", "raw_input", "stdin", "fileinput", "open ( 0"],
        Java => &["System . in", "FileDescriptor . in"],
        language if language.runs_on_node() => &["stdin", "readFileSync", "prompt ("],
        language if language.is_c_or_cpp() => &[
            "cin >>",
            "( cin",
            "( std :: cin",
            "cin . get",
            "scanf",
            "getchar",
            "getchar_unlocked",
            "read ( 0",
            "stdin",
        ],
        _ => &["stdin", "Stdin", "fmt . Scan", "fmt . Scanf", "fmt . Scanln"],
    };
    span.into_iter().find(|&it| patterns.iter().any(|pattern| tokens.matches(it, pattern)))
}

/// The code without tests. If it imports whole packages that only they may need, it is given a
/// second time, without those too.
pub(crate) fn without_tests(tokens: &Tokens, functions: &[Function], entry: &Entry) -> Vec<String> {
    let needed: HashSet<_> = reachable(tokens, functions, &entry.function)
        .iter()
        .map(|it| it.parameters.start)
        .collect();
    let mut dropped = later_attempts(tokens, entry);
    if tokens.language.is_script() {
        dropped.extend(script_tests(tokens, &needed, entry));
    } else {
        let is_unneeded =
            |it: &&Function| !needed.contains(&it.parameters.start) && is_test(tokens, it);
        dropped.extend(functions.iter().filter(is_unneeded).map(|it| it.whole.clone()));
        dropped.extend(frameworks(tokens));
    }
    let code = without(tokens, dropped);
    let tokens = &Tokens::new(tokens.language, &code);
    let code = without(tokens, unused(tokens));
    let is_foreign =
        |it: &Span| tokens.at(it.end - 2) == "*" && !tokens.at(it.start + 1).starts_with("java");
    let packages: Vec<_> =
        java_imports(tokens).filter(is_foreign).map(|it| tokens.bytes(it)).collect();
    let fewer = (!packages.is_empty()).then(|| blanked(&code, packages));
    [code].into_iter().chain(fewer).collect()
}

/// The code in which this function is the last of its name.
pub(crate) fn without_later_attempts(tokens: &Tokens, entry: &Entry) -> String {
    without(tokens, later_attempts(tokens, entry))
}

fn without(tokens: &Tokens, spans: Vec<Span>) -> String {
    blanked(tokens.text, spans.into_iter().map(|span| tokens.bytes(span)))
}

/// In a script, they would take its place.
fn later_attempts(tokens: &Tokens, Entry { function, .. }: &Entry) -> Vec<Span> {
    let name = function.owners.first().map_or(function.name, |owner| owner.name);
    let mut all = if tokens.language.is_script() { statements(tokens) } else { Vec::new() };
    all.retain(|it| {
        it.start >= function.whole.end
            && defined_by(tokens, it) == [name]
            && tokens.has(it.clone(), function.name)
    });
    all
}

fn frameworks(tokens: &Tokens) -> Vec<Span> {
    let starts = tokens.all().filter(|&it| among(tokens.at(it), "import include"));
    let lines = starts.map(|it| it - usize::from(tokens.before(it) == "#")..tokens.line_end(it));
    let names = ["junit", "testng", "gtest", "doctest", "catch"];
    lines.filter(|line| names.iter().any(|it| tokens.slice(line.clone()).contains(it))).collect()
}

fn java_imports<'t>(tokens: &'t Tokens) -> impl Iterator<Item = Span> + 't {
    let starts = tokens.all().filter(|&it| tokens.language == Java && tokens.at(it) == "import");
    starts.map(|start| start..tokens.statement_end(start))
}

/// What nothing names again: Java's imports, and the numbers of a pasted dungeon.
fn unused(tokens: &Tokens) -> Vec<Span> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for word in tokens.all().flat_map(|it| tokens.code_in(it)) {
        *counts.entry(word).or_default() += 1;
    }
    let is_unused = |name: usize| tokens.is_name(name) && counts.get(tokens.at(name)) == Some(&1);
    let pasted = |equals: usize| {
        let name = (equals.saturating_sub(8)..equals).rfind(|&it| tokens.is_name(it))?;
        let mut brackets = tokens.outer(equals + 1..tokens.len().min(equals + 10));
        let numbers =
            brackets.find(|&it| tokens.inside(it).len() > PASTED).map(|it| tokens.inside(it))?;
        (is_unused(name) && numbers.clone().all(|it| tokens.kind(it) != Kind::Name))
            .then_some(numbers)
    };
    let tables = tokens.all().filter(|&it| tokens.at(it) == "=").filter_map(pasted);
    java_imports(tokens).filter(|it| is_unused(it.end - 2)).chain(tables).collect()
}

/// The statements that call the entry or read input, those that use their results, and the imports
/// that nothing else uses. `needed` has where the parameters start of each function that must stay.
fn script_tests(tokens: &Tokens, needed: &HashSet<usize>, entry: &Entry) -> Vec<Span> {
    let (imports, others): (Vec<_>, Vec<_>) =
        statements(tokens).into_iter().partition(|it| is_import(tokens, it));
    let may_go = |statement: &Span| !statement.clone().any(|it| needed.contains(&it));
    let own_calls = [Some(entry.function.name), entry.function.class()];
    let runs = |it| own_calls.contains(&Some(tokens.at(it))) && tokens.at(it + 1) == "(";
    let is_a_test_word =
        |it| among(tokens.at(it), "assert __name__ unittest doctest pytest describe expect");

    let (mut waiting, mut has_exited) = (Vec::new(), false);
    let mut users: HashMap<&str, Vec<&Span>> = HashMap::new();
    for statement in others.iter().filter(|it| may_go(it)) {
        // What follows an exit never ran, and must not begin to when the exit goes.
        has_exited |= ["exit (", "sys . exit", "process . exit"]
            .iter()
            .any(|it| tokens.matches(statement.start, it));
        let is_dead = has_exited && defined_by(tokens, statement).is_empty();
        if is_dead
            || reads_input(tokens, statement.clone())
            || statement.clone().any(|it| runs(it) || is_a_test_word(it))
        {
            waiting.push(statement);
        }
        for name in statement.clone().filter(|&it| tokens.is_name(it)) {
            users.entry(tokens.at(name)).or_default().push(statement);
        }
    }
    let mut dropped = HashSet::new();
    while let Some(statement) = waiting.pop() {
        if dropped.insert(statement.clone()) {
            waiting.extend(
                defined_by(tokens, statement).iter().filter_map(|it| users.remove(it)).flatten(),
            );
        }
    }

    let kept = others.iter().filter(|it| !dropped.contains(it)).cloned().flatten();
    let used: HashSet<_> = kept.flat_map(|it| tokens.code_in(it)).collect();
    let is_unused = |import: &Span| {
        let mut names =
            import.clone().filter(|&it| tokens.is_name(it) && tokens.at(it) != "require");
        let takes_all = tokens.has(import.clone(), "import *") && tokens.language == Python;
        !takes_all
            && !tokens.has(import.clone(), "__future__")
            && !names.any(|it| used.contains(tokens.at(it)))
    };
    dropped.into_iter().chain(imports.into_iter().filter(is_unused)).collect()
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

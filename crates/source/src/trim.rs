//! Blanking what a judge would never be given: the author's own tests, and what only they need.

use std::collections::{HashMap, HashSet};

use crate::Language::{C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use crate::calls::used_and_idle;
use crate::change::blanked;
use crate::entry::is_test;
use crate::outline::Function;
use crate::tokens::{Kind, Tokens};
use crate::views::Piece;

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

/// Where this code first reads standard input.
pub(crate) fn first_read(code: Piece<'_>) -> Option<Piece<'_>> {
    code.tokens().find(|at| match at.language() {
        Python => at.is("raw_input stdin fileinput") || at.matches_any(&["input (", "open ( 0"]),
        Java => at.matches_any(&["System . in", "FileDescriptor . in"]),
        JavaScript | TypeScript => at.is("stdin readFileSync") || at.matches("prompt ("),
        C | Cpp => {
            at.is("scanf getchar getchar_unlocked stdin")
                || at.matches_any(&["cin >>", "( cin", "( std :: cin", "cin . get", "read ( 0"])
        }
        Go | Rust => {
            at.is("stdin Stdin") || at.matches("fmt .") && at.nth(2).is("Scan Scanf Scanln")
        }
    })
}

/// The entry's file without tests. If it imports whole packages that only they may need, it is
/// given a second time, without those too.
pub(crate) fn without_tests(entry: &Function) -> Vec<String> {
    let (file, (used, idle)) = (entry.whole.file(), used_and_idle(entry));
    let mut dropped = later_attempts(entry);
    if file.language().is_script() {
        dropped.extend(script_tests(entry, &used));
    } else {
        dropped.extend(idle.iter().filter(|it| is_test(it)).map(|it| it.whole));
        dropped.extend(file.tokens().filter_map(framework));
    }
    let code = without(file.tokens.text, dropped);
    let tokens = Tokens::new(file.language(), &code);
    let file = tokens.file();
    let is_foreign =
        |it: &Piece| it.last().before().is("*") && !it.nth(1).text().starts_with("java");
    let packages: Vec<_> = java_imports(file).filter(is_foreign).collect();
    let code = without(&code, unused(file));
    let fewer = (!packages.is_empty()).then(|| without(&code, packages));
    [code].into_iter().chain(fewer).collect()
}

/// The code with spaces in place of these parts. They may be parts of it as it was before other
/// blanking, since that moves nothing.
pub(crate) fn without<'a>(code: &str, parts: impl IntoIterator<Item = Piece<'a>>) -> String {
    blanked(code, parts.into_iter().map(Piece::bytes))
}

/// In a script, they would take the entry's place.
pub(crate) fn later_attempts<'a>(entry: &Function<'a>) -> Vec<Piece<'a>> {
    let (file, name) = (entry.whole.file(), *entry.path().first().unwrap_or(&entry.name));
    let mut all = if file.language().is_script() { file.statements() } else { Vec::new() };
    all.retain(|&it| it.start >= entry.whole.end && defined_by(it) == [name] && it.has(entry.name));
    all
}

/// The line that starts here, if it imports a framework for tests.
fn framework(at: Piece<'_>) -> Option<Piece<'_>> {
    let line = at.matching("import").or(at.matching("# include"))?.rest_of_line();
    let names = ["junit", "testng", "gtest", "doctest", "catch"];
    names.iter().any(|name| line.text().contains(name)).then_some(line)
}

fn java_imports(file: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    file.find_all("import").filter(|it| it.language() == Java).map(Piece::statement)
}

/// What nothing names again: Java's imports, and the numbers of a pasted dungeon.
fn unused<'a>(file: Piece<'a>) -> Vec<Piece<'a>> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    for word in file.running_words() {
        *counts.entry(word).or_default() += 1;
    }
    let is_unused = |name: Piece| name.is_name() && counts.get(name.text()) == Some(&1);
    let pasted = |equals: Piece<'a>| {
        let name = equals.all_before().tokens().rev().take(8).find(|it| it.is_name())?;
        let mut lists = equals.after().until(equals.nth(10)).outer().map(Piece::inside);
        let numbers = lists.find(|it| it.len() > PASTED)?;
        (is_unused(name) && numbers.tokens().all(|it| it.kind() != Kind::Name)).then_some(numbers)
    };
    let imports = java_imports(file).filter(|it| is_unused(it.last().before()));
    imports.chain(file.find_all("=").filter_map(pasted)).collect()
}

/// The statements that call the entry or read input, those that use their results, and the imports
/// that nothing else uses. The functions in `used` must stay.
fn script_tests<'a>(entry: &Function<'a>, used: &[Function]) -> Vec<Piece<'a>> {
    let (mut imports, others): (Vec<_>, Vec<_>) =
        entry.whole.file().statements().into_iter().partition(|&it| is_import(it));
    let needed: HashSet<_> = used.iter().map(|it| it.parameters.start).collect();
    let may_go = |statement: &&Piece| !statement.tokens().any(|it| needed.contains(&it.start));
    let own_calls = [Some(entry.name), entry.class()];
    let tests = |it: Piece| {
        own_calls.contains(&Some(it.text())) && it.after().is("(")
            || it.is("assert __name__ unittest doctest pytest describe expect")
    };

    let (mut waiting, mut has_exited) = (Vec::new(), false);
    let mut users: HashMap<&str, Vec<Piece>> = HashMap::new();
    for &statement in others.iter().filter(may_go) {
        // What follows an exit never ran, and must not begin to when the exit goes.
        has_exited |= statement.matches_any(&["exit (", "sys . exit", "process . exit"]);
        let is_dead = has_exited && defined_by(statement).is_empty();
        if is_dead || first_read(statement).is_some() || statement.tokens().any(tests) {
            waiting.push(statement);
        }
        for name in statement.names() {
            users.entry(name.text()).or_default().push(statement);
        }
    }
    let mut starts = HashSet::new();
    while let Some(test) = waiting.pop() {
        if starts.insert(test.start) {
            waiting.extend(defined_by(test).iter().filter_map(|it| users.remove(it)).flatten());
        }
    }

    let (dropped, kept): (Vec<_>, _) = others.iter().partition(|it| starts.contains(&it.start));
    let words: HashSet<_> = kept.into_iter().flat_map(Piece::running_words).collect();
    imports.retain(|import| {
        let is_used = import.names().any(|it| !it.is("require") && words.contains(it.text()));
        let takes_all = import.has("import *") && import.language() == Python;
        !(is_used || takes_all || import.has("__future__"))
    });
    [dropped, imports].concat()
}

pub(crate) fn is_import(statement: Piece) -> bool {
    statement.first().is("import from") || statement.outer().any(|it| it.matches("= require ("))
}

fn defined_by(statement: Piece<'_>) -> Vec<&str> {
    let names = match statement.find_outer("def class function = : for if") {
        Some(sign) if sign.is("= :") => statement.until(sign),
        Some(keyword) if keyword.is("def class function") => keyword.after(),
        _ => return Vec::new(),
    };
    names.names().map(Piece::text).collect()
}

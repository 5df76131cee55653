//! Python, and the Python 2 that LeetCode calls "Python".

use super::{Changes, Wrapping, arguments, plain_name, replace};
use crate::Language::Python;
use crate::entry::Entry;
use crate::lexer::Kind;
use crate::tokens::{Tokens, among};

pub(super) const NOTE: &str = "This is Python 2, which LeetCode calls \"Python\". It ran on Python 3, \
    with Python 2's `xrange`, `sys.maxint`, `print`, tabs and division. Other differences are not supplied.";

pub(super) fn prepare(wrapping: &mut Wrapping, entry: Option<&Entry>, original: &str) {
    let whole = &Tokens::new(Python, original);
    let is_undefined =
        |name| whole.has(whole.all(), name) && !whole.has(whole.all(), &format!("{name} ="));
    wrapping.is_python_2 =
        original.lines().next().is_some_and(|it| it.starts_with("#!") && it.contains("python2"))
            || has_tabs_of_python_2(whole)
            || whole.all().any(|it| is_print_statement(whole, it))
            || ["xrange", "raw_input"].into_iter().any(is_undefined)
            || ["sys . maxint", "import maxint", ". has_key", ". iteritems", "<>", "import Queue"]
                .iter()
                .any(|pattern| whole.has(whole.all(), pattern));
    wrapping.arguments.extend(wrapping.is_python_2.then(|| "python2".into()));

    let Some(entry) = entry else { return };
    let owners: Vec<_> = entry.function.owners.iter().map(|owner| owner.name).collect();
    let object = if owners.is_empty() { String::new() } else { format!("{}().", owners.join(".")) };
    wrapping.closing = format!(
        "def dungeon_call(dungeon_grid, dungeon_rows, dungeon_cols): return {object}{}({})",
        entry.function.name,
        arguments(entry, plain_name)
    );
}

/// The width of a margin, where a tab goes on to the next multiple of eight.
fn width(margin: &str) -> usize {
    margin.chars().fold(0, |width, it| if it == '\t' { width / 8 * 8 + 8 } else { width + 1 })
}

/// Whether which of two lines is further in depends on the width of a tab. Python 3 refuses that.
fn has_tabs_of_python_2(tokens: &Tokens) -> bool {
    let margins: Vec<_> =
        tokens.all().filter(|&it| tokens.starts_line(it)).map(|it| tokens.margin(it)).collect();
    let is_unclear =
        |pair: &[&str]| width(pair[0]).cmp(&width(pair[1])) != pair[0].len().cmp(&pair[1].len());
    margins.windows(2).any(is_unclear) && !tokens.has(tokens.all(), "->")
}

fn is_print_statement(tokens: &Tokens, index: usize) -> bool {
    tokens.at(index) == "print"
        && (tokens.starts_line(index) || among(tokens.before(index), ": ;"))
        && !tokens.starts_line(index + 1)
        && tokens.kind(index + 1) != Kind::Symbol
}

/// What Python 3 would not even parse. The driver supplies the rest.
pub(super) fn changes(tokens: &Tokens) -> Changes {
    let mut changes = Changes::new();
    for index in tokens.all() {
        let word = tokens.at(index);
        if tokens.starts_line(index) && tokens.margin(index).contains('\t') {
            let (margin, start) = (tokens.margin(index), tokens.bytes(index..index).start);
            changes.push((start - margin.len()..start, " ".repeat(width(margin))));
        }
        if is_print_statement(tokens, index) {
            let line = index..tokens.line_end(index);
            let last = tokens.find(line.clone(), ";").unwrap_or(line.end) - 1;
            let end = tokens.bytes(last..last + 1).end;
            let closing = if tokens.at(last) == "," { " end=' ')" } else { ")" };
            changes
                .extend([replace(tokens, index..index + 1, "print("), (end..end, closing.into())]);
        } else if word == "<>" {
            changes.push(replace(tokens, index..index + 1, "!="));
        } else if tokens.kind(index) == Kind::Number && word.ends_with('L') {
            changes.push(replace(tokens, index..index + 1, word.trim_end_matches('L')));
        } else if tokens.matches(index, ". has_key") {
            changes.push(replace(tokens, index + 1..index + 2, "__contains__"));
        } else if tokens.before(index) == "." && among(word, "iteritems iterkeys itervalues") {
            changes.push(replace(tokens, index..index + 1, &word[4..]));
        }
    }
    changes
}

//! Watching a run: the code tells its driver of each call, each result, and each cell that it uses.
//!
//! A value is passed through `dungeon_saw(label, row, col, value)`, which gives it back unchanged. A
//! label is a kind of event, a line and a name. The indexes are worked out twice, so only those that
//! can change nothing are watched.

use crate::Language::{Cpp, Java, Python};
use crate::change::{Change, changed};
use crate::entry::parameter_name;
use crate::views::Piece;

const NO_KEY: &str = "\"\"";

pub(crate) fn with_watching(file: Piece) -> String {
    let (mut changes, mut body_end) = (Vec::new(), 0);
    for at in file.tokens() {
        if let Some((body, announcement)) = function(at) {
            body_end = body_end.max(body.end);
            changes.push(announcement);
        } else if (at.start < body_end || at.language().runs_on_node())
            && let Some((opening, value)) = result(at).or_else(|| cell(at))
        {
            changes.push(value.prepend(opening));
            // Before any brace that closes a function here.
            changes.insert(0, value.append(")"));
        }
    }
    changed(file.tokens.text, changes)
}

/// The function that starts here, and what makes it tell of each call and of its end.
fn function(at: Piece<'_>) -> Option<(Piece<'_>, Change)> {
    if at.language() == Python {
        let name = at.matching("def _ (")?.nth(1);
        let decorator = format!("@dungeon_watched({}, \"{name}\")\n{}", at.line(), at.margin());
        return Some((at.statement(), at.prepend(decorator)));
    }
    let function = at.body()?;
    let mut names: Vec<_> =
        function.parameters.split(",").into_iter().map(parameter_name).collect();
    names.retain(|name| !name.is_empty());
    let label = format!("call {} {}({})", at.line(), function.name, names.join(","));
    let arguments: String = names.iter().flat_map(|name| [", ", name]).collect();
    let enter =
        |rest| function.open.append(format!("dungeon_enter(\"{label}\"{arguments}); {rest}"));
    let body = function.open.brackets();
    let announcement = match at.language() {
        Cpp => enter("dungeon_guard dungeon_leaves;"),
        _ => enter("try {").and(body.last().prepend("} finally { dungeon_enter(\"end\"); }")),
    };
    Some((body, announcement))
}

// These two give the start of a call of `dungeon_saw`, and the value to pass through it.

fn result(at: Piece<'_>) -> Option<(String, Piece<'_>)> {
    let first = Some(at).filter(|it| it.is("return"))?.after();
    let value = first.expression();
    let is_plain =
        !value.is_empty() && !first.is("{") && !first.starts_line() && !value.after().is(",");
    is_plain.then(|| (opening("result", at, "-", [NO_KEY; 2]), value))
}

fn cell(name: Piece<'_>) -> Option<(String, Piece<'_>)> {
    let is_own = name.before().is(". ->") && name.before().before().is("self this");
    let first = if is_own { name.before().before() } else { name };
    if !name.is_name() || first.before().is(". -> :: ?. & ++ -- del delete") {
        return None;
    }
    if name.after().is(".") {
        let [key, value] =
            name.nth(2).call_of("put set setdefault putIfAbsent emplace")?.arguments()[..]
        else {
            return None;
        };
        return Some((opening("write", name, name.text(), keys(&[key])?), value));
    }
    let row = name.after().index()?;
    let cell = first.through(row.next().unwrap_or(row).whole);
    let indexes = match row.next() {
        Some(col) => vec![row.inside, col.inside],
        None if row.inside.first().is("{ (") => row.inside.inside().split(","),
        None => row.inside.split(","),
    };
    let (operator, is_python) = (cell.after(), name.language() == Python);
    // As in `int need[9], memo[9]`.
    let is_declared = first.before().is(", *")
        && first.parent().is_some_and(|it| it.is("{"))
        && name.language() == Cpp;
    let (kind, value) = match operator.text() {
        _ if is_declared && !operator.is("+ -") || first.follows_type() => return None,
        "=" if is_python => {
            let value = operator.after().expression();
            let is_whole = !value.after().is(",") && !value.has("=") && first.starts_line();
            ("write", is_whole.then_some(value)?)
        }
        "=" | "+=" | "-=" if !is_python => ("write", cell.through(operator.after().expression())),
        "[" | "." | "(" | "->" => return None,
        _ => ("read", cell.is_read().then_some(cell)?),
    };
    Some((opening(kind, name, name.text(), keys(&indexes)?), value))
}

fn opening(kind: &str, at: Piece, name: &str, [row, col]: [&str; 2]) -> String {
    // With text for its indexes, Java chooses a method by the value's own type.
    let key = |it| if at.language() == Java { format!("\"\" + ({it})") } else { String::from(it) };
    format!("dungeon_saw(\"{kind} {} {name}\", {}, {}, ", at.line(), key(row), key(col))
}

fn keys<'a>(indexes: &[Piece<'a>]) -> Option<[&'a str; 2]> {
    let changes_something = |it: Piece| {
        it.is("++ -- = += -= : :=") || it.is_name() && it.call().is_some() && !it.is("len size")
    };
    match indexes {
        _ if indexes.iter().any(|it| it.tokens().any(changes_something)) => None,
        [col] => Some([NO_KEY, col.text()]),
        [row, col] => Some([row.text(), col.text()]),
        _ => None,
    }
}

//! Python, and the Python 2 that LeetCode calls "Python".

use super::{Wrapping, call, variable};
use crate::change::Change;
use crate::entry::Entry;
use crate::tokens::Kind;
use crate::views::Piece;

pub(super) const NOTE: &str = "This is Python 2, which LeetCode calls \"Python\". It ran on Python 3, \
    with Python 2's `xrange`, `sys.maxint`, `print`, tabs and division. Other differences are not supplied.";

pub(super) fn wrapping(original: Piece, entry: Option<&Entry>) -> Wrapping {
    let is_python_2 = is_python_2(original);
    let arguments = if is_python_2 { vec!["python2".into()] } else { Vec::new() };
    let head = "def dungeon_call(dungeon_grid, dungeon_rows, dungeon_cols):";
    let closing = entry.map(|it| format!("{head} return {}", call(it, "CLASS().", variable)));
    Wrapping { closing: closing.unwrap_or_default(), arguments, is_python_2, ..Wrapping::default() }
}

fn is_python_2(file: Piece) -> bool {
    let signs = ["sys . maxint", "import maxint", ". has_key", ". iteritems", "<>", "import Queue"];
    let is_undefined = |name| file.has(name) && !file.has(&format!("{name} ="));
    file.tokens.text.lines().next().is_some_and(|it| it.starts_with("#!") && it.contains("python2"))
        || has_tabs_of_python_2(file)
        || file.tokens().any(|it| is_print_statement(it) || it.matches_any(&signs))
        || ["xrange", "raw_input"].into_iter().any(is_undefined)
}

/// The width of a margin, where a tab goes on to the next multiple of eight.
fn width(margin: &str) -> usize {
    margin.chars().fold(0, |width, it| if it == '\t' { width / 8 * 8 + 8 } else { width + 1 })
}

/// Whether which of two lines is further in depends on the width of a tab. Python 3 refuses that.
fn has_tabs_of_python_2(file: Piece) -> bool {
    let margins: Vec<_> = file.tokens().filter(|it| it.starts_line()).map(Piece::margin).collect();
    let is_unclear = |[a, b]: &[&str; 2]| width(a).cmp(&width(b)) != a.len().cmp(&b.len());
    margins.array_windows().any(is_unclear) && !file.has("->")
}

fn is_print_statement(at: Piece) -> bool {
    at.is("print")
        && (at.starts_line() || at.before().is(": ;"))
        && !at.after().starts_line()
        && at.after().kind() != Kind::Symbol
}

/// What Python 3 would not even parse. The driver supplies the rest.
pub(super) fn changes(file: Piece) -> Vec<Change> {
    let tabbed = file.tokens().filter(|it| it.starts_line() && it.margin().contains('\t'));
    let margins = tabbed.map(|it| it.indent(&" ".repeat(width(it.margin()))));
    margins.chain(file.tokens().filter_map(modern)).collect()
}

fn modern(at: Piece) -> Option<Change> {
    Some(match at.text() {
        _ if is_print_statement(at) => {
            let last = at.rest_of_line().find(";").map_or(at.rest_of_line().last(), Piece::before);
            at.append("(").and(last.append(if last.is(",") { " end=' ')" } else { ")" }))
        }
        "<>" => at.replace("!="),
        number if at.kind() == Kind::Number => at.replace(number.strip_suffix('L')?),
        _ if !at.before().is(".") => return None,
        "has_key" => at.replace("__contains__"),
        method @ ("iteritems" | "iterkeys" | "itervalues") => at.replace(&method[4..]),
        _ => return None,
    })
}

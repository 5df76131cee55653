//! Watching a run: the code tells its driver of each call, each result, and each cell that it uses.
//!
//! A value is passed through `dungeon_saw(label, row, col, value)`, which gives it back unchanged. A
//! label is a kind of event, a line and a name. The indexes are worked out twice, so only those that
//! can change nothing are watched.

use super::Changes;
use crate::Language::{self, Cpp, Java, Python};
use crate::entry::parameter_name;
use crate::tokens::{Tokens, rewrite};
use crate::views::Piece;

const NO_KEY: &str = "\"\"";

pub(crate) fn with_watching(language: Language, code: &str) -> String {
    let tokens = &Tokens::new(language, code);
    let (mut changes, mut body_end) = (Changes::new(), 0);
    for at in Piece::new(tokens, tokens.all()).tokens() {
        if let Some((end, announcement)) = function(at, tokens) {
            body_end = body_end.max(end);
            changes.extend(announcement);
        } else if at.start < body_end
            && let Some((label, [row, col], value)) = result(at).or_else(|| cell(at))
        {
            let (label, bytes) =
                (label.replace('#', &tokens.line(at.start).to_string()), value.bytes());
            // With text for its indexes, Java chooses a method by the value's own type.
            let [row, col] =
                [row, col].map(|it| if language == Java { format!("\"\" + ({it})") } else { it });
            changes.push((
                bytes.start..bytes.start,
                format!("dungeon_saw(\"{label}\", {row}, {col}, "),
            ));
            // Before any brace that closes a function here.
            changes.insert(0, (bytes.end..bytes.end, ")".into()));
        }
    }
    rewrite(code, &changes)
}

/// If a function starts here: where it ends, and what makes it tell of each call and of its end.
fn function(at: Piece, tokens: &Tokens) -> Option<(usize, Changes)> {
    let insert = |byte: usize, text: String| (byte..byte, text);
    let line = tokens.line(at.start);
    if tokens.language == Python {
        let name = at.matching("def _ (")?.first().after();
        let decorator = format!("@dungeon_watched({line}, \"{name}\")\n{}", at.margin());
        return Some((at.statement().end, vec![insert(at.bytes().start, decorator)]));
    }
    let function = at.body()?;
    let parameters = function.parameters.split(",").into_iter();
    let mut names: Vec<_> = parameters.map(|it| parameter_name(tokens, &it.span())).collect();
    names.retain(|name| !name.is_empty());
    let arguments = names.iter().flat_map(|name| [", ", name]).collect::<String>();
    let enter = format!(
        "dungeon_enter(\"call {line} {}({})\"{arguments});",
        function.name,
        names.join(",")
    );
    let body = function.open.brackets();
    let (start, end) = (function.open.bytes().end, body.last().bytes().start);
    Some((
        body.end,
        match tokens.language {
            Cpp => vec![insert(start, enter + " dungeon_guard dungeon_leaves;")],
            _ => vec![
                insert(start, enter + " try {"),
                insert(end, "} finally { dungeon_enter(\"end\"); }".into()),
            ],
        },
    ))
}

/// A label with a `#` for its line, a row and a column, and the value to pass through.
type Watched<'a> = (String, [String; 2], Piece<'a>);

fn result(at: Piece<'_>) -> Option<Watched<'_>> {
    let first = Some(at).filter(|it| it.is("return"))?.after();
    let value = first.expression();
    let is_plain =
        !value.is_empty() && !first.is("{") && !first.starts_line() && !value.after().is(",");
    is_plain.then(|| ("result # -".into(), [NO_KEY; 2].map(String::from), value))
}

fn cell(name: Piece<'_>) -> Option<Watched<'_>> {
    let is_own = name.before().is(". ->") && name.before().before().is("self this");
    let first = if is_own { name.before().before() } else { name };
    if !name.is_name() || first.before().is(". -> :: ?. & ++ -- del delete") {
        return None;
    }
    if name.after().is(".") {
        let [key, value] = name.after().after().call_of("put set")?.arguments()[..] else {
            return None;
        };
        return Some((format!("write # {name}"), keys(&[key])?, value));
    }
    let row = name.after().index()?;
    let (indexes, cell) = match row.next() {
        Some(col) => (vec![row.inside, col.inside], first.through(col.whole)),
        None if row.inside.first().is("{ (") => {
            (row.inside.inside().split(","), first.through(row.whole))
        }
        None => (row.inside.split(","), first.through(row.whole)),
    };
    // As in `int need[9], memo[9]`.
    let is_declared = first.before().is(", *")
        && first.parent().is_some_and(|it| it.is("{"))
        && name.language() == Cpp;
    let operator = cell.after();
    let (kind, value) = match operator.text() {
        _ if is_declared && !cell.after().is("+ -") || first.follows_type() => return None,
        "=" if name.language() == Python => ("write", operator.after().expression()),
        "=" | "+=" | "-=" if name.language() != Python => {
            ("write", cell.through(operator.after().expression()))
        }
        "[" | "." | "(" | "->" => return None,
        _ => ("read", Some(cell).filter(|it| it.is_read())?),
    };
    let is_whole = name.language() != Python
        || kind == "read"
        || !value.after().is(",") && !value.has("=") && first.starts_line();
    is_whole.then_some((format!("{kind} # {name}"), keys(&indexes)?, value))
}

fn keys(indexes: &[Piece]) -> Option<[String; 2]> {
    let changes_something = |it: Piece| {
        it.is("++ -- = += -= : :=") || it.is_name() && it.call().is_some() && !it.is("len size")
    };
    match indexes {
        _ if indexes.iter().any(|it| it.tokens().any(changes_something)) => None,
        [col] => Some([NO_KEY.into(), col.to_string()]),
        [row, col] => Some([row.to_string(), col.to_string()]),
        _ => None,
    }
}

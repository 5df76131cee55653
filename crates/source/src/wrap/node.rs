//! JavaScript and TypeScript. A module becomes the body of a function, which can be loaded again
//! and again.

use super::{Wrapping, call, variable};
use crate::change::Change;
use crate::entry::Entry;
use crate::tokens::Kind;
use crate::views::Piece;

pub(super) fn wrapping(entry: Option<&Entry>) -> Wrapping {
    let head = ";globalThis.dungeon_call = (dungeon_grid, dungeon_rows, dungeon_cols) =>";
    let closing = entry.map(|it| format!("{head} {};", call(it, "new CLASS().", variable)));
    Wrapping { closing: closing.unwrap_or_default(), ..Wrapping::default() }
}

/// What takes the place of the import or export that starts here.
pub(super) fn change(at: Piece) -> Option<Change> {
    let next = at.after();
    let is_declaration = || next.after().is("function class") && next.nth(2).is_name();
    Some(match (at.text(), next.text()) {
        _ if at.matches("import . meta") => at.through(next.after()).replace("dungeon_meta"),
        _ if at.parent().is_some() || at.before().is(".") => return None,
        ("import", word) if word != "(" => import(at)?,
        ("export", "default") if is_declaration() => at.through(next).replace(""),
        ("export", "default") => at.through(next).replace("exports.default ="),
        ("export", "=") => at.replace("module.exports"),
        ("export", "{" | "*") => at.statement().replace(""),
        ("export", _) => at.replace("      "),
        _ => return None,
    })
}

fn import(keyword: Piece) -> Option<Change> {
    let path = keyword.rest_of_file().tokens().find(|it| it.kind() == Kind::Text)?;
    if keyword.after().is("type") {
        return Some(keyword.through(path).replace(""));
    }
    let module = format!("require({path})");
    let binding = |part: Piece| match part.first().text() {
        "{" => {
            let values = part.inside().split(",").into_iter().filter(|it| !it.matches("type"));
            let names: Vec<_> = values.map(|it| it.text().replace(" as ", ": ")).collect();
            format!("const {{ {} }} = {module};", names.join(", "))
        }
        "*" => format!("const {} = {module};", part.nth(2)),
        name => format!("const {name} = {module}.default ?? {module};"),
    };
    let parts = keyword.after().until(path.before()).split(",");
    let bindings: String = parts.into_iter().map(binding).collect();
    (!path.before().is("(")).then(|| keyword.through(path).replace(bindings + &module))
}

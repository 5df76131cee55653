//! JavaScript and TypeScript. A module becomes the body of a function, which can be loaded again
//! and again.

use super::{Changes, Wrapping, arguments, plain_name, replace};
use crate::entry::Entry;
use crate::lexer::Kind;
use crate::tokens::{Span, Tokens, among};

pub(super) fn prepare(wrapping: &mut Wrapping, entry: Option<&Entry>) {
    let Some(entry) = entry else { return };
    let owners: Vec<_> = entry.function.owners.iter().map(|owner| owner.name).collect();
    let object = match owners.join(".") {
        path if entry.is_method => format!("new {path}()."),
        path if path.is_empty() => path,
        path => path + ".",
    };
    wrapping.closing = format!(
        ";globalThis.dungeon_call = (dungeon_grid, dungeon_rows, dungeon_cols) => {object}{}({});",
        entry.function.name,
        arguments(entry, plain_name)
    );
}

pub(super) fn changes(tokens: &Tokens) -> Changes {
    let mut changes = Changes::new();
    for index in tokens.all() {
        if tokens.matches(index, "import . meta") {
            changes.push(replace(tokens, index..index + 3, "dungeon_meta"));
        } else if tokens.parent(index).is_some() || tokens.before(index) == "." {
        } else if tokens.at(index) == "import" && tokens.at(index + 1) != "(" {
            changes.extend(import(tokens, index));
        } else if tokens.at(index) == "export" {
            changes.push(export(tokens, index));
        }
    }
    changes
}

fn export(tokens: &Tokens, index: usize) -> (std::ops::Range<usize>, String) {
    let is_declaration = among(tokens.at(index + 2), "function class") && tokens.is_name(index + 3);
    match tokens.at(index + 1) {
        "default" if is_declaration => replace(tokens, index..index + 2, ""),
        "default" => replace(tokens, index..index + 2, "exports.default ="),
        "=" => replace(tokens, index..index + 1, "module.exports"),
        "{" | "*" => replace(tokens, index..tokens.statement_end(index), ""),
        _ => replace(tokens, index..index + 1, "      "),
    }
}

fn import(tokens: &Tokens, start: usize) -> Option<(std::ops::Range<usize>, String)> {
    let path = (start..tokens.len()).find(|&it| tokens.kind(it) == Kind::Text)?;
    if tokens.at(start + 1) == "type" {
        return Some(replace(tokens, start..path + 1, ""));
    }
    let module = format!("require({})", tokens.at(path));
    let binding = |part: Span| match tokens.at(part.start) {
        "{" => {
            let names = tokens.split(tokens.inside(part.start), ",").into_iter();
            let values = names.filter(|it| tokens.at(it.start) != "type");
            let names: Vec<_> = values.map(|it| tokens.slice(it).replace(" as ", ": ")).collect();
            format!("const {{ {} }} = {module};", names.join(", "))
        }
        "*" => format!("const {} = {module};", tokens.at(part.start + 2)),
        name => format!("const {name} = {module}.default ?? {module};"),
    };
    let bindings: String =
        tokens.split(start + 1..path - 1, ",").into_iter().map(binding).collect();
    (tokens.before(path) != "(").then(|| replace(tokens, start..path + 1, bindings + &module))
}

//! Go.

use super::{Wrapping, call, variable};
use crate::Folder;
use crate::Language::Go;
use crate::change::Change;
use crate::entry::{Entry, Role, returns};
use crate::outline::functions;
use crate::tokens::{Tokens, among};
use crate::views::Piece;

/// LeetCode imports these for a solution that uses them.
const SUPPLIED: &str =
    "cmp container/heap container/list fmt maps math math/bits slices sort strconv strings";

pub(super) fn wrapping(file: Piece, entry: Option<&Entry>, folder: &dyn Folder) -> Wrapping {
    // A folder often holds many problems, so only a file that defines what is missing is taken.
    let own: Vec<_> = functions(file).iter().map(|it| it.name).collect();
    let helps = |path: &String| {
        let text = folder.read(path).unwrap_or_default();
        let helper = Tokens::new(Go, &text);
        let functions = functions(helper.file());
        // Go has these two itself. A file that has them beside a solution of its own is no helper.
        let is_a_solution = functions.iter().any(|it| it.parameters.has("[ ] [ ]"));
        let is_built_in = |name| is_a_solution && among(name, "min max");
        let is_wanted = |name| file.has(&format!("{name} (")) && !is_built_in(name);
        !path.ends_with("_test.go")
            && functions.iter().all(|it| it.name != "main" && !own.contains(&it.name))
            && functions.iter().any(|it| is_wanted(it.name))
    };
    let companions = folder.siblings().into_iter().filter(helps).collect();
    Wrapping { closing: entry.map(closing).unwrap_or_default(), companions, ..Wrapping::default() }
}

fn closing(entry: &Entry) -> String {
    let call = call(entry, "new(CLASS).", |role, parameter| match parameter.last().text() {
        _ if role != Role::Grid => variable(role, parameter),
        element if element.starts_with("int") => format!("dungeon_as[{element}](dungeon_grid)"),
        _ => "dungeon_as[int](dungeon_grid)".into(),
    });
    let body =
        if returns(&entry.function) { format!("return {call}") } else { call + "; return nil" };
    let parameters = "dungeon_grid [][]int, dungeon_rows, dungeon_cols int";
    format!("func dungeon_call({parameters}) any {{ {body} }}")
}

/// Makes it the package `main`, with the imports that it lacks and without those that it does not use.
pub(super) fn changes(file: Piece) -> Vec<Change> {
    let is_followed_by = |path: &str, next: &str| {
        let name = path.trim_matches('"').rsplit('/').next().unwrap_or_default();
        file.has(&format!("{name} {next}"))
    };
    let is_imported = |it: &Piece| match it.parent() {
        Some(open) => open.before().is("import") && it.starts_line(),
        None => it.before().is("import"),
    };
    let paths = file.tokens().filter(|it| it.text().starts_with('"')).filter(is_imported);
    let unused = paths.filter(|path| !is_followed_by(path.text(), "."));
    let mut changes: Vec<_> = unused.map(|path| path.prepend("_ ")).collect();

    let mut head = "package main; ".to_owned();
    for path in SUPPLIED.split(' ').filter(|path| is_followed_by(path, ".")) {
        let is_variable = is_followed_by(path, ":=") || is_followed_by(path, "[");
        if !is_variable && !file.has(&format!("\"{path}\"")) {
            head.extend(["import \"", path, "\"; "]);
        }
    }
    changes.push(file.change(0..0, head));
    changes.extend(file.matching("package _").map(|it| it.replace("")));
    changes
}

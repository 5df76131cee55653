//! Go.

use super::{Changes, Wrapping, arguments, plain_name, replace};
use crate::Language::Go;
use crate::entry::{Entry, Role, returns};
use crate::folder::Folder;
use crate::outline;
use crate::tokens::{Tokens, among};

/// LeetCode imports these for a solution that uses them.
const SUPPLIED: &str =
    "cmp container/heap container/list fmt maps math math/bits slices sort strconv strings";

pub(super) fn prepare(
    wrapping: &mut Wrapping,
    tokens: &Tokens,
    entry: Option<&Entry>,
    folder: &dyn Folder,
) {
    // A folder often holds many problems, so only a file that defines what is missing is taken.
    let own: Vec<_> = outline::functions(tokens).iter().map(|it| it.name).collect();
    let is_missing =
        |name: &str| !own.contains(&name) && tokens.has(tokens.all(), &format!("{name} ("));
    let helps = |file: &String| {
        let text = folder.read(file).unwrap_or_default();
        let helper = Tokens::new(Go, &text);
        let functions = outline::functions(&helper);
        // Go has these two itself. A file that has them beside a solution of its own is no helper.
        let is_a_solution = functions.iter().any(|it| helper.has(it.parameters.clone(), "[ ] [ ]"));
        let is_wanted = |name| is_missing(name) && !(is_a_solution && among(name, "min max"));
        !file.ends_with("_test.go")
            && functions.iter().all(|it| it.name != "main" && !own.contains(&it.name))
            && functions.iter().any(|it| is_wanted(it.name))
    };
    wrapping.companions = folder.siblings().into_iter().filter(helps).collect();

    let Some(entry) = entry else { return };
    let object = entry.function.class().map(|it| format!("new({it}).")).unwrap_or_default();
    let arguments = arguments(entry, |role, span| {
        let element = tokens.at(span.end - 1);
        let element = if element.starts_with("int") { element } else { "int" };
        if role == Role::Grid {
            format!("dungeon_as[{element}](dungeon_grid)")
        } else {
            plain_name(role, span)
        }
    });
    let call = format!("{object}{}({arguments})", entry.function.name);
    let body = if returns(tokens, &entry.function) {
        format!("return {call}")
    } else {
        call + "; return nil"
    };
    wrapping.closing = format!(
        "func dungeon_call(dungeon_grid [][]int, dungeon_rows, dungeon_cols int) any {{ {body} }}"
    );
}

/// Makes it the package `main`, with the imports that it lacks and without those that it does not use.
pub(super) fn changes(tokens: &Tokens) -> Changes {
    let short =
        |path: &'_ str| path.trim_matches('"').rsplit('/').next().unwrap_or_default().to_owned();
    let is_used = |path: &str| tokens.has(tokens.all(), &format!("{} .", short(path)));
    let imports = tokens.all().filter(|&it| {
        let keyword = tokens.parent(it).unwrap_or(it);
        tokens.before(keyword) == "import" && tokens.at(it).starts_with('"')
    });
    let unused = imports.filter(|&it| {
        !is_used(tokens.at(it)) && (tokens.starts_line(it) || tokens.parent(it).is_none())
    });
    let mut changes: Changes =
        unused.map(|it| replace(tokens, it..it + 1, format!("_ {}", tokens.at(it)))).collect();

    let is_variable = |name: &str| {
        [":=", "["].iter().any(|next| tokens.has(tokens.all(), &format!("{name} {next}")))
    };
    let lacking = SUPPLIED.split(' ').filter(|path| {
        is_used(path)
            && !is_variable(&short(path))
            && !tokens.has(tokens.all(), &format!("\"{path}\""))
    });
    let imports = lacking.map(|path| format!("import \"{path}\"; "));
    changes.push((0..0, ["package main; ".into()].into_iter().chain(imports).collect()));
    changes.extend((tokens.at(0) == "package").then(|| replace(tokens, 0..2, "")));
    changes
}

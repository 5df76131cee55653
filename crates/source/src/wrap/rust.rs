//! Rust. The solution is the root of its crate, so inner attributes and `crate::` paths hold.

use super::{Changes, Wrapping, arguments, replace};
use crate::entry::{Entry, Role};
use crate::folder::Folder;
use crate::tokens::Tokens;

pub(super) fn prepare(
    wrapping: &mut Wrapping,
    tokens: &Tokens,
    entry: Option<&Entry>,
    folder: &dyn Folder,
) {
    let has = |pattern: &str| tokens.has(tokens.all(), pattern);
    for file in folder.siblings() {
        let module = file.trim_end_matches(".rs");
        let is_declared = has(&format!("mod {module} ;"));
        if is_declared
            || has(&format!("crate :: {module} ::")) && !has(&format!("{module} :: Solution"))
        {
            wrapping.closing.extend((!is_declared).then(|| format!("mod {module}; ")));
            wrapping.companions.push(file);
        }
    }
    if !has("struct Solution") && tokens.is_balanced {
        wrapping.closing += "pub struct Solution; ";
    }
    let Some(entry) = entry else { return };
    let owners: Vec<_> = entry.function.owners.iter().map(|owner| owner.name).collect();
    let owner = match owners.join("::") {
        path if entry.is_method && has("fn new ( )") => format!("{path}::new()."),
        path if entry.is_method && has("Default") => format!("{path}::default()."),
        path if entry.is_method => format!("({path} {{}})."),
        path if path.is_empty() => path,
        path => path + "::",
    };
    let arguments = arguments(entry, |role, span| {
        let grid = "clock.grid(rooms)";
        match role {
            Role::Rows => "rooms.len() as _".into(),
            Role::Cols | Role::Lengths => "rooms[0].len() as _".into(),
            Role::Grid if tokens.has(span.clone(), "[ & [") => {
                format!("&{grid}.iter().map(Vec::as_slice).collect::<Vec<_>>()")
            }
            Role::Grid if tokens.has(span.clone(), ": &") => format!("&mut {grid}"),
            Role::Grid => grid.into(),
        }
    });
    let call = format!(
        "pub fn dungeon_call(rooms: &[Vec<i32>], clock: &crate::dungeon_driver::Clock) -> String {{ \
         clock.show(&{owner}{}({arguments})) }}",
        entry.function.name
    );
    wrapping.closing += &call;
}

/// `Solution` is defined in this file, so an import of it from a larger project must go.
pub(super) fn changes(tokens: &Tokens) -> Changes {
    let imports = tokens.outer(tokens.all()).filter(|&it| tokens.at(it) == "use");
    let imports = imports.map(|start| start..tokens.statement_end(start));
    let is_from_outside = |it: &std::ops::Range<usize>| {
        tokens.matches(it.end - 2, "Solution ;")
            || ["use super :: * ;", "use crate :: * ;"]
                .iter()
                .any(|all| tokens.matches(it.start, all))
    };
    imports.filter(is_from_outside).map(|span| replace(tokens, span, "")).collect()
}

//! Rust. The solution is the root of its crate, so inner attributes and `crate::` paths hold.

use super::{Wrapping, call};
use crate::Folder;
use crate::change::Change;
use crate::entry::{Entry, Role};
use crate::views::Piece;

pub(super) fn wrapping(file: Piece, entry: Option<&Entry>, folder: &dyn Folder) -> Wrapping {
    let (mut closing, mut companions) = (String::new(), Vec::new());
    for path in folder.siblings() {
        let module = path.trim_end_matches(".rs");
        let has = |pattern: &str| file.has(&pattern.replace("MODULE", module));
        if has("mod MODULE ;") {
            companions.push(path);
        } else if has("crate :: MODULE ::") && !has("MODULE :: Solution") {
            closing.extend(["mod ", module, "; "]);
            companions.push(path);
        }
    }
    if !file.has("struct Solution") && file.tokens.is_balanced {
        closing += "pub struct Solution; ";
    }
    closing.extend(entry.map(|entry| dungeon_call(file, entry)));
    Wrapping { closing, companions, ..Wrapping::default() }
}

fn dungeon_call(file: Piece, entry: &Entry) -> String {
    let object = if file.has("fn new ( )") {
        "CLASS::new()."
    } else if file.has("Default") {
        "CLASS::default()."
    } else {
        "(CLASS {})."
    };
    let grid = "clock.grid(rooms)";
    let call = call(entry, object, |role, parameter| match role {
        Role::Rows => "rooms.len() as _".into(),
        Role::Cols | Role::Lengths => "rooms[0].len() as _".into(),
        Role::Grid if parameter.has("[ & [") => {
            format!("&{grid}.iter().map(Vec::as_slice).collect::<Vec<_>>()")
        }
        Role::Grid if parameter.has(": &") => format!("&mut {grid}"),
        Role::Grid => grid.into(),
    });
    let parameters = "rooms: &[Vec<i32>], clock: &crate::dungeon_driver::Clock";
    format!("pub fn dungeon_call({parameters}) -> String {{ clock.show(&{call}) }}")
}

/// `Solution` is defined in this file, so an import of it from a larger project must go.
pub(super) fn changes(file: Piece) -> Vec<Change> {
    let imports = file.outer().filter(|it| it.is("use")).map(Piece::statement);
    let is_from_outside = |it: &Piece| {
        it.has("Solution ;") || it.matches_any(&["use super :: * ;", "use crate :: * ;"])
    };
    imports.filter(is_from_outside).map(|it| it.replace("")).collect()
}

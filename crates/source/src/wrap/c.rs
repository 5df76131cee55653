//! C and C++.

use super::{Wrapping, call, variable};
use crate::Folder;
use crate::Language::Cpp;
use crate::change::Change;
use crate::entry::{Entry, Role, parameter_name, returns};
use crate::outline::{Function, functions};
use crate::tokens::Tokens;
use crate::views::Piece;

/// Each `#include "path"`, with its path.
fn own_headers(file: Piece<'_>) -> impl Iterator<Item = (Piece<'_>, &str)> {
    let includes = file.tokens().filter_map(|it| it.matching("# include _"));
    includes.filter_map(|it| Some((it, it.last().text().strip_prefix('"')?.strip_suffix('"')?)))
}

/// A header that was not handed in mostly holds includes, which the driver supplies anyway.
pub(crate) fn absent_headers<'a>(file: Piece<'a>, folder: &dyn Folder) -> Vec<Piece<'a>> {
    own_headers(file).filter(|(_, path)| folder.read(path).is_none()).map(|(it, _)| it).collect()
}

pub(super) fn wrapping(file: Piece, entry: Option<&Entry>, folder: &dyn Folder) -> Wrapping {
    let mut companions = Vec::new();
    for (_, header) in own_headers(file) {
        // `util.h` may declare what `util.c` defines.
        let stem = header.rsplit_once('.').map_or(header, |(stem, _)| stem);
        let is_its_code = |name: &String| name.rsplit_once('.').is_some_and(|(it, _)| it == stem);
        companions.extend(folder.siblings().into_iter().filter(is_its_code));
    }
    let is_missing = |class: &&str| {
        let declares = |file: Piece| file.find_all(class).any(|it| it.before().is("class struct"));
        let mut headers = own_headers(file).filter_map(|(_, path)| folder.read(path));
        !declares(file) && !headers.any(|text| declares(Tokens::new(Cpp, &text).file()))
    };
    let missing_class = entry.and_then(|it| it.function.class()).filter(is_missing).map(Into::into);
    let closing = entry.map(closing).unwrap_or_default();
    Wrapping { missing_class, closing, companions, ..Wrapping::default() }
}

fn closing(entry: &Entry) -> String {
    let call = call(entry, "std::make_unique<CLASS>()->", |role, parameter| match role {
        Role::Grid => grid(entry, parameter),
        Role::Rows | Role::Cols => variable(role, parameter),
        Role::Lengths => "dungeon_widths".into(),
    });
    let call = if returns(&entry.function) {
        format!("dungeon_answer({call})")
    } else {
        format!("{call}; dungeon_say(\"other\", \"\")")
    };
    // The lengths are made first, since the clock starts as soon as the grid is.
    let has_lengths = entry.parameters.iter().any(|(role, _)| *role == Role::Lengths);
    let before = if has_lengths { "int *dungeon_widths = dungeon_lengths(); " } else { "" };
    let is_freed = |&(_, it): &(_, Piece)| it.file().has(&format!("free ( {}", parameter_name(it)));
    let after = if entry.parameters.iter().any(is_freed) { "" } else { "dungeon_take_back(); " };
    format!("void dungeon_call(void) {{ {before}{call}; {after}}}")
}

/// InterviewBit declares the class, and is given only its functions.
pub(super) fn declaration(file: Piece, class: &str) -> Option<Change> {
    let mut members = functions(file);
    members.retain(|it| it.class() == Some(class));
    let head = |it: &Function| {
        let words: Vec<_> = it.whole.until(it.body).tokens().map(Piece::text).collect();
        words.join(" ").replacen(&format!("{class} :: "), "", 1) + ";"
    };
    let heads: String = members.iter().map(head).collect();
    Some(members.first()?.whole.prepend(format!("class {class} {{ public: {heads} }}; ")))
}

/// The grid, laid out as the parameter wants it.
fn grid(entry: &Entry, parameter: Piece) -> String {
    let count = |word| parameter.find_all(word).count();
    let last_index = parameter.outer().filter(|it| it.is("[")).last();
    let width =
        last_index.filter(|_| count("[") == 2 || count("(") == 1).map(|it| it.inside().text());
    let is_a_parameter = |name| entry.parameters.iter().any(|&(_, it)| parameter_name(it) == name);
    match (width, count("*") + count("[")) {
        (Some(width), _) if is_a_parameter(width) => "dungeon_block(dungeon_cols)".into(),
        (Some(width), _) => {
            // With no sizes to go by, the function takes the array's own for the dungeon's.
            let room = if entry.parameters.len() > 1 { width } else { "0" };
            format!("(dungeon_room(*)[{width}])dungeon_block({room})")
        }
        (None, 1) => "(dungeon_room *)dungeon_block(dungeon_cols)".into(),
        (None, 0) if parameter.language() == Cpp => "dungeon_vectors()".into(),
        (None, _) => "dungeon_pointers()".into(),
    }
}

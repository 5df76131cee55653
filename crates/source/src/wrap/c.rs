//! C and C++.

use super::{Changes, Wrapping, arguments};
use crate::Language::Cpp;
use crate::entry::{Entry, Role, parameter_name, returns};
use crate::folder::Folder;
use crate::outline;
use crate::tokens::{Span, Tokens, blanked};

fn own_headers<'a>(tokens: &Tokens<'a>) -> Vec<(Span, &'a str)> {
    let includes = tokens.all().filter(|&it| tokens.matches(it, "# include"));
    let path =
        |it: usize| Some((it..it + 3, tokens.at(it + 2).strip_prefix('"')?.strip_suffix('"')?));
    includes.filter_map(path).collect()
}

/// A header that was not handed in mostly holds includes, which the driver supplies anyway.
pub(crate) fn without_absent_headers(tokens: &Tokens, folder: &dyn Folder) -> String {
    let absent = own_headers(tokens).into_iter().filter(|(_, path)| folder.read(path).is_none());
    blanked(tokens.text, absent.map(|(span, _)| tokens.bytes(span)))
}

pub(super) fn prepare(
    wrapping: &mut Wrapping,
    tokens: &Tokens,
    entry: Option<&Entry>,
    folder: &dyn Folder,
) {
    let headers = own_headers(tokens);
    for (_, header) in &headers {
        // `util.h` may declare what `util.c` defines.
        let stem = header.rsplit_once('.').map_or(*header, |(stem, _)| stem);
        let is_its_code = |name: &String| name.rsplit_once('.').is_some_and(|(it, _)| it == stem);
        wrapping.companions.extend(folder.siblings().into_iter().filter(is_its_code));
    }
    let Some(entry) = entry else { return };

    if let Some(class) = entry.function.class() {
        let declares = |text: &str| {
            ["class", "struct"].iter().any(|it| {
                let tokens = Tokens::new(Cpp, text);
                tokens.has(tokens.all(), &format!("{it} {class}"))
            })
        };
        let mut texts = headers.iter().filter_map(|(_, path)| folder.read(path));
        if !declares(tokens.text) && !texts.any(|text| declares(&text)) {
            wrapping.undeclared_class = Some(class.into());
        }
    }

    let path: Vec<_> = entry.function.owners.iter().map(|owner| owner.name).collect();
    let owner = match path.join("::") {
        path if entry.is_method => format!("std::make_unique<{path}>()->"),
        path if path.is_empty() => path,
        path => path + "::",
    };
    let arguments = arguments(entry, |role, span| match role {
        Role::Grid => grid(tokens, entry, span),
        Role::Rows => "dungeon_rows".into(),
        Role::Cols => "dungeon_cols".into(),
        Role::Lengths => "dungeon_widths".into(),
    });
    let call = format!("{owner}{}({arguments})", entry.function.name);
    let call = if returns(tokens, &entry.function) {
        format!("dungeon_answer({call})")
    } else {
        format!("{call}; dungeon_say(\"other\", \"\")")
    };
    // The lengths are made first, since the clock starts as soon as the grid is.
    let has_lengths = entry.parameters.iter().any(|(role, _)| *role == Role::Lengths);
    let before = if has_lengths { "int *dungeon_widths = dungeon_lengths(); " } else { "" };
    let is_freed = |(_, span): &(Role, Span)| {
        tokens.has(tokens.all(), &format!("free ( {}", parameter_name(tokens, span)))
    };
    let after = if entry.parameters.iter().any(is_freed) { "" } else { "dungeon_take_back(); " };
    wrapping.closing = format!("void dungeon_call(void) {{ {before}{call}; {after}}}");
}

/// InterviewBit declares the class, and is given only its functions.
pub(super) fn declaration(tokens: &Tokens, class: &str) -> Changes {
    let mut members = outline::functions(tokens);
    members.retain(|it| it.class() == Some(class));
    let head = |it: &outline::Function| {
        let words: Vec<_> = (it.whole.start..it.body.start).map(|it| tokens.at(it)).collect();
        words.join(" ").replacen(&format!("{class} :: "), "", 1) + ";"
    };
    let text =
        format!("class {class} {{ public: {} }}; ", members.iter().map(head).collect::<String>());
    let place = members.first().map(|first| tokens.bytes(first.whole.start..first.whole.start));
    place.map(|place| (place, text)).into_iter().collect()
}

/// The grid, laid out as the parameter wants it.
fn grid(tokens: &Tokens, entry: &Entry, parameter: &Span) -> String {
    let count = |word| parameter.clone().filter(|&it| tokens.at(it) == word).count();
    let last_index = tokens.outer(parameter.clone()).filter(|&it| tokens.at(it) == "[").last();
    let width = last_index
        .filter(|_| count("[") == 2 || count("(") == 1)
        .map(|it| tokens.slice(tokens.inside(it)));
    let is_a_parameter =
        |width| entry.parameters.iter().any(|(_, it)| parameter_name(tokens, it) == width);
    let has_size = entry.parameters.len() > 1;
    match (width, count("*") + count("[")) {
        (Some(width), _) if is_a_parameter(width) => "dungeon_block(dungeon_cols)".into(),
        // With no sizes to go by, the function takes the array's own for the dungeon's.
        (Some(width), _) => {
            format!(
                "(dungeon_room(*)[{width}])dungeon_block({})",
                if has_size { width } else { "0" }
            )
        }
        (None, 1) => "(dungeon_room *)dungeon_block(dungeon_cols)".into(),
        (None, 0) if tokens.language == Cpp => "dungeon_vectors()".into(),
        (None, _) => "dungeon_pointers()".into(),
    }
}

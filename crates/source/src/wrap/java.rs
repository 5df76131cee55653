//! Java.

use super::{Changes, Wrapping, replace};
use crate::entry::{Entry, Role};
use crate::folder::Folder;
use crate::outline::{self, Function};
use crate::tokens::{Tokens, among};

const SUPPLIED: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; \
    import java.io.*; import java.math.*; import javafx.util.*; ";

pub(super) fn prepare(
    wrapping: &mut Wrapping,
    tokens: &Tokens,
    entry: Option<&Entry>,
    folder: &dyn Folder,
) {
    let is_type = |it: usize| among(tokens.at(it), "class interface enum record");
    let mut top_level = tokens.outer(tokens.all()).skip_while(|&it| tokens.at(it) != "public");
    if let Some(keyword) = top_level.find(|&it| is_type(it)).filter(|it| tokens.is_name(it + 1)) {
        wrapping.stem = tokens.at(keyword + 1).into();
    }
    let is_foreign = |file: &String| {
        let class = file.trim_end_matches(".java");
        let mut mentions = tokens.all().filter(|&it| tokens.at(it) == class).peekable();
        mentions.peek().is_some() && !mentions.any(|it| is_type(it.wrapping_sub(1)))
    };
    wrapping.companions = folder.siblings().into_iter().filter(is_foreign).collect();

    let package = package(tokens).map(|end| format!("{}.", tokens.slice(1..end - 1)));
    let class = |function: &Function| {
        let owners: Vec<_> = function.owners.iter().map(|owner| owner.name).collect();
        if owners.is_empty() { "Solution".into() } else { owners.join("$") }
    };
    let functions = outline::functions(tokens);
    let main = functions.iter().find(|function| function.name == "main");
    let Some(function) = entry.map(|entry| &entry.function).or(main) else { return };
    if function.owners.is_empty() {
        // Methods that were pasted alone, or Java 25's file with no class, are put in one.
        wrapping.lacks_a_class = true;
        wrapping.stem = "Solution".into();
        let needs_a_main = entry.is_none() && function.parameters.is_empty();
        let main =
            "public static void main(String[] words) throws Throwable { new Solution().main(); } ";
        wrapping.closing = format!("{}}}", if needs_a_main { main } else { "" });
    }
    wrapping.arguments = vec![package.unwrap_or_default() + &class(function), function.name.into()];
    let roles = entry.iter().flat_map(|entry| &entry.parameters).map(|(role, _)| match role {
        Role::Grid => "grid".into(),
        Role::Rows => "rows".into(),
        Role::Cols | Role::Lengths => "cols".into(),
    });
    wrapping.arguments.extend(roles);
}

fn package(tokens: &Tokens) -> Option<usize> {
    (tokens.at(0) == "package").then(|| tokens.statement_end(0))
}

/// The judge's imports go after the package. Each draft is a package of its own.
pub(super) fn changes(tokens: &Tokens, draft: Option<usize>, lacks_a_class: bool) -> Changes {
    let own = 0..package(tokens).unwrap_or(0);
    let package = draft.map_or(tokens.slice(own.clone()).into(), |it| {
        format!("package draft{it}; import static dungeon.Driver.*;")
    });
    let mut changes = vec![(0..0, package.replace('\n', " ") + SUPPLIED)];
    changes.push(replace(tokens, own.clone(), ""));
    if lacks_a_class {
        let last_import = tokens.all().rfind(|&it| tokens.at(it) == "import");
        let first = last_import.map_or(own.end, |it| tokens.statement_end(it));
        changes.push((tokens.bytes(first..first), "class Solution { ".into()));
    }
    changes
}

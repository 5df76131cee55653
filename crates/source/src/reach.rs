//! Whether code could reach outside its own process, to files, programs or the network.
//!
//! An edit can wake code that its author had switched off. So where a solution cannot be confined,
//! it is edited only if all that it imports and calls is its own, or is listed in `reach/`. A method needs
//! no listing, since its object came from something that is. This guards against accidents: code
//! that means harm has no need of an edit.

use std::collections::HashSet;

use crate::Language::{self, C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use crate::tokens::{Kind, Tokens, words};
use crate::views::Piece;
use crate::{mentions, outline};

/// These are partly harmless, so each of their members must be listed too.
const MIXED: &str = "sys process System";

/// What may be imported or called. And what is at hand with no import, and may not even be named,
/// since it could be called by another name.
fn lists(language: Language) -> [HashSet<&'static str>; 2] {
    let text = match language {
        Python => include_str!("../reach/python.txt"),
        C | Cpp => include_str!("../reach/c.txt"),
        Java => include_str!("../reach/java.txt"),
        JavaScript | TypeScript => include_str!("../reach/node.txt"),
        Go => include_str!("../reach/go.txt"),
        Rust => include_str!("../reach/rust.txt"),
    };
    let (harmless, ways_out) = text.split_once("Ways out:").expect("each file has both lists");
    [harmless.trim_start_matches("Harmless:"), ways_out]
        .map(|list| list.split_whitespace().collect())
}

/// The first name that is not known to be harmless, if there is one, in a solution and in its
/// helpers. Each of those is given as its path and its text.
pub fn way_out<'a>(
    language: Language,
    solution: &'a str,
    helpers: &[(&'a str, &'a str)],
) -> Option<&'a str> {
    let texts = [solution].into_iter().chain(helpers.iter().map(|(_, text)| *text));
    let all: Vec<_> = texts.clone().map(|text| Tokens::new(language, text)).collect();
    let own_files: HashSet<_> = helpers.iter().flat_map(|(path, _)| words(path)).collect();
    let own: HashSet<_> = all.iter().map(Tokens::file).flat_map(declared).collect();
    let [harmless, ways_out] = lists(language);
    all.iter().map(Tokens::file).zip(texts).find_map(|(file, text)| {
        let mut imported = mentions::imports(file).flat_map(|it| imported(it, &own_files));
        let mut used = file.tokens().filter(|&it| must_be_listed(it, &own)).map(Piece::text);
        let is_unknown = |name: &&str| !harmless.contains(name);
        let named = file.running_words().find(|it| ways_out.contains(it));
        let name = imported.find(is_unknown).or(named).or(used.find(is_unknown))?;
        // The name is taken from the text, which outlives its tokens.
        text.matches(name).next()
    })
}

/// The words that say what this line takes from elsewhere, without the names that the author gives it.
fn imported<'a>(line: Piece<'a>, own_files: &HashSet<&str>) -> Vec<&'a str> {
    let (language, keyword, next) = (line.language(), line.first(), line.nth(1));
    let what = match keyword.text() {
        "require" | "import" if next.is("(") => next.inside(),
        "require" | "mod" => return Vec::new(),
        // Python's `from` has it all.
        "import" if language == Python && line.margin().contains("from ") => return Vec::new(),
        "use" => next.through(keyword.statement()),
        _ => next.through(line),
    };
    let is_by_path = language.runs_on_node() || language == Go;
    let says_what = |it: &Piece| match it.kind() {
        Kind::Text => true,
        _ => !is_by_path && it.is_name() && !it.is("crate super") && !it.before().is("as"),
    };
    let named: Vec<_> = what.tokens().filter(says_what).flat_map(|it| words(it.text())).collect();
    // What is taken from one of its own files is looked at there.
    let takes_own = (!keyword.is("import") || language == Java)
        && named.first().is_some_and(|it| own_files.contains(it));
    named.into_iter().filter(|it| !takes_own && !own_files.contains(it)).collect()
}

/// Whether it is a call or a class that is not the author's, or a member of something mixed.
fn must_be_listed(name: Piece, own: &HashSet<&str>) -> bool {
    if name.before().is(".") && name.before().before().is(MIXED) {
        return true;
    }
    if name.is("require") && name.language().runs_on_node() {
        // What it loads is known only if that is written out.
        return !name.matches("require . main") && name.nth(2).kind() != Kind::Text;
    }
    let mut after_types = name.after().rest_of_file().tokens().filter(|it| !it.is_in_type());
    let is_called =
        name.is_name() && !name.is_in_type() && after_types.next().is_some_and(|it| it.is("("));
    let is_java_class = name.language() == Java && name.text().starts_with(char::is_uppercase);
    (is_java_class || is_called && !name.before().is(". -> ?.")) && !own.contains(name.text())
}

/// The names that the author declares: functions, types, macros, variables and parameters.
fn declared(file: Piece<'_>) -> Vec<&str> {
    let type_comes_first = matches!(file.language(), C | Cpp | Java);
    let ends_a_type = |it: Piece| match it.kind() {
        Kind::Name => !it.is("return new else do case throw throws extends implements"),
        // As in `vector<int> above(n), below(n);`.
        _ if it.is(",") => it.parent().is_none_or(|open| open.is("{")),
        _ => it.is_in_type() || it.is("]"),
    };
    let is_declared = |it: &Piece| {
        it.before().is("def class struct enum type fn func function var let const as")
            || it.after().is("= :=") && !it.before().is(".")
            || type_comes_first && ends_a_type(it.before())
    };
    let functions = outline::functions(file);
    // A parameter may be a function. Its type is no name of the author's.
    let parameters = functions.iter().filter(|_| !type_comes_first).map(|it| it.parameters);
    let names = file.names().filter(is_declared).chain(parameters.flat_map(Piece::names));
    names.map(Piece::text).chain(functions.iter().map(|it| it.name)).collect()
}

#[cfg(test)]
#[path = "../tests/unit/reach.rs"]
mod tests;

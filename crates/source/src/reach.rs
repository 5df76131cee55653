//! Whether code could reach outside its own process, to files, programs or the network.
//!
//! An edit can wake code that its author had switched off. So where a solution cannot be confined,
//! it is edited only if all that it imports and calls is its own, or is listed in `reach/`. A method needs
//! no listing, since its object came from something that is. This guards against accidents: code
//! that means harm has no need of an edit.

use std::collections::HashSet;

use crate::Language::{self, C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use crate::lexer::Kind;
use crate::tokens::{Tokens, among, words};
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
    let all: Vec<_> = texts.map(|text| Tokens::new(language, text)).collect();
    let own_files: HashSet<_> = helpers.iter().flat_map(|(path, _)| words(path)).collect();
    let own: HashSet<_> = all.iter().flat_map(declared).collect();
    let [harmless, ways_out] = lists(language);
    all.iter().find_map(|tokens| {
        let import = imported(tokens, &own_files).into_iter().find(|it| !harmless.contains(it));
        let named = tokens.all().flat_map(|it| tokens.code_in(it)).find(|it| ways_out.contains(it));
        let uses = tokens.all().filter(|&it| must_be_listed(tokens, it, &own));
        import.or(named).or(uses.map(|it| tokens.at(it)).find(|it| !harmless.contains(it)))
    })
}

/// The words that say what is imported from elsewhere, without the names that the author gives it.
fn imported<'a>(tokens: &Tokens<'a>, own_files: &HashSet<&str>) -> Vec<&'a str> {
    let mut found = Vec::new();
    for line in mentions::imports(tokens) {
        let what = match tokens.at(line.start) {
            "require" | "import" if tokens.at(line.start + 1) == "(" => {
                tokens.inside(line.start + 1)
            }
            "require" | "mod" => continue,
            // Python's `from` has it all.
            "import"
                if tokens.language == Python && tokens.margin(line.start).contains("from ") =>
            {
                continue;
            }
            "use" => line.start + 1..tokens.statement_end(line.start),
            _ => line.start + 1..line.end,
        };
        let is_by_path = tokens.language.runs_on_node() || tokens.language == Go;
        let says_what = |&it: &usize| match tokens.kind(it) {
            Kind::Text => true,
            _ if is_by_path || tokens.before(it) == "as" => false,
            _ => tokens.is_name(it) && !among(tokens.at(it), "crate super"),
        };
        let named: Vec<_> = what.filter(says_what).flat_map(|it| words(tokens.at(it))).collect();
        // What is taken from one of its own files is looked at there.
        let takes_own = tokens.at(line.start) != "import" || tokens.language == Java;
        if !(takes_own && named.first().is_some_and(|it| own_files.contains(it))) {
            found.extend(named.into_iter().filter(|it| !own_files.contains(it)));
        }
    }
    found
}

/// Whether it is a call or a class that is not the author's, or a member of something mixed.
fn must_be_listed(tokens: &Tokens, index: usize, own: &HashSet<&str>) -> bool {
    let (name, is_member) = (tokens.at(index), among(tokens.before(index), ". -> ?."));
    if tokens.before(index) == "." && among(tokens.at(index.wrapping_sub(2)), MIXED) {
        return true;
    }
    let mut after_types = (index + 1..tokens.len()).filter(|&it| !tokens.in_type(it));
    let is_called = tokens.is_name(index)
        && !tokens.in_type(index)
        && after_types.next().is_some_and(|it| tokens.at(it) == "(");
    if name == "require" && tokens.language.runs_on_node() {
        // What it loads is known only if that is written out.
        return !tokens.matches(index, "require . main") && tokens.kind(index + 2) != Kind::Text;
    }
    let is_java_class = tokens.language == Java && name.starts_with(char::is_uppercase);
    (is_java_class || is_called && !is_member) && !own.contains(name)
}

/// The names that the author declares: functions, types, macros, variables and parameters.
fn declared<'a>(tokens: &Tokens<'a>) -> Vec<&'a str> {
    let type_comes_first = tokens.language.is_c_or_cpp() || tokens.language == Java;
    let ends_a_type = |it: usize| match tokens.kind(it) {
        Kind::Name => {
            !among(tokens.at(it), "return new else do case throw throws extends implements")
        }
        // As in `vector<int> above(n), below(n);`.
        _ if tokens.at(it) == "," => tokens.parent(it).is_none_or(|open| tokens.at(open) == "{"),
        _ => tokens.in_type(it) || tokens.at(it) == "]",
    };
    let is_declared = |&it: &usize| {
        among(tokens.before(it), "def class struct enum type fn func function var let const as")
            || among(tokens.at(it + 1), "= :=") && tokens.before(it) != "."
            || type_comes_first && ends_a_type(it.wrapping_sub(1))
    };
    let functions = outline::functions(tokens);
    // A parameter may be a function. Its type is no name of the author's.
    let parameters =
        functions.iter().filter(|_| !type_comes_first).flat_map(|it| it.parameters.clone());
    let names = tokens.all().filter(is_declared).chain(parameters).filter(|&it| tokens.is_name(it));
    names.map(|it| tokens.at(it)).chain(functions.iter().map(|it| it.name)).collect()
}

#[cfg(test)]
#[path = "../tests/unit/reach.rs"]
mod tests;

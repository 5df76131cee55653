//! Making code fit its driver, without moving a line.
//!
//! Every language gets a function `dungeon_call` after the last line, which calls the entry. Java's
//! driver is told the entry's name instead, because only reflection reaches a private one.

mod c;
mod go;
mod java;
mod node;
mod python;
mod rust;
mod ticks;
mod watch;

pub(crate) use c::absent_headers;
pub(crate) use ticks::with_ticks;
pub(crate) use watch::with_watching;

use crate::Folder;
use crate::Language::{C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use crate::change::changed;
use crate::entry::{Entry, Role};
use crate::views::Piece;

/// What is worked out once, and holds for every edit of the code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wrapping {
    /// The name that the file must have, without its ending.
    pub(crate) stem: Option<String>,
    /// A class that the code belongs to, and does not declare.
    missing_class: Option<String>,
    /// Goes after the last line.
    closing: String,
    pub(crate) arguments: Vec<String>,
    pub(crate) companions: Vec<String>,
    is_python_2: bool,
}

impl Wrapping {
    /// For the entry's part of the original file, or with no entry for all of it.
    pub(crate) fn new(original: Piece, entry: Option<&Entry>, folder: &dyn Folder) -> Self {
        let file = entry.map_or(original, |it| it.function.whole.file());
        match file.language() {
            Python => python::wrapping(original, entry),
            C | Cpp => c::wrapping(file, entry, folder),
            Java => java::wrapping(file, entry, folder),
            JavaScript | TypeScript => node::wrapping(entry),
            Go => go::wrapping(file, entry, folder),
            Rust => rust::wrapping(file, entry, folder),
        }
    }

    pub(crate) fn note(&self) -> Option<String> {
        self.is_python_2.then(|| python::NOTE.into())
    }

    /// The code as it is built. A draft has a number.
    pub(crate) fn around(&self, file: Piece, is_program: bool, draft: Option<usize>) -> String {
        let class = self.missing_class.as_deref();
        let mut changes = match file.language() {
            Python if self.is_python_2 => python::changes(file),
            Python => Vec::new(),
            C | Cpp => class.and_then(|it| c::declaration(file, it)).into_iter().collect(),
            Java => java::changes(file, draft, class),
            JavaScript | TypeScript => file.tokens().filter_map(node::change).collect(),
            Go => go::changes(file),
            Rust => rust::changes(file),
        };
        if !is_program && matches!(file.language(), C | Cpp | Go | Rust) {
            // The author's `main` gives way to the driver's.
            let mains = file.find_all("main (").filter(|it| it.parent().is_none());
            changes.extend(mains.map(|it| it.replace("mAin")));
        }
        format!("{}\n{}\n", changed(file.tokens.text, changes), self.closing)
    }
}

/// The call of the entry. `object` makes an object of its `CLASS`, if one is needed.
fn call(entry: &Entry, object: &str, argument: impl Fn(Role, Piece) -> String) -> String {
    let language = entry.function.whole.language();
    let separator = if matches!(language, C | Cpp | Rust) { "::" } else { "." };
    let owner = match entry.function.path().join(separator) {
        path if path.is_empty() => path,
        path if entry.is_method || language == Python => object.replace("CLASS", &path),
        path => path + separator,
    };
    let arguments: Vec<_> = entry.parameters.iter().map(|&(role, it)| argument(role, it)).collect();
    format!("{owner}{}({})", entry.function.name, arguments.join(", "))
}

/// What a driver calls the value for this role.
fn name(role: Role) -> &'static str {
    match role {
        Role::Grid => "grid",
        Role::Rows => "rows",
        Role::Cols | Role::Lengths => "cols",
    }
}

fn variable(role: Role, _: Piece) -> String {
    format!("dungeon_{}", name(role))
}

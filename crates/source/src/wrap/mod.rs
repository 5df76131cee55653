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

use std::ops::Range;

pub(crate) use c::without_absent_headers;
pub(crate) use ticks::with_ticks;
pub(crate) use watch::with_watching;

use crate::Language::{self, C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use crate::entry::{Entry, Role};
use crate::folder::Folder;
use crate::tokens::{Span, Tokens, rewrite};

type Changes = Vec<(Range<usize>, String)>;

/// What is worked out once, and holds for every edit of the code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Wrapping {
    pub(crate) stem: String,
    undeclared_class: Option<String>,
    /// Goes after the last line.
    closing: String,
    pub(crate) arguments: Vec<String>,
    pub(crate) companions: Vec<String>,
    is_python_2: bool,
    lacks_a_class: bool,
}

impl Wrapping {
    pub(crate) fn new(
        tokens: &Tokens,
        entry: Option<&Entry>,
        original: &str,
        folder: &dyn Folder,
    ) -> Self {
        let mut it = Self { stem: "Solution".into(), ..Self::default() };
        match tokens.language {
            Python => python::prepare(&mut it, entry, original),
            C | Cpp => c::prepare(&mut it, tokens, entry, folder),
            Java => java::prepare(&mut it, tokens, entry, folder),
            JavaScript | TypeScript => node::prepare(&mut it, entry),
            Go => go::prepare(&mut it, tokens, entry, folder),
            Rust => rust::prepare(&mut it, tokens, entry, folder),
        }
        it
    }

    pub(crate) fn note(&self) -> Option<String> {
        self.is_python_2.then(|| python::NOTE.into())
    }

    /// The code as it is built. A draft has a number.
    pub(crate) fn around(
        &self,
        language: Language,
        code: &str,
        is_program: bool,
        draft: Option<usize>,
    ) -> String {
        let tokens = &Tokens::new(language, code);
        let mut changes = match language {
            Python if self.is_python_2 => python::changes(tokens),
            Python => Changes::new(),
            C | Cpp | Go | Rust if is_program => Changes::new(),
            C | Cpp | Go | Rust => own_main(tokens),
            Java => java::changes(tokens, draft, self.lacks_a_class),
            JavaScript | TypeScript => node::changes(tokens),
        };
        match language {
            Go => changes.extend(go::changes(tokens)),
            Rust => changes.extend(rust::changes(tokens)),
            _ => {}
        }
        changes.extend(self.undeclared_class.iter().flat_map(|it| c::declaration(tokens, it)));
        format!("{}\n{}\n", rewrite(code, &changes), self.closing)
    }
}

/// The author's `main` gives way to the driver's.
fn own_main(tokens: &Tokens) -> Changes {
    let mains =
        tokens.all().filter(|&it| tokens.matches(it, "main (") && tokens.parent(it).is_none());
    mains.map(|it| replace(tokens, it..it + 1, "mAin")).collect()
}

fn replace(tokens: &Tokens, span: Span, new: impl Into<String>) -> (Range<usize>, String) {
    let breaks = "\n".repeat(tokens.slice(span.clone()).matches('\n').count());
    (tokens.bytes(span), new.into() + &breaks)
}

/// The arguments of the call, given what each role is called.
fn arguments(entry: &Entry, name: impl Fn(Role, &Span) -> String) -> String {
    let all: Vec<_> = entry.parameters.iter().map(|(role, span)| name(*role, span)).collect();
    all.join(", ")
}

fn plain_name(role: Role, _: &Span) -> String {
    match role {
        Role::Grid => "dungeon_grid",
        Role::Rows => "dungeon_rows",
        Role::Cols | Role::Lengths => "dungeon_cols",
    }
    .into()
}

//! The names by which code may refer to other files.

use std::collections::HashSet;
use std::path::Path;

use crate::Language::{self, Java};
use crate::lexer::Kind;
use crate::tokens::{Span, Tokens, among};

/// Names of files and folders, as far as they can be seen without running the code.
#[derive(Clone, Debug, Default)]
pub struct Mentions {
    imported: HashSet<String>,
    quoted: HashSet<String>,
    /// How many folders above its own it looks for code.
    pub climb: usize,
}

/// Each line that imports something, from its keyword on.
pub(crate) fn imports<'t>(tokens: &'t Tokens) -> impl Iterator<Item = Span> + 't {
    let is_import = |&it: &usize| match tokens.at(it) {
        "import" => true,
        "require" => tokens.language.runs_on_node(),
        "from" => tokens.starts_line(it) || tokens.kind(it + 1) == Kind::Text,
        "include" => tokens.before(it) == "#",
        word => among(word, "mod use") && tokens.language == Language::Rust,
    };
    tokens.all().filter(is_import).map(|start| start..tokens.line_end(start))
}

/// The folders and the file in a quoted path.
fn parts(quoted: &str) -> impl Iterator<Item = &str> {
    quoted.trim_matches(['"', '\'', '`']).split(['/', '\\'])
}

fn stem(name: &str) -> &str {
    Path::new(name).file_stem().and_then(|it| it.to_str()).unwrap_or(name)
}

impl Mentions {
    pub fn add(&mut self, language: Language, text: &str) {
        let tokens = &Tokens::new(language, text);
        for index in imports(tokens).flatten() {
            // `util.h` goes with `util.c`, and TypeScript calls `util.ts` by the name `util.js`.
            self.imported.extend(parts(tokens.at(index)).map(|part| stem(part).to_owned()));
            self.imported.extend(parts(tokens.at(index)).map(String::from));
        }
        for index in tokens.all().filter(|&it| tokens.kind(it) == Kind::Text) {
            self.quoted.extend(parts(tokens.at(index)).map(String::from));
            self.climb = self.climb.max(parts(tokens.at(index)).filter(|it| *it == "..").count());
        }
        if language == Java && tokens.at(0) == "package" {
            let folders = (1..tokens.statement_end(0)).filter(|&it| tokens.kind(it) == Kind::Name);
            self.climb = self.climb.max(folders.count());
        }
    }

    /// Whether an import names this file or folder, with or without its ending.
    pub fn imports(&self, name: &str) -> bool {
        self.imported.contains(name) || self.imported.contains(stem(name))
    }

    /// Whether a string does.
    pub fn quotes(&self, name: &str) -> bool {
        self.quoted.contains(name) || self.quoted.contains(stem(name))
    }
}

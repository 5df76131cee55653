//! The names by which code may refer to other files.

use std::collections::HashSet;
use std::path::Path;

use crate::Language::{self, Java};
use crate::tokens::{Kind, Tokens};
use crate::views::Piece;

/// Names of files and folders, as far as they can be seen without running the code.
#[derive(Clone, Debug, Default)]
pub struct Mentions {
    imported: HashSet<String>,
    quoted: HashSet<String>,
    /// How many folders above its own it looks for code.
    pub climb: usize,
}

/// Each line that imports something, from its keyword on.
pub(crate) fn imports(file: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    let is_import = |it: &Piece| match it.text() {
        "import" => true,
        "require" => it.language().runs_on_node(),
        "from" => it.starts_line() || it.after().kind() == Kind::Text,
        "include" => it.before().is("#"),
        _ => it.is("mod use") && it.language() == Language::Rust,
    };
    file.tokens().filter(is_import).map(Piece::rest_of_line)
}

/// The folders and the file in a quoted path.
fn parts(quoted: Piece<'_>) -> impl Iterator<Item = &str> {
    quoted.text().trim_matches(['"', '\'', '`']).split(['/', '\\'])
}

fn stem(name: &str) -> &str {
    Path::new(name).file_stem().and_then(|it| it.to_str()).unwrap_or(name)
}

impl Mentions {
    pub fn add(&mut self, language: Language, text: &str) {
        let tokens = Tokens::new(language, text);
        let file = tokens.file();
        for part in imports(file).flat_map(Piece::tokens).flat_map(parts) {
            // `util.h` goes with `util.c`, and TypeScript calls `util.ts` by the name `util.js`.
            self.imported.extend([part, stem(part)].map(String::from));
        }
        for quoted in file.tokens().filter(|it| it.kind() == Kind::Text) {
            self.quoted.extend(parts(quoted).map(String::from));
            self.climb = self.climb.max(parts(quoted).filter(|it| *it == "..").count());
        }
        if language == Java && file.matches("package") {
            let folders = file.statement().tokens().skip(1).filter(|it| it.kind() == Kind::Name);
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

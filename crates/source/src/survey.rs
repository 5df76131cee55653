//! A first look at a file, to tell a solution from the files that were handed in with it.

use std::path::Path;

use dungeon_problems::Problem;

use crate::entry::Goal;
use crate::tokens::{self, Tokens, among};
use crate::views::Piece;
use crate::{Folder, Form, Language, entry, mentions};

/// How much a file looks like a solution. The greater, the more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// It has code, but nothing that could be given a dungeon.
    Other,
    /// It has no code, or its brackets do not match. It may be an attempt that failed.
    Unfinished,
    /// It has a function that could take a dungeon, or it reads standard input.
    Runnable,
    /// It defines a function with the problem's usual name.
    Named,
}

/// What a file seems to be, and which other files it uses.
#[derive(Clone, Debug)]
pub struct Survey {
    pub standing: Standing,
    /// Whether it chooses between values anywhere. No solution can do without that.
    pub chooses: bool,
    /// The files beside it that it seems to need, though it does not import them.
    pub companions: Vec<String>,
    language: Language,
    /// The words of each line that imports something.
    imports: Vec<Vec<String>>,
}

fn words(text: &str) -> Vec<String> {
    tokens::words(text).map(String::from).collect()
}

impl Survey {
    /// Reads the code, and runs none of it.
    pub fn new(problem: Problem, language: Language, text: &str, folder: &dyn Folder) -> Self {
        let form = Form::for_problem(problem, language, text, folder).swap_remove(0);
        let tokens = Tokens::new(language, &form.original);
        let file = tokens.file();
        let entry = entry::find(file, Goal { problem, line: None });
        // A syntax error may hide the function, but not its name.
        let defines =
            |it: Piece| entry::is_known(it.text()) && it.before().is("def fn func function int");
        let standing = if entry.is_some_and(|it| it.has_known_name) || file.tokens().any(defines) {
            Standing::Named
        } else if form.can_start() {
            Standing::Runnable
        } else if file.is_empty() || !tokens.is_balanced {
            Standing::Unfinished
        } else {
            Standing::Other
        };
        // Without the keyword, `from lib import grid` names `lib/grid.py`.
        let words_of = |line: Piece| words(&line.text().replace(" import ", " "));
        let imports = mentions::imports(file).map(words_of).collect();
        let chooses = file.tokens().map(|it| it.text().to_lowercase()).any(|word| {
            among(&word, "if ? heappush") || word.starts_with("min") || word.starts_with("max")
        });
        Self { standing, chooses, companions: form.companions().to_vec(), language, imports }
    }

    /// Whether it seems to use the file at this path, which is relative to its own folder.
    pub fn uses(&self, path: &Path) -> bool {
        let mut names = words(&path.with_extension("").to_string_lossy());
        names.retain(|name| !among(name, "__init__ index"));
        let is_imported =
            |line: &Vec<_>| !names.is_empty() && line.windows(names.len()).any(|it| it == names);
        self.companions.iter().any(|name| Path::new(name) == path)
            || Language::of(path) == Some(self.language) && self.imports.iter().any(is_imported)
    }
}

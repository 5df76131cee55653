//! A first look at a file, to tell a solution from the files that were handed in with it.

use std::path::Path;

use dungeon_problems::Problem;

use crate::tokens::{Tokens, among};
use crate::{Folder, Form, Language, entry, outline};

/// How much a file looks like a solution. The greater, the more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Survey {
    /// How much it looks like a solution.
    pub standing: Standing,
    language: Language,
    companions: Vec<String>,
    /// The words of each line that imports something.
    imports: Vec<Vec<String>>,
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|it: char| !it.is_alphanumeric() && it != '_');
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

impl Survey {
    /// Reads the code, and runs none of it.
    pub fn new(problem: Problem, language: Language, text: &str, folder: &dyn Folder) -> Self {
        let form = Form::for_problem(problem, language, text, folder).swap_remove(0);
        let tokens = &Tokens::new(language, &form.original);
        let entry = entry::find(tokens, &outline::functions(tokens), problem);
        // A syntax error may hide the function, but not its name.
        let defines = |it| {
            entry::is_known(tokens.at(it)) && among(tokens.before(it), "def fn func function int")
        };
        let standing = if entry.is_some_and(|it| it.has_known_name) || tokens.all().any(defines) {
            Standing::Named
        } else if form.can_start() {
            Standing::Runnable
        } else if tokens.len() == 0 || !tokens.is_balanced {
            Standing::Unfinished
        } else {
            Standing::Other
        };
        let starts = tokens.all().filter(|&it| among(tokens.at(it), "import from require include"));
        // Without the keyword, `from lib import grid` names `lib/grid.py`.
        let line = |start| tokens.slice(start..tokens.line_end(start)).replace(" import ", " ");
        let imports = starts.map(|start| words(&line(start))).collect();
        Self { standing, language, companions: form.companions().to_vec(), imports }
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

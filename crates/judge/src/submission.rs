//! A solution, and the files that belong to it. Nothing else of the user's is ever built or run.

use std::path::{Path, PathBuf};

use dungeon_diagnosis::Trial;
use dungeon_game::io::{decode, printable};
use dungeon_source::Survey;

use crate::JudgeError;
use crate::document::Document;
use crate::files::Files;
use crate::folder::{Beside, is_source};
use crate::gather::{Found, MOST_BYTES, MOST_FILES, Search};

/// A solution's text and its own files, as they were when it was read.
#[derive(Clone, Debug)]
pub struct Submission {
    /// The file, as the user named it.
    pub(crate) name: String,
    pub(crate) document: Document,
    /// What it may have been written to go with. The first with which it builds is taken.
    pub(crate) choices: Vec<Files>,
    pub(crate) is_among_others: bool,
    /// The folder that it came from, or that of its class. No process may read there.
    pub(crate) origin: PathBuf,
    /// Where Node.js would have looked for its packages.
    pub(crate) packages: Vec<PathBuf>,
    /// What it names but was not given, for its author to know if it fails.
    pub(crate) notes: Vec<String>,
}

impl Submission {
    /// A file among its author's own.
    pub fn of(file: &Path, trial: &Trial) -> Result<Self, JudgeError> {
        let folder = file.parent().filter(|it| *it != "").unwrap_or(Path::new("."));
        let unreadable = |cause| JudgeError::Unreadable { path: file.into(), cause };
        let entry =
            &folder.canonicalize().map_err(unreadable)?.join(file.file_name().unwrap_or_default());
        let document = &Document::read(entry, file, trial.problem, trial.function)?;
        let search =
            Search { entry, document, class: None, is_shared: false, is_foreign: &|_| false };
        let Document { language, text, .. } = document;
        let survey = Survey::new(trial.problem, *language, text, &Beside::all(entry));
        Ok(Self::found_by(search, file, &survey.companions))
    }

    pub(crate) fn found_by(search: Search, name: &Path, companions: &[String]) -> Self {
        let Search { entry, document, class, is_shared, is_foreign } = search;
        let found = search.run(companions);

        // A neighbour's `Pair.java` or `queue.py` can take the place of the standard one. So among
        // others it first goes without what it does not import, and at home it may go without code.
        let files = |found: &Found| Files::new(entry, &found.contents);
        let mut choices = if is_shared {
            vec![files(&search.run(&[])), files(&found)]
        } else {
            let is_foreign = &|path: &Path| search.is_code(path) || is_foreign(path);
            vec![files(&found), files(&Search { is_foreign, ..search }.run(&[]))]
        };
        choices.dedup();

        let origin = class.map_or(entry.parent().unwrap_or(entry), |(root, _)| root);
        let home = if entry.starts_with(origin) { entry } else { origin };
        let packages = home.ancestors().map(|folder| folder.join("node_modules"));
        let is_installed = |it: &PathBuf| it.is_dir() && !(class.is_some() && it.is_symlink());
        Self {
            name: printable(&name.to_string_lossy()),
            document: document.clone(),
            choices,
            is_among_others: is_shared,
            origin: origin.into(),
            packages: packages.filter(is_installed).collect(),
            notes: notes(&found),
        }
    }

    /// The first thing that it imports or calls with which it might reach outside its process.
    pub(crate) fn way_out(&self, files: &Files) -> Option<String> {
        let Document { language, ref text, .. } = self.document;
        let code = files.iter().filter(|(path, _)| is_source(path, language));
        let texts: Vec<_> =
            code.map(|(path, bytes)| (path.to_string_lossy(), decode(bytes))).collect();
        let helpers: Vec<_> = texts.iter().map(|(path, text)| (&**path, &**text)).collect();
        dungeon_source::way_out(language, text, &helpers).map(String::from)
    }
}

fn notes(found: &Found) -> Vec<String> {
    let name = |path: &PathBuf| printable(&path.file_name().unwrap_or_default().to_string_lossy());
    let foreign = found.foreign.first().map(|path| {
        format!(
            "It was not given `{}`, which is hidden, a link, or perhaps someone else's work.",
            name(path)
        )
    });
    let too_large = found.too_large.first().map(|path| {
        let (name, mebibytes) = (name(path), MOST_BYTES >> 20);
        format!("It was not given `{name}`, which is past the limit of {MOST_FILES} files or {mebibytes} MiB.")
    });
    foreign.into_iter().chain(too_large).collect()
}

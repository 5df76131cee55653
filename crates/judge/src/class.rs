//! Finding the solutions in a folder of homework, among all else that is handed in.
//!
//! A student who is left out is worse than a row too many, so a file in doubt is a solution.

use std::fs;
use std::path::{Path, PathBuf};

use dungeon_problems::Problem;
use dungeon_source::{Language, Standing, Survey};
use walkdir::{DirEntry, WalkDir};

use crate::JudgeError;
use crate::folder::{Beside, read_text};

const MADE_BY_TOOLS: [&str; 3] = ["__MACOSX", "__pycache__", "node_modules"];
/// Files that mark their folder as a virtual environment or a cache.
const MARKS_OF_TOOLS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];
const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "7z", "rar"];
const HELPERS: [&str; 9] =
    ["test", "tests", "spec", "conftest", "setup", "util", "utils", "helper", "helpers"];

/// What a folder holds. Paths are relative to it, and in order.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Class {
    /// The files to check.
    pub solutions: Vec<PathBuf>,
    /// The other files and folders, each with the reason.
    pub passed_over: Vec<(PathBuf, &'static str)>,
}

/// A file of code, by its path in the class's folder.
struct File {
    path: PathBuf,
    /// None if it cannot be read. Its check will say why.
    survey: Option<Survey>,
}

impl Class {
    /// Looks through a folder at any depth. No code is run.
    ///
    /// # Errors
    /// If the folder itself cannot be read.
    pub fn find(folder: &Path, problem: Problem) -> Result<Self, JudgeError> {
        fs::read_dir(folder)
            .map_err(|cause| JudgeError::Unreadable { path: folder.into(), cause })?;
        let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let (mut class, mut files) = (Self::default(), Vec::new());
        let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Err(error) => class
                    .passed_over
                    .push((inside(error.path().unwrap_or(folder)), "cannot be read")),
                Ok(entry) if let Some(reason) = clutter(&entry) => {
                    if entry.file_type().is_dir() {
                        entries.skip_current_dir();
                    }
                    class.passed_over.push((inside(entry.path()), reason));
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) => {
                    files.push(File {
                        path: inside(entry.path()),
                        survey: survey(entry.path(), problem),
                    });
                }
            }
        }
        for rule in [File::serves_another, File::is_stray] {
            let why =
                |file: &File| rule(file, &files).filter(|_| file.standing() < Standing::Named);
            let mut reasons = files.iter().map(why).collect::<Vec<_>>().into_iter();
            files.retain(|file| {
                let reason = reasons.next().flatten();
                class.passed_over.extend(reason.map(|reason| (file.path.clone(), reason)));
                reason.is_none()
            });
        }
        class.solutions = files.into_iter().map(|file| file.path).collect();
        class.passed_over.sort();
        Ok(class)
    }
}

/// Why an entry is passed over without being read, if it is.
fn clutter(entry: &DirEntry) -> Option<&'static str> {
    let (name, path) = (entry.file_name().to_string_lossy(), entry.path());
    let is_archive = |kind| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
    if name.starts_with('.') {
        Some("hidden")
    } else if entry.file_type().is_dir() {
        let is_marked = MARKS_OF_TOOLS.iter().any(|mark| path.join(mark).exists());
        (is_marked || MADE_BY_TOOLS.contains(&&*name)).then_some("made by a tool")
    } else if !path.is_file() {
        Some(if entry.path_is_symlink() { "a link, but not to a file" } else { "not a plain file" })
    } else if ARCHIVES.into_iter().any(is_archive) {
        Some("an archive: unpack it first")
    } else {
        Language::of(path).is_none().then_some("not code in a language that can be checked")
    }
}

fn survey(path: &Path, problem: Problem) -> Option<Survey> {
    let (text, beside) = (read_text(path).ok()?, Beside::new(path).ok()?);
    Some(Survey::new(problem, Language::of(path)?, &text, &beside))
}

impl File {
    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn standing(&self) -> Standing {
        self.survey.as_ref().map_or(Standing::Unfinished, |survey| survey.standing)
    }

    fn uses(&self, other: &Self) -> bool {
        let path = other.path.strip_prefix(self.folder()).ok().filter(|_| other.path != self.path);
        self.survey.as_ref().zip(path).is_some_and(|(survey, path)| survey.uses(path))
    }

    /// Such as `test_knight.py`, `GridUtils.java` or `knight.spec.js`.
    fn has_a_helpers_name(&self) -> bool {
        let stem = self.path.file_stem().unwrap_or_default().to_string_lossy();
        let words: Vec<_> = stem.split(['_', '-', '.', ' ']).collect();
        let is_listed = |word: &str| HELPERS.contains(&word.to_lowercase().as_str());
        let last_capitalised = stem.rfind(char::is_uppercase).map_or("", |start| &stem[start..]);
        [words[0], words[words.len() - 1], last_capitalised].into_iter().any(is_listed)
    }

    fn is_likely(&self) -> bool {
        self.standing() == Standing::Named
            || self.standing() == Standing::Runnable && !self.has_a_helpers_name()
    }

    /// Of two files where one uses the other, the likelier is the solution, or else the user.
    fn serves_another(&self, all: &[Self]) -> Option<&'static str> {
        let rank = |file: &Self| (file.is_likely(), file.standing());
        if all.iter().any(|it| rank(it) >= rank(self) && it.uses(self) && !self.uses(it)) {
            Some("a helper that another file uses")
        } else {
            all.iter()
                .any(|it| rank(it) > rank(self) && self.uses(it))
                .then_some("it runs or tests another file")
        }
    }

    fn is_stray(&self, all: &[Self]) -> Option<&'static str> {
        let folder = self.folder();
        let solutions = all.iter().filter(|it| it.folder() == folder && it.is_likely()).count();
        let is_in_tests = folder.ends_with("tests") || folder.ends_with("test");
        let is_in_a_students_folder = solutions == 1 && folder != Path::new("");
        if self.path.ends_with("__init__.py")
            || self.has_a_helpers_name() && (solutions > 0 || is_in_tests)
        {
            Some("named like a helper or a test")
        } else {
            (self.standing() == Standing::Other && is_in_a_students_folder)
                .then_some("no function that takes a dungeon, beside a file that has one")
        }
    }
}

//! Finding the solutions in a folder of homework, among all else that is handed in.
//!
//! A student who is left out is worse than a row too many, so a file in doubt is a solution.
//!
//! A folder is *shared* if several students' files may lie in it side by side. The top one always
//! is. Any other is one student's, unless it holds two solutions that do not use each other.

use std::collections::{HashMap, HashSet};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

use dungeon_problems::Problem;
use dungeon_source::{Language, Standing, Survey};
use walkdir::{DirEntry, WalkDir};

use crate::document::Document;
use crate::folder::{Beside, has_extension, is_made_by_a_tool, read_text};
use crate::gather::Search;
use crate::{JudgeError, Submission};

const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "7z", "rar"];
/// What may hold a classmate's work, though it cannot be read as code.
const DOCUMENTS: [&str; 7] = ["ipynb", "pdf", "doc", "docx", "html", "class", "pyc"];
const HELPERS: [&str; 9] =
    ["test", "tests", "spec", "conftest", "setup", "util", "utils", "helper", "helpers"];

/// What a folder holds. Paths are relative to it, and in order.
#[derive(Clone, Debug, Default)]
pub struct Class {
    pub solutions: Vec<PathBuf>,
    pub passed_over: Vec<(PathBuf, &'static str)>,
    root: PathBuf,
    problem: Problem,
    shared: HashSet<PathBuf>,
    /// For each folder, the solutions in it at any depth.
    counts: HashMap<PathBuf, usize>,
    /// The solutions' names, up to the first dot.
    stems: HashSet<OsString>,
    private: Vec<PathBuf>,
}

/// A file of code, by its path in the class's folder.
struct File {
    path: PathBuf,
    /// None if it cannot be read. Its check will say why.
    survey: Option<Survey>,
}

impl Class {
    /// Looks through a folder at any depth. No code is run.
    pub fn find(folder: &Path, problem: Problem) -> Result<Self, JudgeError> {
        let root = fs::read_dir(folder).and_then(|_| folder.canonicalize());
        let root = root.map_err(|cause| JudgeError::Unreadable { path: folder.into(), cause })?;
        let folder = &*root.clone();
        let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
        let (mut class, mut files) = (Self { root, problem, ..Self::default() }, Vec::new());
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
        class.shared = shared_folders(&files);
        let (solutions, others) = sort_out(&files, &class.shared);
        class.solutions = solutions.into_iter().map(|file| file.path.clone()).collect();
        class.passed_over.extend(others);
        class.passed_over.sort();
        for path in &class.solutions {
            class.stems.extend(path.file_prefix().map(OsString::from));
            for folder in path.ancestors().skip(1) {
                *class.counts.entry(folder.into()).or_default() += 1;
            }
        }
        Ok(class)
    }

    /// Keeps a file or a folder of the teacher's, such as the marks, from every solution.
    pub fn keep_private(&mut self, path: &Path) {
        self.private.extend(path.canonicalize().or_else(|_| std::path::absolute(path)));
    }

    /// One of its solutions, with the files that belong to it. `name` is what reports call it.
    /// A link is refused.
    pub fn submission(&self, solution: &Path, name: &Path) -> Result<Submission, JudgeError> {
        let entry = &self.root.join(solution);
        if entry.is_symlink() {
            return Err(JudgeError::Link);
        }
        let home = solution.parent().unwrap_or(solution);
        let is_shared = self.shared.contains(home);
        let holds_no_more = |it: &&Path| self.counts[*it] == self.counts[home];
        let own_folders = home.ancestors().filter(|it| !is_shared && !self.shared.contains(*it));
        let top = &self.root.join(own_folders.filter(holds_no_more).last().unwrap_or(home));
        let is_foreign = &|path: &Path| {
            let inside = path.strip_prefix(&self.root).unwrap_or(path);
            path.is_symlink()
                || inside.iter().any(|it| it.as_encoded_bytes().starts_with(b"."))
                || self.private.iter().any(|it| path.starts_with(it))
                || self.counts.contains_key(inside)
                || is_shared && self.is_a_classmates(inside, solution)
        };
        let document = &Document::read(entry, name, self.problem, None)?;
        let search =
            Search { entry, document, class: Some((&self.root, top)), is_shared, is_foreign };
        Ok(Submission::found_by(search, name, self.problem))
    }

    /// Whether a file in a shared folder is a solution other than `own`, in any form, or goes with one.
    fn is_a_classmates(&self, path: &Path, own: &Path) -> bool {
        let prefix = path.file_prefix().unwrap_or_default();
        let reads_as_a_solution = || {
            let (language, text) = (Language::of(own)?, read_text(&self.root.join(path)).ok()?);
            let survey = Some(Survey::new(self.problem, language, &text, &()));
            Some(File { path: path.into(), survey }.stands_alone())
        };
        self.solutions.binary_search_by(|it| it.as_path().cmp(path)).is_ok()
            || has_extension(path, &ARCHIVES)
            || has_extension(path, &DOCUMENTS)
            || Language::of(path).is_none()
                && !has_extension(path, &["h", "hpp"])
                && self.stems.contains(prefix)
                && Some(prefix) != own.file_prefix()
            || reads_as_a_solution() == Some(true)
    }
}

/// The solutions, and the other files with the reason for each.
fn sort_out<'a>(
    files: &'a [File],
    shared: &HashSet<PathBuf>,
) -> (Vec<&'a File>, Vec<(PathBuf, &'static str)>) {
    type Rule<'r> = &'r dyn Fn(&File, &[&File]) -> Option<&'static str>;
    let rules: [Rule; 2] = [&|file, all| file.serves_another(all, shared), &File::is_stray];
    let (mut solutions, mut others): (Vec<_>, _) = (files.iter().collect(), Vec::new());
    for rule in rules {
        let all = solutions.clone();
        solutions.retain(|file| {
            let reason = (file.standing() < Standing::Named).then(|| rule(file, &all)).flatten();
            others.extend(reason.map(|reason| (file.path.clone(), reason)));
            reason.is_none()
        });
    }
    (solutions, others)
}

fn shared_folders(files: &[File]) -> HashSet<PathBuf> {
    let mut shared = HashSet::from([PathBuf::new()]);
    let (solutions, _) = sort_out(files, &shared);
    let mut seen = HashSet::new();
    for file in &solutions {
        if !shared.contains(file.folder())
            && !solutions.iter().any(|other| other.uses(file))
            && !seen.insert(file.folder())
        {
            shared.insert(file.folder().into());
        }
    }
    shared
}

/// Why an entry is passed over without being read, if it is.
fn clutter(entry: &DirEntry) -> Option<&'static str> {
    let (name, path) = (entry.file_name().to_string_lossy(), entry.path());
    if name.starts_with('.') {
        Some("hidden")
    } else if entry.file_type().is_dir() {
        is_made_by_a_tool(path).then_some("made by a tool")
    } else if !path.is_file() {
        Some(if entry.path_is_symlink() { "a link, but not to a file" } else { "not a plain file" })
    } else if has_extension(path, &ARCHIVES) {
        Some("an archive: unpack it first")
    } else {
        Language::of(path).is_none().then_some("not code in a language that can be checked")
    }
}

fn survey(path: &Path, problem: Problem) -> Option<Survey> {
    Some(Survey::new(problem, Language::of(path)?, &read_text(path).ok()?, &Beside(path)))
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

    /// Whether it is a solution in its own right, and could not be only a helper.
    fn stands_alone(&self) -> bool {
        self.standing() == Standing::Named
            || self.is_likely() && self.survey.as_ref().is_some_and(|survey| survey.chooses)
    }

    /// Of two files where one uses the other, the likelier is the solution, or else the user. But
    /// from a shared folder, a file that stands alone cannot be used.
    fn serves_another(&self, all: &[&Self], shared: &HashSet<PathBuf>) -> Option<&'static str> {
        let rank = |file: &Self| (file.is_likely(), file.standing());
        let uses = |user: &Self, used: &Self| {
            user.uses(used) && !(shared.contains(user.folder()) && used.stands_alone())
        };
        if all.iter().any(|it| rank(it) >= rank(self) && uses(it, self) && !uses(self, it)) {
            Some("a helper that another file uses")
        } else {
            all.iter()
                .any(|it| rank(it) > rank(self) && uses(self, it))
                .then_some("it runs or tests another file")
        }
    }

    fn is_stray(&self, all: &[&Self]) -> Option<&'static str> {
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

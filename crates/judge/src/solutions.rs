//! Telling solutions from all else that is handed in.
//!
//! A student who is left out is worse than a row too many, so a file in doubt is a solution.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use dungeon_problems::Problem;
use dungeon_source::{Language, Standing, Survey};

use crate::document::Document;
use crate::folder::{Beside, PassedOver, has_extension, read_text};
use crate::gather::Search;
use crate::{JudgeError, Submission};

pub(crate) const USED_BY_ANOTHER: &str = "a helper that another file uses";
/// Among more files than this, one is held only against those that it names, and helpers.
const CROWD: usize = 50;

const ARCHIVES: [&str; 6] = ["zip", "tar", "gz", "tgz", "7z", "rar"];
/// What may hold a classmate's work, though it cannot be read as code.
const DOCUMENTS: [&str; 7] = ["ipynb", "pdf", "doc", "docx", "html", "class", "pyc"];
const HELPERS: [&str; 9] =
    ["test", "tests", "spec", "conftest", "setup", "util", "utils", "helper", "helpers"];

/// Whose files a folder holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Owners {
    One,
    Many,
}

/// The solutions in a folder. Paths are relative to it.
#[derive(Default)]
pub(crate) struct Solutions {
    root: PathBuf,
    problem: Problem,
    files: BTreeMap<PathBuf, File>,
    /// The folders in which several students' files may lie side by side: the top one, and any that
    /// holds two solutions which no other uses.
    shared: HashSet<PathBuf>,
    /// For each folder, the solutions in it at any depth.
    counts: HashMap<PathBuf, usize>,
    /// The solutions' names, up to the first dot.
    stems: HashSet<OsString>,
}

/// A file of code.
#[derive(Clone)]
struct File {
    path: PathBuf,
    /// None if it cannot be read. Its check will say why.
    survey: Option<Survey>,
    uses: Vec<PathBuf>,
}

pub(crate) fn is_code(path: &Path) -> bool {
    Language::of(path).is_some() || has_extension(path, &["ipynb"])
}

impl Solutions {
    pub(crate) fn among(
        root: &Path,
        paths: Vec<PathBuf>,
        owners: Owners,
        problem: Problem,
    ) -> (Self, PassedOver) {
        let (code, others): (Vec<_>, _) =
            paths.into_iter().partition(|it| is_code(it) && root.join(it).is_file());
        let files = survey(root, &code, problem);
        let shared = if owners == Owners::Many { shared_folders(&files) } else { HashSet::new() };
        let (solutions, mut passed_over) = sort_out(&files, &shared);
        passed_over.extend(others.into_iter().map(|path| {
            let reason = if !root.join(&path).is_file() {
                "not a plain file, or it cannot be read"
            } else if has_extension(&path, &ARCHIVES) {
                "an archive that is no zip, or is inside one: unpack it first"
            } else {
                "not code in a language that can be checked"
            };
            (path, reason)
        }));

        let mut found = Self { root: root.into(), problem, shared, ..Self::default() };
        for (path, file) in solutions {
            found.stems.extend(path.file_prefix().map(OsString::from));
            for folder in path.ancestors().skip(1) {
                *found.counts.entry(folder.into()).or_default() += 1;
            }
            found.files.insert(path.into(), file.clone());
        }
        (found, passed_over)
    }

    pub(crate) fn likeliest_first(&self) -> impl Iterator<Item = &PathBuf> {
        let mut files: Vec<_> = self.files.values().collect();
        files.sort_by_key(|file| Reverse(file.rank()));
        files.into_iter().map(|file| &file.path)
    }

    /// One of them, with the files that belong to it. A link is refused.
    pub(crate) fn submission(
        &self,
        solution: &Path,
        origin: &Path,
        private: &[PathBuf],
    ) -> Result<Submission, JudgeError> {
        let entry = &self.root.join(solution);
        if entry.is_symlink() {
            return Err(JudgeError::Link);
        }
        let home = solution.parent().unwrap_or(solution);
        let is_shared = self.shared.contains(home);
        let is_all_own = self.shared.is_empty();
        let holds_no_more = |it: &&Path| is_all_own || self.counts[*it] == self.counts[home];
        let own_folders = home.ancestors().filter(|it| !is_shared && !self.shared.contains(*it));
        let top = &self.root.join(own_folders.filter(holds_no_more).last().unwrap_or(home));
        let is_foreign = &|path: &Path| {
            let inside = path.strip_prefix(&self.root).unwrap_or(path);
            path.is_symlink()
                || inside.iter().any(|it| it.as_encoded_bytes().starts_with(b"."))
                || private.iter().any(|it| path.starts_with(it))
                || !is_all_own && self.counts.contains_key(inside)
                || is_shared && self.is_a_classmates(inside, solution)
        };
        // The student reads the report, so it names none of the teacher's folders.
        let name = Path::new(solution.file_name().unwrap_or_default());
        let document = &Document::read(entry, name, self.problem, None)?;
        let search = Search { entry, document, class: Some((origin, top)), is_shared, is_foreign };
        let survey = self.files[solution].survey.as_ref();
        Ok(Submission::found_by(search, name, survey.map_or(&[], |it| &it.companions)))
    }

    /// Whether a file in a shared folder is a solution other than `own`, in any form, or goes with one.
    fn is_a_classmates(&self, path: &Path, own: &Path) -> bool {
        let prefix = path.file_prefix().unwrap_or_default();
        let reads_as_a_solution = || {
            let (language, text) = (Language::of(own)?, read_text(&self.root.join(path)).ok()?);
            let survey = Some(Survey::new(self.problem, language, &text, &()));
            Some(File { path: path.into(), survey, uses: Vec::new() }.stands_alone())
        };
        self.files.contains_key(path)
            || has_extension(path, &ARCHIVES)
            || has_extension(path, &DOCUMENTS)
            || Language::of(path).is_none()
                && !has_extension(path, &["h", "hpp"])
                && self.stems.contains(prefix)
                && Some(prefix) != own.file_prefix()
            || reads_as_a_solution() == Some(true)
    }
}

/// Reads each file, and finds which of the others it uses.
fn survey(root: &Path, paths: &[PathBuf], problem: Problem) -> Vec<File> {
    // Each file is found under its path without the ending, and under each folder above it.
    let mut index = HashMap::<PathBuf, Vec<&PathBuf>>::new();
    for path in paths {
        for key in path.with_extension("").ancestors() {
            index.entry(key.into()).or_default().push(path);
        }
    }
    let read = |path: &PathBuf| {
        let (file, folder) = (&root.join(path), path.parent()?);
        let Document { language, text, .. } = Document::read(file, path, problem, None).ok()?;
        let near: Vec<&PathBuf> = if index[folder].len() <= CROWD {
            index[folder].clone()
        } else {
            let words = text.split(|it: char| !it.is_alphanumeric() && it != '_' && it != '-');
            let words: HashSet<_> = words.filter(|it| !it.is_empty()).chain(HELPERS).collect();
            words.iter().filter_map(|it| index.get(&folder.join(it))).flatten().copied().collect()
        };
        let others = near.iter().map(|it| root.join(it)).collect();
        let survey = Survey::new(problem, language, &text, &Beside { file, others });
        let is_used = |it: &&PathBuf| {
            *it != path && it.strip_prefix(folder).is_ok_and(|inside| survey.uses(inside))
        };
        let uses = near.into_iter().filter(is_used).cloned().collect();
        Some(File { path: path.clone(), survey: Some(survey), uses })
    };
    let unread = |path: &PathBuf| File { path: path.clone(), survey: None, uses: Vec::new() };
    paths.iter().map(|path| read(path).unwrap_or_else(|| unread(path))).collect()
}

/// The solutions, and the other files with the reason for each.
fn sort_out<'a>(
    files: &'a [File],
    shared: &HashSet<PathBuf>,
) -> (BTreeMap<&'a Path, &'a File>, PassedOver) {
    let mut solutions: BTreeMap<_, _> = files.iter().map(|it| (&*it.path, it)).collect();
    let mut others = BTreeMap::new();
    // Of two files where one uses the other, the likelier is the solution, or else the user. But
    // from a shared folder, a file that stands alone cannot be used.
    let uses = |user: &File, used: &File| {
        user.uses.contains(&used.path) && !(shared.contains(user.folder()) && used.stands_alone())
    };
    for user in files {
        for used in user.uses.iter().map(|it| solutions[&**it]).filter(|it| uses(user, it)) {
            if user.rank() < used.rank() {
                others.entry(&*user.path).or_insert("it runs or tests another file");
            } else if used.standing() < Standing::Named && !uses(used, user) {
                others.insert(&*used.path, USED_BY_ANOTHER);
            }
        }
    }
    solutions.retain(|path, _| !others.contains_key(path));

    let mut likely = HashMap::<_, usize>::new();
    for file in solutions.values().filter(|it| it.is_likely()) {
        *likely.entry(file.folder()).or_default() += 1;
    }
    for file in solutions.values().filter(|it| it.standing() < Standing::Named) {
        let beside = likely.get(file.folder()).copied().unwrap_or(0);
        let its_author_has_one =
            if shared.is_empty() { !likely.is_empty() } else { beside == 1 && file.folder() != "" };
        others.extend(
            file.why_stray(beside > 0, its_author_has_one).map(|reason| (&*file.path, reason)),
        );
    }
    solutions.retain(|path, _| !others.contains_key(path));
    (solutions, others.into_iter().map(|(path, reason)| (path.into(), reason)).collect())
}

fn shared_folders(files: &[File]) -> HashSet<PathBuf> {
    let mut shared = HashSet::from([PathBuf::new()]);
    let (solutions, _) = sort_out(files, &shared);
    let used: HashSet<_> = solutions.values().flat_map(|it| &it.uses).collect();
    let mut seen = HashSet::new();
    for file in solutions.values().filter(|it| !used.contains(&it.path)) {
        if !seen.insert(file.folder()) {
            shared.insert(file.folder().into());
        }
    }
    shared
}

impl File {
    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(&self.path)
    }

    fn standing(&self) -> Standing {
        self.survey.as_ref().map_or(Standing::Unfinished, |survey| survey.standing)
    }

    fn rank(&self) -> (bool, Standing) {
        (self.is_likely(), self.standing())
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

    /// Why it is no solution, though no other file uses it.
    fn why_stray(&self, is_beside_one: bool, its_author_has_one: bool) -> Option<&'static str> {
        let is_in_tests = self.folder().ends_with("tests") || self.folder().ends_with("test");
        if self.path.ends_with("__init__.py")
            || self.has_a_helpers_name() && (is_beside_one || its_author_has_one || is_in_tests)
        {
            Some("named like a helper or a test")
        } else {
            (self.standing() == Standing::Other && its_author_has_one)
                .then_some("no function that takes a dungeon, beside a file that has one")
        }
    }
}

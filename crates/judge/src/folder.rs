//! Reading the user's file, and those beside it.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dungeon_game::io::decode;
use dungeon_source::{Folder, Language};
use walkdir::WalkDir;

pub(crate) const LONGEST_TEXT: u64 = 1 << 20;

const MADE_BY_TOOLS: [&str; 3] = ["__MACOSX", "__pycache__", "node_modules"];
/// Files that mark their folder as a virtual environment or a cache.
const MARKS_OF_TOOLS: [&str; 2] = ["pyvenv.cfg", "CACHEDIR.TAG"];

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Other bytes become U+FFFD.
/// It may have 1 MiB.
pub fn read_text(path: &Path) -> io::Result<String> {
    read_up_to(path, LONGEST_TEXT)
}

pub(crate) fn read_up_to(path: &Path, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if fs::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::Error::other(format!("it is past the limit of {} MiB", limit >> 20)));
    }
    Ok(decode(&bytes))
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
}

pub(crate) fn is_made_by_a_tool(folder: &Path) -> bool {
    MADE_BY_TOOLS.iter().any(|name| folder.ends_with(name))
        || MARKS_OF_TOOLS.iter().any(|mark| folder.join(mark).exists())
}

/// What is not marked, each with the reason.
pub(crate) type PassedOver = Vec<(PathBuf, &'static str)>;

/// The files in a folder at any depth, by their paths from there. One that cannot be read is among
/// them, and so is such a folder.
pub(crate) fn list(folder: &Path) -> (Vec<PathBuf>, PassedOver) {
    let inside = |path: &Path| path.strip_prefix(folder).unwrap_or(path).to_owned();
    let (mut files, mut passed_over) = (Vec::new(), Vec::new());
    let entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    for entry in entries.filter_entry(|entry| {
        let reason = if entry.file_name().as_encoded_bytes().starts_with(b".") {
            Some("hidden")
        } else {
            (entry.file_type().is_dir() && is_made_by_a_tool(entry.path()))
                .then_some("made by a tool")
        };
        passed_over.extend(reason.map(|reason| (inside(entry.path()), reason)));
        reason.is_none()
    }) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(inside(entry.path())),
            Err(error) => files.extend(error.path().filter(|it| *it != folder).map(inside)),
        }
    }
    (files, passed_over)
}

/// Whether a solution in this language could import or include the file.
pub(crate) fn is_source(path: &Path, language: Language) -> bool {
    use Language::{C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
    let own = Language::of(path);
    match language {
        C | Cpp => matches!(own, Some(C | Cpp)) || has_extension(path, &["h", "hh", "hpp", "hxx"]),
        JavaScript | TypeScript => matches!(own, Some(JavaScript | TypeScript)),
        Python | Java | Go | Rust => own == Some(language),
    }
}

/// The real folder of one file, for a first look.
pub(crate) struct Beside<'a> {
    pub(crate) file: &'a Path,
    /// The files that it might use.
    pub(crate) others: Vec<PathBuf>,
}

impl<'a> Beside<'a> {
    pub(crate) fn all(file: &'a Path) -> Self {
        let entries = file.parent().into_iter().flat_map(fs::read_dir).flatten().flatten();
        Self { file, others: entries.map(|entry| entry.path()).collect() }
    }
}

impl Folder for Beside<'_> {
    fn read(&self, path: &str) -> Option<String> {
        let path = self.file.parent()?.join(path);
        path.is_file().then(|| read_text(&path).ok())?
    }

    fn siblings(&self) -> Vec<String> {
        let siblings = self.others.iter().filter(|path| {
            *path != self.file
                && path.parent() == self.file.parent()
                && Language::of(path) == Language::of(self.file)
                && path.is_file()
        });
        let mut names: Vec<_> =
            siblings.filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect();
        names.sort();
        names
    }
}

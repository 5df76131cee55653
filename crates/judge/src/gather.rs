//! Which of the files around a solution belong to it.
//!
//! A solution may lie among thousands of other files, so its folder is not copied whole. It gets
//! what it names, and what that names in turn.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

use dungeon_game::io::decode;
use dungeon_source::{Language, Mentions};

use crate::document::Document;
use crate::folder::{LONGEST_TEXT, is_made_by_a_tool, is_source};

pub(crate) const MOST_FILES: usize = 500;
pub(crate) const MOST_BYTES: u64 = 64 << 20;
const MOST_UNNAMED: usize = 50;
const MOST_UNNAMED_BYTES: u64 = 2 << 20;
/// Links can make folders go on for ever.
const DEEPEST: usize = 6;

/// Files that stand for their folder, when that is imported.
const FRONT_DOORS: [&str; 3] = ["__init__", "index", "mod"];

/// Where a solution's files are looked for. Paths are absolute.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub(crate) entry: &'a Path,
    pub(crate) document: &'a Document,
    /// In a class: its folder, and the highest one in which this solution may look.
    pub(crate) class: Option<(&'a Path, &'a Path)>,
    /// Whether others' files lie around it. Then the only unnamed data that it gets shares its name.
    pub(crate) is_shared: bool,
    pub(crate) is_foreign: &'a dyn Fn(&Path) -> bool,
}

#[derive(Default)]
pub(crate) struct Found {
    pub(crate) contents: BTreeMap<PathBuf, Vec<u8>>,
    bytes: u64,
    mentions: Mentions,
    /// Its own folder, and those inside it that it names.
    folders: BTreeSet<PathBuf>,
    /// What it names, but is someone else's.
    pub(crate) foreign: BTreeSet<PathBuf>,
    /// What it names, but is past the limits.
    pub(crate) too_large: BTreeSet<PathBuf>,
}

impl<'a> Search<'a> {
    fn home(self) -> &'a Path {
        self.entry.parent().unwrap_or(self.entry)
    }

    pub(crate) fn is_code(self, path: &Path) -> bool {
        is_source(path, self.document.language)
    }

    /// `companions` are files beside it that it seems to use without an import.
    pub(crate) fn run(self, companions: &[String]) -> Found {
        let mut found = Found::default();
        found.mentions.add(self.document.language, &self.document.text);
        for path in companions.iter().map(|name| self.entry.with_file_name(name)) {
            if !(self.is_foreign)(&path) {
                self.take(&path, &mut found);
            }
        }
        loop {
            let before = found.contents.len();
            let above = self.home().ancestors().take(1 + found.mentions.climb);
            for folder in above.filter(|it| self.class.is_none_or(|(_, top)| it.starts_with(top))) {
                self.look_in(folder, &mut found);
            }
            if found.contents.len() == before {
                self.take_unnamed_data(&mut found);
                return found;
            }
        }
    }

    fn look_in(self, folder: &Path, found: &mut Found) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| !found.contents.contains_key(path) && !self.home().starts_with(path));
        paths.sort();
        for path in paths {
            if !self.is_named(&path, &found.mentions) {
                continue;
            }
            let is_too_deep = path.ancestors().count() > self.entry.ancestors().count() + DEEPEST;
            if path != self.entry && (self.is_foreign)(&path) {
                found.foreign.insert(path);
            } else if !path.is_dir() {
                self.take(&path, found);
            } else if !is_made_by_a_tool(&path) && !is_too_deep {
                self.look_in(&path, found);
            }
        }
        if folder.starts_with(self.home()) {
            found.folders.insert(folder.into());
        }
    }

    fn is_named(self, path: &Path, mentions: &Mentions) -> bool {
        let name = &*path.file_name().unwrap_or_default().to_string_lossy();
        let is_code = self.is_code(path);
        // In a folder that is imported, some files are used without being named.
        let is_in_a_package = path.parent().is_some_and(|it| !self.entry.starts_with(it));
        let is_implied = self.document.language == Language::Java
            || name.split_once('.').is_some_and(|(stem, _)| FRONT_DOORS.contains(&stem));
        if is_code && is_in_a_package && is_implied {
            true
        } else if path.starts_with(self.home()) {
            mentions.imports(name) || mentions.quotes(name)
        } else {
            // Outside its own folder, it gets only the code that it imports.
            mentions.imports(name) && (is_code || path.is_dir())
        }
    }

    /// Code can compute the name of a data file, so the smallest are taken without being named.
    fn take_unnamed_data(self, found: &mut Found) {
        let is_data = |path: &PathBuf| {
            (!self.is_shared || path.file_stem() == self.entry.file_stem())
                && !path.file_name().is_some_and(|it| it.as_encoded_bytes().starts_with(b"."))
                && Language::of(path).is_none()
                && !self.is_code(path)
                && !found.contents.contains_key(path)
        };
        let entries = found.folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let sized =
            |path: PathBuf| Some((path.metadata().ok().filter(Metadata::is_file)?.len(), path));
        let mut data: Vec<_> =
            entries.map(|it| it.path()).filter(is_data).filter_map(sized).collect();
        data.sort();
        let most = found.bytes + MOST_UNNAMED_BYTES;
        for (length, path) in data.into_iter().take(MOST_UNNAMED) {
            if found.bytes + length <= most && !(self.is_foreign)(&path) {
                self.take(&path, found);
            }
        }
    }

    fn take(self, path: &Path, found: &mut Found) {
        let Some(length) = path.metadata().ok().filter(Metadata::is_file).map(|it| it.len()) else {
            return;
        };
        // Its own name in its own text, as in `from queue import Queue`, means something else.
        if path == self.entry && !found.contents.keys().any(|it| self.is_code(it)) {
            return;
        }
        if found.contents.len() >= MOST_FILES || found.bytes + length > MOST_BYTES {
            found.too_large.insert(path.into());
        } else if let Ok(bytes) = fs::read(path) {
            if self.is_code(path) && length <= LONGEST_TEXT {
                found.mentions.add(self.document.language, &decode(&bytes));
            }
            found.bytes += length;
            found.contents.insert(path.into(), bytes);
        }
    }
}

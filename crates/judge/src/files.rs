//! The files that go with a solution, held in memory so that every copy of them is the same.

use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use dungeon_game::io::decode;
use dungeon_source::{Folder, Language};

/// Paths start from the highest folder that the solution uses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Files {
    entry: PathBuf,
    contents: Arc<BTreeMap<PathBuf, Vec<u8>>>,
}

impl Files {
    /// `entry` is where the solution itself lies. It is in `found` only if a helper uses it.
    pub(crate) fn new(entry: &Path, found: &BTreeMap<PathBuf, Vec<u8>>) -> Self {
        let holds_all = |folder: &&Path| found.keys().all(|it| it.starts_with(folder));
        let top = entry.ancestors().skip(1).find(holds_all).unwrap_or(entry);
        let inside = |path: &Path| path.strip_prefix(top).unwrap_or(path).to_owned();
        let contents = found.iter().map(|(path, bytes)| (inside(path), bytes.clone()));
        Self { entry: inside(entry), contents: Arc::new(contents.collect()) }
    }

    /// The folder that the solution is in.
    pub(crate) fn home(&self) -> &Path {
        self.entry.parent().unwrap_or(Path::new(""))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (&PathBuf, &Vec<u8>)> {
        self.contents.iter()
    }

    /// Those in the solution's folder, at any depth, with their paths from there.
    pub(crate) fn at_home(&self) -> impl Iterator<Item = (&Path, &Vec<u8>)> {
        self.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(self.home()).ok()?, bytes)))
    }
}

impl Folder for Files {
    fn read(&self, path: &str) -> Option<String> {
        let mut place = self.home().to_owned();
        for step in Path::new(path).components() {
            match step {
                Component::CurDir => {}
                Component::ParentDir => place = place.parent()?.into(),
                _ => place.push(step),
            }
        }
        self.contents.get(&place).map(|bytes| decode(bytes))
    }

    fn siblings(&self) -> Vec<String> {
        let is_sibling = |path: &&PathBuf| {
            path.parent() == Some(self.home())
                && **path != self.entry
                && Language::of(path) == Language::of(&self.entry)
        };
        let siblings = self.contents.keys().filter(is_sibling);
        siblings.filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect()
    }
}

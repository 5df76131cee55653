//! Reading the user's file, and those beside it.

use std::io::{self, Read};
use std::path::Path;
use std::{fs, path};

use dungeon_game::io::decode;
use dungeon_source::{Folder, Language};

const LONGEST_TEXT: u64 = 1 << 20;

/// The text of a file in UTF-8, or in UTF-16 with a byte-order mark. Other bytes become U+FFFD.
///
/// # Errors
/// If it cannot be read, or is longer than 1 MiB.
pub fn read_text(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    if fs::File::open(path)?.take(LONGEST_TEXT + 1).read_to_end(&mut bytes)? as u64 > LONGEST_TEXT {
        return Err(io::Error::other("it is past the limit of 1 MiB"));
    }
    Ok(decode(&bytes))
}

/// The folder of one file.
pub(crate) struct Beside(path::PathBuf);

impl Beside {
    pub(crate) fn new(file: &Path) -> io::Result<Self> {
        path::absolute(file).map(Self)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.0.parent().unwrap_or(&self.0)
    }
}

impl Folder for Beside {
    fn read(&self, path: &str) -> Option<String> {
        let path = self.folder().join(path);
        path.is_file().then(|| read_text(&path).ok())?
    }

    fn siblings(&self) -> Vec<String> {
        let paths =
            fs::read_dir(self.folder()).into_iter().flatten().flatten().map(|entry| entry.path());
        let siblings = paths.filter(|path| {
            *path != self.0 && path.is_file() && Language::of(path) == Language::of(&self.0)
        });
        let mut names: Vec<_> =
            siblings.filter_map(|path| Some(path.file_name()?.to_str()?.into())).collect();
        names.sort();
        names
    }
}

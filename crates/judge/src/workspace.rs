//! The temporary folder in which one version of a solution is built and run.

use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

use tempfile::TempDir;

use crate::files::Files;

pub(crate) fn temporary_folder() -> io::Result<TempDir> {
    tempfile::Builder::new().prefix("dungeon-").tempdir_in(path::absolute(env::temp_dir())?)
}

pub(crate) fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    fs::write(path, bytes)
}

pub(crate) struct Workspace {
    pub(crate) files: Files,
    /// The code that we made, its driver, and what a compiler makes of them.
    pub(crate) build: PathBuf,
    pub(crate) pipes: PathBuf,
    /// All that the solution may change: the copy of its files, and its temporary files.
    pub(crate) own: PathBuf,
    _root: TempDir,
}

impl Workspace {
    pub(crate) fn new(files: &Files) -> io::Result<Self> {
        let root = temporary_folder()?;
        let [build, pipes, own] = ["build", "pipes", "own"].map(|name| root.path().join(name));
        [&build, &pipes, &own].into_iter().try_for_each(fs::create_dir)?;
        let workspace = Self { files: files.clone(), build, pipes, own, _root: root };
        workspace.refill()?;
        Ok(workspace)
    }

    /// The top of the copy.
    pub(crate) fn copy(&self) -> PathBuf {
        self.own.join("copy")
    }

    /// The folder of the copy that stands for the one that the solution is in.
    pub(crate) fn home(&self) -> PathBuf {
        self.copy().components().chain(self.files.home().components()).collect()
    }

    pub(crate) fn temporary(&self) -> PathBuf {
        self.own.join("temporary")
    }

    /// Makes the copy afresh, so that a process finds nothing that an earlier one left.
    pub(crate) fn refill(&self) -> io::Result<()> {
        // On Windows, a process that was just ended holds its folder for a moment more.
        let start = Instant::now();
        while let Err(error) = fs::remove_dir_all(&self.own) {
            if cfg!(unix) || start.elapsed() > Duration::from_secs(5) {
                return Err(error);
            }
            thread::sleep(Duration::from_millis(10));
        }
        [self.home(), self.temporary()].into_iter().try_for_each(fs::create_dir_all)?;
        self.files.iter().try_for_each(|(path, bytes)| write(&self.copy().join(path), bytes))
    }

    /// Whether a file of the copy has been removed, or has changed its length.
    pub(crate) fn is_damaged(&self) -> bool {
        let length = |path| fs::metadata(self.copy().join(path)).map(|it| it.len()).ok();
        self.files.iter().any(|(path, bytes)| length(path) != Some(bytes.len() as u64))
    }
}

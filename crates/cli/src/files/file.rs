//! Writing a file, so that it appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::Context;
use tempfile::NamedTempFile;

use super::{Kind, seal, stamp};
use crate::interrupt;

/// A file that may be written.
pub(crate) struct OutputFile {
    place: PathBuf,
    kind: Kind,
    /// The length and the time of what was there when it was claimed.
    old: Option<(u64, SystemTime)>,
    /// How a message about it starts.
    failure: String,
}

impl OutputFile {
    /// Tries whether a file can be made there.
    pub(super) fn prepare(
        place: PathBuf,
        kind: Kind,
        makes_folders: bool,
        failure: String,
    ) -> anyhow::Result<Self> {
        let nearest = place.ancestors().skip(1).find(|folder| !makes_folders || folder.exists());
        draft_in(nearest.unwrap_or(&place)).context(failure.clone())?;
        Ok(Self { old: length_and_time(&place).ok(), place, kind, failure })
    }

    /// Whether writing it would replace something.
    pub(crate) fn has_contents(&self) -> bool {
        length_and_time(&self.place).is_ok_and(|(length, _)| length > 0)
    }

    pub(crate) fn write(&self, bytes: &[u8]) -> anyhow::Result<()> {
        self.write_with(|file| file.write_all(bytes))
    }

    /// Writes a page, with its [`seal`].
    pub(crate) fn write_html(&self, html: &str) -> anyhow::Result<()> {
        self.write(seal::add(html).as_bytes())
    }

    /// If `write` fails, no file is left. Ctrl-C does not stop it, so finished work can be saved.
    pub(crate) fn write_with(
        &self,
        write: impl FnOnce(&mut File) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        self.fill(write).context(self.failure.clone())
    }

    fn fill(&self, write: impl FnOnce(&mut File) -> io::Result<()>) -> io::Result<()> {
        interrupt::defer();
        let folder = self.place.with_file_name("");
        fs::create_dir_all(&folder)?;
        let mut draft = draft_in(&folder)?;
        write(draft.as_file_mut())?;
        // Not every disk lets a time be set, and the file is as good without it.
        stamp::put_on(draft.as_file(), draft.path(), self.kind).ok();

        if let Ok(old) = fs::metadata(&self.place) {
            if length_and_time(&self.place).ok() != self.old && !self.kind.is_at(&self.place) {
                return Err(io::Error::other("it was changed while the command ran, and is kept"));
            }
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.persist(&self.place)?;
        Ok(())
    }
}

pub(crate) fn length_and_time(path: &Path) -> io::Result<(u64, SystemTime)> {
    let metadata = path.metadata()?;
    Ok((metadata.len(), metadata.modified()?))
}

fn draft_in(folder: &Path) -> io::Result<NamedTempFile> {
    // Created as any new file is, and not with a temporary file's private permissions.
    tempfile::Builder::new().prefix(".dungeon-").make_in(folder, |path| File::create_new(path))
}

//! A folder with a report for each solution.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::Row;
use crate::files::OutputPath;
use crate::{output, report};

pub(crate) struct Feedback(PathBuf);

impl Feedback {
    /// Makes the folder, and finds out at once whether it can be written in.
    pub(crate) fn new(folder: &Path, class: &Path) -> anyhow::Result<Self> {
        let failure = || format!("cannot write reports in {}", folder.display());
        fs::create_dir_all(folder)
            .and_then(|()| tempfile::tempfile_in(folder))
            .with_context(failure)?;
        let place = folder.canonicalize().with_context(failure)?;
        ensure!(
            !class.canonicalize()?.starts_with(&place),
            "{}: it holds what was handed in. Give the reports a folder of their own",
            failure()
        );
        Ok(Self(place))
    }

    /// Whether a file is a report of an earlier run.
    pub(crate) fn wrote(&self, path: &Path) -> bool {
        let is_report = path.extension().is_some_and(|it| it == "txt" || it == "json");
        is_report && path.canonicalize().is_ok_and(|path| path.starts_with(&self.0))
    }

    pub(crate) fn write(&self, row: &Row) -> anyhow::Result<()> {
        let path = self.0.join(&row.path);
        let folder = path.parent().unwrap_or(&self.0);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let write = |extension, text: String| {
            OutputPath::of(path.with_added_extension(extension)).open()?.write(text.as_bytes())
        };
        let name = output::printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let text =
            report::text(&row.report(), &|dungeon| match write("json", format!("{dungeon}\n")) {
                Ok(()) => format!("It is too large to print, so it is in {name}.json"),
                Err(error) => format!("It is too large to print, and could not be saved: {error}"),
            })?;
        write("txt", text)
    }
}

//! The names of outputs, as they come from the command line.

use std::path::{Path, PathBuf};
use std::{fs, io};

use clap::builder::{PathBufValueParser, TypedValueParser};

/// An argument that names something to write. Every other path is taken for an input.
#[derive(Clone)]
pub(crate) struct OutputPath {
    path: PathBuf,
    /// Whether folders that are missing on the way to it are made.
    pub(super) makes_folders: bool,
}

/// Parses the name of a file, in a folder that exists.
pub(crate) fn file() -> impl TypedValueParser<Value = OutputPath> {
    PathBufValueParser::new().map(|path| OutputPath { path, makes_folders: false })
}

/// Parses the name of a folder for files, which need not exist yet.
pub(crate) fn folder() -> impl TypedValueParser<Value = OutputPath> {
    PathBufValueParser::new().map(|path| OutputPath { path, makes_folders: true })
}

/// Parses a name for an HTML file that does not promise something else.
pub(crate) fn html() -> impl TypedValueParser<Value = OutputPath> {
    file().try_map(|output| {
        let is = |kind| output.path.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
        if ["pdf", "png", "svg"].into_iter().any(is) {
            return Err(
                "the file will be HTML: call it .html, and print or capture it in a browser",
            );
        }
        Ok(output)
    })
}

impl OutputPath {
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// A path inside this folder.
    pub(crate) fn join(&self, name: impl AsRef<Path>) -> Self {
        Self { path: self.path.join(name), ..*self }
    }

    /// A file beside this one, with `suffix` before the extension.
    pub(crate) fn sibling(&self, suffix: &str) -> Self {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        let path = self.path.with_file_name(name);
        Self { path: path.with_added_extension(self.path.extension().unwrap_or_default()), ..*self }
    }

    /// Where it really is, or will be. Links are followed, so that writing leaves them in place.
    pub(crate) fn place(&self) -> io::Result<PathBuf> {
        place_of(&std::path::absolute(&self.path)?)
    }
}

fn place_of(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|error| {
        let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
        Ok(place_of(folder)?.join(name))
    })
}

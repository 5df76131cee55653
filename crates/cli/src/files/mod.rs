//! Output files. Each appears whole or not at all, and none takes the place of a user's input.
//!
//! An argument that names an output has the type [`OutputPath`], and every other path is taken for
//! an input. So [`refuse_clashes`] guards every command, without knowing any of them.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::ArgMatches;
use clap::builder::{PathBufValueParser, TypedValueParser};
use same_file::Handle;
use tempfile::NamedTempFile;

use crate::interrupt;

/// An argument that names a file to write.
#[derive(Clone)]
pub(crate) struct OutputPath {
    path: PathBuf,
    replaces: Replaces,
}

/// Which files an output may take the place of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Replaces {
    Any,
    Page,
    None,
}

/// Parses the name of an output file of any kind.
pub(crate) fn data() -> impl TypedValueParser<Value = OutputPath> {
    PathBufValueParser::new().map(OutputPath::of)
}

/// Parses the name of a file that must not exist yet.
pub(crate) fn new() -> impl TypedValueParser<Value = OutputPath> {
    PathBufValueParser::new().map(|path| OutputPath { path, replaces: Replaces::None })
}

/// Parses a name for an HTML file that does not promise something else.
pub(crate) fn page() -> impl TypedValueParser<Value = OutputPath> {
    PathBufValueParser::new().try_map(|path| {
        let is = |kind| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(kind));
        if ["pdf", "png", "svg"].into_iter().any(is) {
            return Err(
                "the file will be HTML: call it .html, and print or capture it in a browser",
            );
        }
        Ok(OutputPath { path, replaces: Replaces::Page })
    })
}

/// Fails if an output of the command is also one of its inputs, or another of its outputs.
pub(crate) fn refuse_clashes(arguments: &ArgMatches) -> anyhow::Result<()> {
    fn all<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches) -> Vec<&T> {
        let values = |id: &clap::Id| arguments.try_get_many(id.as_str()).ok().flatten();
        arguments.ids().filter_map(values).flatten().collect()
    }
    let inputs = all::<PathBuf>(arguments).into_iter().filter_map(|path| handle(path));
    let inputs: Vec<_> = inputs.chain(Handle::stdin().ok()).collect();
    let mut places = Vec::new();
    for output in all::<OutputPath>(arguments) {
        let is_input = handle(&output.path).is_some_and(|it| inputs.contains(&it));
        ensure!(!is_input, "{}: it is the input, and would be lost", output.failure());
        let place = output.place().with_context(|| output.failure())?;
        ensure!(!places.contains(&place), "{}: two outputs name the same file", output.failure());
        places.push(place);
    }
    Ok(())
}

/// What tells a file from all others, whatever it is called. Opening a named pipe could block.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

impl OutputPath {
    /// A file of any kind. If no argument names it, its caller must keep it apart from the inputs.
    pub(crate) fn of(path: PathBuf) -> Self {
        Self { path, replaces: Replaces::Any }
    }

    /// A file of the same kind beside it, with `suffix` before the extension.
    pub(crate) fn sibling(&self, suffix: &str) -> Self {
        let mut name = self.path.file_stem().unwrap_or_default().to_owned();
        name.push(suffix);
        let path = self.path.with_file_name(name);
        Self { path: path.with_added_extension(self.path.extension().unwrap_or_default()), ..*self }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Finds out at once whether the file can be written, before any long work is done for it.
    pub(crate) fn open(&self) -> anyhow::Result<OutputFile> {
        let (path, failure) = (&self.path, self.failure());
        ensure!(
            self.replaces != Replaces::None || path.symlink_metadata().is_err(),
            "{failure}: it exists already. Choose another name"
        );
        ensure!(path.is_file() || !path.exists(), "{failure}: it is not a plain file");
        if self.replaces == Replaces::Page && path.exists() {
            ensure!(
                is_a_page(path).context(failure.clone())?,
                "{failure}: it exists and is not a page. --html takes the name of the page to write"
            );
        }
        let place = self.place().context(failure.clone())?;
        let file = OutputFile { place, replaces: self.replaces, failure };
        file.draft().with_context(|| self.failure())?;
        Ok(file)
    }

    /// The path with every link followed, so that the link itself survives.
    fn place(&self) -> io::Result<PathBuf> {
        fs::canonicalize(&self.path).or_else(|error| {
            let path = std::path::absolute(&self.path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
            Ok(fs::canonicalize(folder)?.join(name))
        })
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

/// An empty file counts too: scripts reserve a name with one, and it holds nothing to lose.
fn is_a_page(path: &Path) -> io::Result<bool> {
    let mut head = Vec::new();
    File::open(path)?.take(256).read_to_end(&mut head)?;
    let text = String::from_utf8_lossy(&head).to_lowercase();
    let text = text.trim_start_matches('\u{feff}').trim_start();
    Ok(head.is_empty() || text.starts_with("<!doctype html") || text.starts_with("<html"))
}

/// A file that may be written.
pub(crate) struct OutputFile {
    place: PathBuf,
    replaces: Replaces,
    failure: String,
}

impl OutputFile {
    /// Writes what is ready. Ctrl-C does not stop that, so finished work can be saved after it.
    pub(crate) fn write(self, bytes: &[u8]) -> anyhow::Result<()> {
        self.fill(|file| file.write_all(bytes))
    }

    /// Writes what takes long to make. Ctrl-C stops that, and leaves no file.
    pub(crate) fn write_with(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        self.fill(|file| write(&mut Interruptible(file)))
    }

    fn fill(self, write: impl FnOnce(&mut File) -> io::Result<()>) -> anyhow::Result<()> {
        interrupt::defer();
        let attempt = || -> io::Result<()> {
            let mut draft = self.draft()?;
            write(draft.as_file_mut())?;
            if let Ok(old) = fs::metadata(&self.place) {
                draft.as_file().set_permissions(old.permissions())?;
            }
            match self.replaces {
                Replaces::None => draft.persist_noclobber(&self.place)?,
                Replaces::Any | Replaces::Page => draft.persist(&self.place)?,
            };
            Ok(())
        };
        attempt().context(self.failure)
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        // Created as any new file is, and not with a temporary file's private permissions.
        tempfile::Builder::new()
            .prefix(".dungeon-")
            .make_in(self.place.with_file_name(""), |path| File::create_new(path))
    }
}

struct Interruptible<'a>(&'a mut File);

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if interrupt::happened() {
            Err(io::Error::other("interrupted"))
        } else {
            self.0.write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

//! Standard output, standard error, progress bars and output files.

use std::fs;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
use anyhow::{Context, ensure};
use comfy_table::{LineStyle, Table, presets};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tempfile::NamedTempFile;

use crate::interrupt;

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

pub(crate) const COMPLEXITY_KEY: &str =
    "m rows, n columns; H bounds the health; k is the most arrivals that one room keeps.";

/// Standard output, which drops colour unless it is a terminal that wants it.
pub(crate) fn stdout() -> impl Write {
    BufWriter::new(anstream::stdout().lock())
}

pub(crate) fn json_line(out: &mut impl Write, value: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// Prose, broken into lines that fit a terminal.
pub(crate) fn paragraph(out: &mut impl Write, text: &str) -> io::Result<()> {
    writeln!(out, "{}", textwrap::fill(text, 96))
}

/// If standard error is closed there is nobody to tell.
pub(crate) fn note(message: &str) {
    writeln!(anstream::stderr(), "{message}").ok();
}

pub(crate) fn warning(message: &str) {
    let style = AnsiColor::Yellow.on_default().bold();
    note(&format!("{style}warning:{style:#} {message}"));
}

pub(crate) fn error(error: &anyhow::Error) {
    note(&format!("{BAD}error:{BAD:#} {error:#}"));
}

/// A table with a rule under its header.
pub(crate) fn table<T: ToString>(
    header: impl IntoIterator<Item = impl ToString>,
    rows: impl IntoIterator<Item = impl IntoIterator<Item = T>>,
) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('─')));
    table.set_header(header.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>());
    for row in rows {
        table.add_row(row.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>());
    }
    let last = table.column_count() - 1;
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((0, if index == last { 0 } else { 2 }));
    }
    table.trim_fmt()
}

/// A bar on standard error, if that is a terminal and the work lasts. It vanishes when dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    start: Instant,
}

pub(crate) fn progress(doing: &'static str) -> Progress {
    let style =
        ProgressStyle::with_template("{msg} {bar:30} {percent}%").expect("a valid template");
    let bar = ProgressBar::new(1000).with_style(style).with_message(doing);
    Progress { bar: bar.with_finish(ProgressFinish::AndClear), start: Instant::now() }
}

impl Progress {
    #[expect(clippy::cast_possible_truncation, clippy::cast_sign_loss, reason = "it is a fraction")]
    pub(crate) fn set(&self, fraction: f64) {
        if self.start.elapsed() > Duration::from_millis(100) {
            self.bar.set_position((fraction * 1000.0) as u64);
        }
    }
}

/// A file that appears whole or not at all.
pub(crate) struct OutputFile {
    path: PathBuf,
}

impl OutputFile {
    /// Finds out at once whether the file can be written, before any long work is done for it.
    pub(crate) fn new(path: &Path) -> anyhow::Result<Self> {
        // Follow a link, so that the link itself survives.
        let linked = path.is_symlink().then(|| fs::canonicalize(path).ok()).flatten();
        let file = Self { path: linked.unwrap_or_else(|| path.into()) };
        ensure!(path.is_file() || !path.exists(), "{}: it is not a plain file", file.failure());
        file.draft().with_context(|| file.failure())?;
        Ok(file)
    }

    pub(crate) fn write_with(
        self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<()> {
        interrupt::defer();
        let attempt = || -> io::Result<()> {
            let mut draft = Interruptible(self.draft()?);
            write(&mut draft)?;
            if let Ok(old) = fs::metadata(&self.path) {
                draft.0.as_file().set_permissions(old.permissions())?;
            }
            draft.0.persist(&self.path)?;
            Ok(())
        };
        attempt().with_context(|| self.failure())
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().filter(|folder| *folder != Path::new(""));
        let folder = folder.unwrap_or(Path::new("."));
        fs::metadata(folder)?;
        // Created as any new file is, and not with a temporary file's private permissions.
        tempfile::Builder::new()
            .prefix(".dungeon-")
            .make_in(folder, |path| fs::File::create_new(path))
    }

    fn failure(&self) -> String {
        format!("cannot write {}", self.path.display())
    }
}

struct Interruptible(NamedTempFile);

impl Write for Interruptible {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if interrupt::happened() {
            Err(io::Error::other("interrupted"))
        } else {
            self.0.as_file_mut().write(bytes)
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

//! Standard output, standard error and progress bars.

use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anstyle::{AnsiColor, Style};
pub(crate) use dungeon_game::io::printable;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();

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

/// A path as one word of a command that is to be copied.
pub(crate) fn argument(path: &Path) -> String {
    let text = printable(&path.to_string_lossy());
    let text = if text.starts_with('-') { format!("./{text}") } else { text };
    shlex::try_quote(&text).unwrap_or_default().into_owned()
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
    let header = header.into_iter().map(|cell| cell.to_string()).collect();
    let rows = rows.into_iter().map(|row| row.into_iter().map(|cell| cell.to_string()).collect());
    dungeon_compare::table([header].into_iter().chain(rows).collect(), 0..0)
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

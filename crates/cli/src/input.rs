//! The `INPUT` argument, and its two flags.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use dungeon_game::Dungeon;
use dungeon_game::io::{Format, NpyFile, ReadError, Reader};

use crate::{output, pick, tips};

#[derive(clap::Args)]
pub(crate) struct Input {
    /// A file, `-` for standard input, or the dungeon itself, such as '[[-2,3],[1,-4]]'. JSON, source
    /// code, a problem statement, CSV and other tables, an online judge's input and .npy are all read
    #[arg(value_name = "INPUT")]
    named: Option<PathBuf>,
    /// How to read text, when more than one way fits
    #[arg(long, value_name = "FORM", value_parser = pick::format())]
    format: Option<Format>,
    /// Skip a table's first line, even if it is made of numbers
    #[arg(long)]
    skip_header: bool,
}

enum Source<'a> {
    Stdin,
    Inline(&'a [u8]),
    File(&'a Path),
}

impl Input {
    /// An input that a flag names.
    pub(crate) fn named(path: &Path) -> Self {
        Self { named: Some(path.into()), format: None, skip_header: false }
    }

    fn source(&self) -> Source<'_> {
        let Some(path) = &self.named else { return Source::Stdin };
        match path.as_os_str().as_encoded_bytes() {
            b"-" => Source::Stdin,
            text if matches!(text.trim_ascii_start(), [b'[' | b'{', ..]) && !path.exists() => {
                Source::Inline(text)
            }
            _ => Source::File(path),
        }
    }

    fn name(&self) -> String {
        match self.source() {
            Source::Stdin => "standard input".into(),
            Source::Inline(_) => "the argument".into(),
            Source::File(path) => path.display().to_string(),
        }
    }

    /// A reading error, with the input's name and the excerpt.
    pub(crate) fn explain(&self, error: &ReadError) -> anyhow::Error {
        let excerpt = error.excerpt().map(|excerpt| format!("\n{excerpt}")).unwrap_or_default();
        let tip = self.named.as_deref().and_then(tips::for_solution);
        anyhow!("{}: {error}{excerpt}{}", self.name(), below(tip))
    }

    /// The input as a `.npy` file that can be read in slices, if it is one.
    pub(crate) fn npy(&self) -> anyhow::Result<Option<NpyFile<File>>> {
        match self.source() {
            Source::File(path) if path.is_file() => {
                NpyFile::open(open(path)?).map_err(|error| self.explain(&error))
            }
            _ => Ok(None),
        }
    }

    /// Whether the command should use a dungeon of its own, because none is named. Waiting on
    /// standard input could hang a script, so what is piped in gets only a note.
    pub(crate) fn is_absent(&self) -> bool {
        if self.named.is_none() && stdin_is_fed() {
            output::note("Standard input is not read; pass `-` as INPUT to use it.");
        }
        self.named.is_none()
    }

    /// The input's first dungeon, for commands that can show only one.
    pub(crate) fn first(&self) -> anyhow::Result<Dungeon> {
        let mut all = self.all()?;
        if all.len() > 1 {
            let (name, count) = (self.name(), all.len());
            output::warning(&format!("{name} holds {count} dungeons; the page shows the first"));
        }
        Ok(all.swap_remove(0))
    }

    /// Every dungeon in the input. Warnings go to standard error.
    pub(crate) fn all(&self) -> anyhow::Result<Vec<Dungeon>> {
        let reader = Reader::new().skip_header(self.skip_header);
        let reader = self.format.map_or(reader, |format| reader.format(format));
        let reading = match self.source() {
            Source::Stdin if self.named.is_none() && io::stdin().is_terminal() => bail!(
                "no dungeon given. Name a file, pipe one in, pass `-` to type one, or write it out:\n  \
                 '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'"
            ),
            Source::Stdin => reader.read(io::stdin().lock()),
            Source::Inline(text) => reader.read(text),
            Source::File(path) => reader.read(open(path)?),
        };
        let reading = reading.map_err(|error| self.explain(&error))?;
        for warning in &reading.warnings {
            output::warning(&format!("{}: {warning}", self.name()));
        }
        Ok(reading.dungeons)
    }
}

fn open(path: &Path) -> anyhow::Result<File> {
    File::open(path).map_err(|error| {
        anyhow!("cannot open {}: {error}{}", path.display(), below(tips::for_missing(path)))
    })
}

fn below(tip: Option<String>) -> String {
    tip.map(|tip| format!("\n\ntip: {tip}")).unwrap_or_default()
}

#[cfg(unix)]
fn stdin_is_fed() -> bool {
    use std::os::unix::fs::FileTypeExt;
    std::fs::metadata("/dev/stdin").is_ok_and(|it| it.is_file() || it.file_type().is_fifo())
}

#[cfg(not(unix))]
fn stdin_is_fed() -> bool {
    !io::stdin().is_terminal()
}

/// The example in the problem's statement.
pub(crate) fn classic() -> anyhow::Result<Dungeon> {
    Ok(Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?)
}

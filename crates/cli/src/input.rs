//! The `INPUT` argument.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use dungeon_game::Dungeon;
use dungeon_game::io::{NpyFile, ReadError, Reader, Reading};

use crate::choices::{self, Flags};
use crate::{output, tips};

/// How much of a pipe is kept, so that its readings can be shown if it leaves a doubt.
const KEPT: usize = 16 << 20;

#[derive(clap::Args)]
pub(crate) struct Input {
    /// A file, `-` for standard input, or the dungeon itself, such as '[[-2,3],[1,-4]]'. JSON, source
    /// code, a problem statement, CSV and other tables, an online judge's input and .npy are all read
    #[arg(value_name = "INPUT")]
    pub(crate) named: Option<PathBuf>,
    #[command(flatten)]
    pub(crate) flags: Flags,
}

enum Source<'a> {
    Stdin,
    Inline(&'a [u8]),
    File(&'a Path),
}

impl Input {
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

    pub(crate) fn name(&self) -> String {
        match self.source() {
            Source::Stdin => "standard input".into(),
            Source::Inline(_) => "the argument".into(),
            Source::File(path) => output::printable(&path.to_string_lossy()),
        }
    }

    /// A reading error, with the input's name, the excerpt, and a line for each way through.
    pub(crate) fn explain(&self, error: &ReadError, ways: &[String]) -> anyhow::Error {
        let excerpt = error.excerpt().map(|excerpt| format!("\n{excerpt}")).unwrap_or_default();
        let ways = match ways {
            [] => String::new(),
            [only] => format!("\nif this reading is right, choose it:\n  {only}"),
            _ => format!("\nchoose a reading:\n  {}", ways.join("\n  ")),
        };
        let tip = self.named.as_deref().and_then(tips::for_solution);
        anyhow!("{}: {error}{excerpt}{ways}{}", self.name(), below(tip))
    }

    /// The input as a `.npy` file that can be read in slices, if it is one.
    pub(crate) fn npy(&self) -> anyhow::Result<Option<NpyFile<File>>> {
        match self.source() {
            Source::File(path) if path.is_file() => {
                NpyFile::open(open(path)?).map_err(|error| self.explain(&error, &[]))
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

    /// Every dungeon in the input.
    pub(crate) fn all(&self) -> anyhow::Result<Vec<Dungeon>> {
        match self.source() {
            Source::Stdin if self.named.is_none() && io::stdin().is_terminal() => bail!(
                "no dungeon given. Name a file, pipe one in, pass `-` to type one, or write it out:\n  \
                 '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'"
            ),
            Source::Stdin => self.read_pipe(io::stdin().lock()),
            Source::Inline(text) => self.read(|reader| reader.read(text)),
            Source::File(path) if path.is_file() => {
                self.read(|reader| reader.read(File::open(path)?))
            }
            Source::File(path) => self.read_pipe(open(path)?),
        }
    }

    /// Reads an input that `read` can go through as often as a doubt needs.
    fn read(
        &self,
        read: impl Fn(Reader) -> Result<Reading, ReadError>,
    ) -> anyhow::Result<Vec<Dungeon>> {
        match read(self.flags.reader()) {
            Ok(reading) => Ok(reading.dungeons),
            Err(error) => Err(self.explain(&error, &choices::list(&error.choices(read)))),
        }
    }

    fn read_pipe(&self, mut pipe: impl Read) -> anyhow::Result<Vec<Dungeon>> {
        let mut start = Vec::new();
        let kept = pipe.by_ref().take(KEPT as u64).read_to_end(&mut start);
        if kept.map_err(|error| self.explain(&error.into(), &[]))? < KEPT {
            return self.read(|reader| reader.read(&start[..]));
        }
        match self.flags.reader().read(start.chain(pipe)) {
            Ok(reading) => Ok(reading.dungeons),
            Err(error) => {
                let untried: Vec<_> = error.readers().iter().copied().map(choices::flags).collect();
                Err(self.explain(&error, &untried))
            }
        }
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

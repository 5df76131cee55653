//! Which files a command may write over.

use std::any::TypeId;
use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command};
use same_file::Handle;

use super::{Kind, OutputFile, OutputPath};
use crate::output::printable;

const FORCE: &str = "force";

/// Adds `--force` to a command, if it writes a file.
pub(crate) fn offer_force(command: Command) -> Command {
    let is_output = |it: &Arg| it.get_value_parser().type_id() == TypeId::of::<OutputPath>();
    if !command.get_arguments().any(is_output) {
        return command;
    }
    let help = "Write over a file even if it is not an earlier output of the same kind";
    command.arg(Arg::new(FORCE).long(FORCE).action(ArgAction::SetTrue).help(help))
}

/// What one command reads, and what it has claimed for writing.
pub(crate) struct Outputs {
    is_forced: bool,
    /// There may be more than can be open at once.
    input_files: Vec<PathBuf>,
    input_folders: Vec<PathBuf>,
    claimed: HashSet<PathBuf>,
}

impl Outputs {
    pub(crate) fn new(arguments: &ArgMatches) -> Self {
        let paths = all::<PathBuf>(arguments).map(PathBuf::as_path);
        let words_of_a_command = all::<OsString>(arguments).map(Path::new);
        let problems = arguments.try_get_raw("problem").ok().flatten().into_iter().flatten();
        let files = paths.chain(words_of_a_command).chain(problems.map(Path::new));
        let folders = all::<PathBuf>(arguments).filter(|path| path.is_dir());
        Self {
            is_forced: matches!(arguments.try_get_one(FORCE), Ok(Some(true))),
            input_files: files.map(PathBuf::from).collect(),
            input_folders: folders.filter_map(|path| path.canonicalize().ok()).collect(),
            claimed: HashSet::new(),
        }
    }

    /// Finds out whether a file may be written, and can be. Nothing is changed yet.
    pub(crate) fn claim(&mut self, output: &OutputPath, kind: Kind) -> anyhow::Result<OutputFile> {
        self.apply_rule(output, kind, |place| kind.is_at(place))
    }

    /// The same for a file whose contents are known already. It may also replace an exact copy.
    pub(crate) fn claim_for(
        &mut self,
        output: &OutputPath,
        kind: Kind,
        contents: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> anyhow::Result<OutputFile> {
        self.apply_rule(output, kind, |place| kind.is_at(place) || holds(place, contents))
    }

    fn apply_rule(
        &mut self,
        output: &OutputPath,
        kind: Kind,
        is_ours: impl FnOnce(&Path) -> bool,
    ) -> anyhow::Result<OutputFile> {
        let failure = format!("cannot write {}", printable(&output.path().to_string_lossy()));
        let place = output.place().context(failure.clone())?;
        ensure!(self.claimed.insert(place.clone()), "{failure}: two outputs name the same file");

        if let Ok(old) = place.symlink_metadata() {
            ensure!(old.is_file(), "{failure}: it is not a plain file");
            let mut inputs =
                self.input_files.iter().filter_map(|it| handle(it)).chain(Handle::stdin());
            let is_input = handle(&place).is_some_and(|it| inputs.any(|input| input == it));
            ensure!(!is_input, "{failure}: it is the input, and would be lost");
            if !is_ours(&place) {
                if self.is_in_an_input_folder(output.path()) {
                    bail!(
                        "{failure}: it is in the folder that this command reads, where not even \
                         --force replaces a file. Choose another name, or move the file"
                    );
                }
                // Scripts reserve a name with an empty file, and it holds nothing to lose.
                ensure!(
                    self.is_forced || old.len() == 0,
                    "{failure}: it exists, and is not known to be an unchanged output of this kind. \
                     Choose another name, or add --force to replace it"
                );
            }
        }
        OutputFile::prepare(place, kind, output.makes_folders, failure)
    }

    /// A link may lead into the folder, or lie in it and lead out.
    fn is_in_an_input_folder(&self, path: &Path) -> bool {
        let places = [path, path.parent().unwrap_or(path)].map(|it| Path::new(".").join(it));
        let mut places = places.iter().filter_map(|it| it.canonicalize().ok());
        places.any(|place| self.input_folders.iter().any(|folder| place.starts_with(folder)))
    }
}

/// The values of every argument of one type.
fn all<T: Clone + Send + Sync + 'static>(arguments: &ArgMatches) -> impl Iterator<Item = &T> {
    let values = |id: &clap::Id| arguments.try_get_many(id.as_str()).ok().flatten();
    arguments.ids().filter_map(values).flatten()
}

/// What tells a file from all others, whatever it is called. Opening a named pipe could block.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

/// Whether a file holds exactly these contents, which may be larger than memory.
fn holds(place: &Path, contents: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> bool {
    let Ok(file) = File::open(place) else { return false };
    let mut expected = Expected(BufReader::new(file));
    contents(&mut expected).is_ok() && expected.0.bytes().next().is_none()
}

/// A writer that fails as soon as it is given anything but the next bytes of a file.
struct Expected(BufReader<File>);

impl Write for Expected {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut next = vec![0; bytes.len()];
        self.0.read_exact(&mut next)?;
        if next == bytes { Ok(bytes.len()) } else { Err(io::Error::other("the file differs")) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

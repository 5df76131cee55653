//! Any number of `INPUT` arguments, each of which may be a folder.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use dungeon_game::Dungeon;
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::choices::Flags;
use crate::input::Input;
use crate::output;

/// The endings of the files that are taken from a folder.
const ENDINGS: [&str; 7] = ["csv", "tsv", "json", "jsonl", "npy", "txt", "in"];

#[derive(clap::Args)]
pub(crate) struct Inputs {
    /// Files, folders of files, `-` for standard input, or dungeons such as '[[-2,3],[1,-4]]'
    #[arg(value_name = "INPUT")]
    named: Vec<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

impl Inputs {
    pub(crate) fn is_absent(&self) -> bool {
        Input { named: self.named.first().cloned(), flags: self.flags }.is_absent()
    }

    /// Every dungeon, with a name of its own. The command's `outputs` are not taken from a folder.
    pub(crate) fn all(&self, outputs: &[PathBuf]) -> anyhow::Result<Vec<(String, Dungeon)>> {
        let mut paths = Vec::new();
        for path in &self.named {
            paths.extend(if path.is_dir() { files_in(path, outputs)? } else { vec![path.clone()] });
        }
        let mut inputs: Vec<_> = paths.into_iter().unique().map(Some).collect();
        if inputs.is_empty() {
            inputs.push(None);
        }
        let mut all = Vec::new();
        for named in inputs {
            let input = Input { named, flags: self.flags };
            let (name, dungeons) = (input.name(), input.all()?);
            all.extend(dungeons.into_iter().map(|dungeon| (name.clone(), dungeon)));
        }
        // Dungeons that share a name are numbered, from the last back.
        let mut counts = all.iter().map(|(name, _)| name.clone()).counts();
        counts.retain(|_, count| *count > 1);
        for (name, _) in all.iter_mut().rev() {
            if let Some(count) = counts.get_mut(name) {
                *name = format!("{name} #{count}");
                *count -= 1;
            }
        }
        Ok(all)
    }
}

/// The files of dungeons in a folder and in those under it, by name. Hidden ones are passed over.
fn files_in(folder: &Path, outputs: &[PathBuf]) -> anyhow::Result<Vec<PathBuf>> {
    let is_hidden =
        |it: &DirEntry| it.depth() > 0 && it.file_name().as_encoded_bytes().starts_with(b".");
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|it| !is_hidden(it)) {
        let path = entry?.into_path();
        let ending = path.extension().unwrap_or_default();
        if !path.is_file() || outputs.contains(&path.canonicalize()?) {
            continue;
        }
        if ENDINGS.iter().any(|it| ending.eq_ignore_ascii_case(it)) {
            files.push(path);
        } else {
            output::note(&format!(
                "{} is left out; name it to include it.",
                output::argument(&path)
            ));
        }
    }
    let (name, endings) = (output::argument(folder), ENDINGS.join(", ."));
    ensure!(!files.is_empty(), "the folder {name} has no file that ends in .{endings}");
    Ok(files)
}

//! A folder with a report for each solution.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use itertools::Itertools;

use super::Row;
use crate::files::{Kind, OutputFile, OutputPath, Outputs};
use crate::{output, report};

pub(crate) struct Feedback {
    place: PathBuf,
    /// By the solution's path in the class's folder.
    files: HashMap<PathBuf, Files>,
}

struct Files {
    report: OutputFile,
    /// Written only if the failing dungeon is too large for the report.
    dungeon: OutputFile,
}

impl Feedback {
    /// Claims the files for every solution. A refusal names all that are in the way, since `--force`
    /// would replace them all.
    pub(crate) fn claim(
        outputs: &mut Outputs,
        folder: &OutputPath,
        class: &Path,
        solutions: &[PathBuf],
    ) -> anyhow::Result<Self> {
        let failure = || format!("cannot write reports in {}", folder.path().display());
        let place = folder.place().with_context(failure)?;
        ensure!(
            !class.canonicalize()?.starts_with(&place),
            "{}: it holds what was handed in. Give the reports a folder of their own",
            failure()
        );
        let claim_files = |solution: &PathBuf| {
            let path = |extension| folder.join(solution.with_added_extension(extension));
            let report = outputs.claim(&path("txt"), Kind::Report)?;
            let dungeon = outputs.claim(&path("json"), Kind::Report)?;
            anyhow::Ok((solution.clone(), Files { report, dungeon }))
        };
        let (files, refusals): (_, Vec<_>) = solutions.iter().map(claim_files).partition_result();
        ensure!(refusals.is_empty(), refusals.iter().map(|it| format!("{it:#}")).join("\n"));
        Ok(Self { place, files })
    }

    /// Whether a file is a report of an earlier run.
    pub(crate) fn wrote(&self, path: &Path) -> bool {
        let is_report = path.extension().is_some_and(|it| it == "txt" || it == "json");
        is_report && path.canonicalize().is_ok_and(|path| path.starts_with(&self.place))
    }

    pub(crate) fn write(&self, row: &Row) -> anyhow::Result<()> {
        let files = &self.files[&row.path];
        let name = output::printable(&row.path.file_name().unwrap_or_default().to_string_lossy());
        let text = report::text(&row.report(), &|dungeon| match files
            .dungeon
            .write(format!("{dungeon}\n").as_bytes())
        {
            Ok(()) => format!("It is too large to print, so it is in {name}.json"),
            Err(error) => format!("It is too large to print, and could not be saved: {error}"),
        })?;
        files.report.write(text.as_bytes())
    }
}

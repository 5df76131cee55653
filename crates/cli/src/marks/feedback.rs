//! A folder with a report for each piece of work.

use std::collections::HashMap;
use std::env;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use anyhow::{Context, ensure};
use dungeon_diagnosis::{Score, Tally};
use dungeon_game::Dungeon;
use dungeon_judge::Work;
use itertools::Itertools;

use super::Mark;
use crate::files::{Kind, OutputFile, OutputPath, Outputs};
use crate::{output, report};

pub(crate) struct Feedback {
    /// The teacher's folders, which a tool may name in a message.
    private: Vec<PathBuf>,
    /// By the work's label.
    files: HashMap<PathBuf, Files>,
}

struct Files {
    report: OutputFile,
    /// Written only if the failing dungeon is too large for the report.
    dungeon: OutputFile,
}

impl Feedback {
    /// Claims the files for every report. A refusal names all that are in the way, since `--force`
    /// would replace them all.
    pub(crate) fn claim(
        outputs: &mut Outputs,
        folder: &OutputPath,
        class: &Path,
        works: &[Work],
    ) -> anyhow::Result<Self> {
        let failure = || format!("cannot write reports in {}", folder.path().display());
        let place = folder.place().with_context(failure)?;
        let class = class.canonicalize()?;
        ensure!(
            !class.starts_with(&place),
            "{}: it holds what was handed in. Give the reports a folder of their own",
            failure()
        );
        let claim_files = |Work { label, .. }: &Work| {
            let path = |extension| folder.join(label.with_added_extension(extension));
            let report = outputs.claim(&path("txt"), Kind::Report)?;
            let dungeon = outputs.claim(&path("json"), Kind::Report)?;
            anyhow::Ok((label.clone(), Files { report, dungeon }))
        };
        let (files, refusals): (_, Vec<_>) = works.iter().map(claim_files).partition_result();
        ensure!(refusals.is_empty(), refusals.iter().map(|it| format!("{it:#}")).join("\n"));
        let private = [class].into_iter().chain(env::current_dir()).chain(env::home_dir());
        Ok(Self { private: private.filter(|it| it.parent().is_some()).collect(), files })
    }

    pub(crate) fn write(&self, mark: &Mark) -> anyhow::Result<()> {
        let name = |path: &Path| {
            output::printable(&path.file_name().unwrap_or_default().to_string_lossy())
        };
        let (files, label) = (&self.files[&mark.work.label], name(&mark.work.label));
        let put_away =
            |dungeon: &Dungeon| match files.dungeon.write(format!("{dungeon}\n").as_bytes()) {
                Ok(()) => format!("It is too large to print, so it is in {label}.json"),
                Err(_) => "It is too large to print, and could not be saved.".into(),
            };
        let mut text = report::text(&mark.parts(), &put_away)?;
        for folder in &self.private {
            text = text.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), ".../");
        }
        if let Some(score) = mark.score() {
            let (total, file) = (score.total(), name(mark.file));
            text = format!("Score: {total} of 100, for {file}\n\n{text}\n{}\n", working(score));
        }
        files.report.write(text.as_bytes())
    }
}

/// How a score was made.
fn working(score: &Score) -> String {
    let row = |it: &Tally| {
        [it.group.name.into(), format!("{} of {}", it.earned, it.points), it.sentence()]
    };
    let table = output::table(["group", "points", "result"], score.groups.iter().map(row));
    let rule = (score.total() < 100).then(|| textwrap::fill(Score::RULE, 96));
    score.repair().into_iter().chain([table]).chain(rule).join("\n\n")
}

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use dungeon_diagnosis::Score;
use dungeon_judge::{Class, Trust};
use dungeon_problems::Problem;
use dungeon_source::Language;

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::marks::{self, Feedback, glance, spreadsheet};
use crate::settings::Settings;
use crate::{interrupt, output};

/// Check and score every solution in a folder
#[derive(clap::Args)]
#[command(after_help = help())]
pub(crate) struct Args {
    /// The folder that holds the solutions, at any depth and under any names
    folder: PathBuf,
    /// Write a spreadsheet, with a row for each solution
    #[arg(long, value_name = "FILE", value_parser = files::file())]
    csv: Option<OutputPath>,
    /// Write each solution's report into this folder, under its own path with .txt added
    #[arg(long, value_name = "FOLDER", value_parser = files::folder())]
    feedback: Option<OutputPath>,
    #[command(flatten)]
    settings: Settings,
    /// Print one JSON object for each solution
    #[arg(long)]
    json: bool,
}

fn help() -> String {
    let rows = Problem::default()
        .suite
        .groups
        .iter()
        .map(|it| [it.name.into(), it.sizes.into(), it.points.to_string()]);
    let (groups, rule) =
        (output::table(["group", "dungeons", "points"], rows), textwrap::fill(Score::RULE, 96));
    format!(
        "{groups}\n{rule}

A solution that cannot be tried, as when a library is missing, is `not-tried` and has no score.
Ctrl-C keeps the rows that are done, but they replace no earlier spreadsheet.
The exit code is 0 whatever the marks are.

Example:
  dungeon mark homework --seed 7 --csv marks.csv --feedback reports"
    )
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let (folder, cases) = (&args.folder, args.settings.cases()?);
    ensure!(
        !folder.is_file(),
        "{} is a file, and `mark` takes a folder. For one solution, use `dungeon check`",
        folder.display()
    );
    if let Some(reason) = dungeon_judge::why_not_confined().filter(|_| !args.settings.no_confine) {
        bail!(
            "the solutions cannot be confined here: {reason}. They could read and delete your \
             files. In a container or a spare account, where that does no harm, add --no-confine"
        );
    }
    let mut class = Class::find(folder, args.settings.problem)?;
    if let Some(path) = args.csv.as_ref().map(OutputPath::path) {
        let place = path.canonicalize().unwrap_or(path.into());
        ensure!(
            Language::of(&place).is_none(),
            "cannot write {}: that is the name of a solution",
            path.display()
        );
    }
    let mut csv = args.csv.as_ref().map(|path| outputs.claim(path, Kind::Marks)).transpose()?;
    let claim_reports = |path| Feedback::claim(outputs, path, folder, &class.solutions);
    let feedback = args.feedback.as_ref().map(claim_reports).transpose()?;
    class
        .passed_over
        .retain(|(path, _)| !feedback.as_ref().is_some_and(|it| it.wrote(&folder.join(path))));
    if !class.passed_over.is_empty() {
        output::note(&glance::passed_over(&class.passed_over));
    }
    let (count, endings) = (class.solutions.len(), Language::listed());
    ensure!(
        count > 0,
        "no solution was found in {}. A solution's name ends in {endings}",
        folder.display()
    );
    for path in args.csv.iter().chain(&args.feedback).map(OutputPath::path) {
        class.keep_private(path);
    }

    let (mut rows, mut unwritten) = (Vec::new(), Ok(()));
    let bar = output::progress("marking");
    // A teacher has not read the files, so even unconfined they are not edited at any risk.
    let judge = args.settings.judge(&cases, Trust::AsWritten);
    marks::mark_all(judge, folder, &class, |row| {
        if let Some(Err(error)) = feedback.as_ref().map(|it| it.write(&row)) {
            unwritten = Err(error);
        }
        rows.push(row);
        bar.set(rows.len() as f64 / count as f64);
    });
    drop(bar);
    rows.sort_by(|a, b| a.path.cmp(&b.path));
    if interrupt::happened() {
        output::warning(&format!(
            "stopped after {} of {count} solutions; the others have no row",
            rows.len()
        ));
    }
    if rows.len() < count && csv.take_if(|file| file.has_contents()).is_some() {
        output::warning("the earlier spreadsheet is left as it was");
    }
    if rows.is_empty() {
        return Ok(());
    }

    let saved =
        csv.map_or(Ok(()), |file| file.write(&spreadsheet::of(&rows, args.settings.problem)?));
    let out = &mut output::stdout();
    let printed = if args.json {
        rows.iter().try_for_each(|row| output::json_line(out, &row.to_json()))
    } else {
        glance::print(out, &rows)
    };
    let printed = printed.and_then(|()| out.flush());
    saved.and(unwritten.context("not every report was written"))?;
    Ok(printed?)
}

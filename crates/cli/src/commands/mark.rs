use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, bail, ensure};
use dungeon_diagnosis::Score;
use dungeon_judge::{Class, Trust};
use dungeon_problems::Problem;
use dungeon_source::Language;

use crate::files::{self, Kind, OutputFile, OutputPath, Outputs};
use crate::marks::{self, Feedback, Gradebook, Row, glance, spreadsheet};
use crate::output;
use crate::settings::Settings;

/// Check and score a class's homework
#[derive(clap::Args)]
#[command(after_help = help())]
pub(crate) struct Args {
    /// An export from Canvas or Moodle, or a folder or a file for each student
    #[arg(value_name = "FOLDER|ZIP")]
    folder: PathBuf,
    /// Write a spreadsheet, with a row for each solution
    #[arg(long, value_name = "FILE", value_parser = files::file())]
    csv: Option<OutputPath>,
    /// Write the score and the report for each row into this folder
    #[arg(long, value_name = "FOLDER", value_parser = files::folder())]
    feedback: Option<OutputPath>,
    /// Canvas's gradebook or Moodle's grading worksheet, as CSV. It is only read
    #[arg(long, value_name = "FILE", requires = "grades")]
    gradebook: Option<PathBuf>,
    /// Write a copy of the gradebook with the marks in it, for the platform to import
    #[arg(long, value_name = "FILE", value_parser = files::file(), requires = "gradebook")]
    grades: Option<OutputPath>,
    /// The gradebook's column to fill, if it has several assignments
    #[arg(long, value_name = "HEADING", requires = "gradebook")]
    column: Option<String>,
    /// The groups' weights, and what each repaired line costs, as in one-row=5,large=50,repair=10.
    /// Weights are scaled to add up to 100. A line costs 5, and repair=100 gives no credit for repairs
    #[arg(long, value_name = "SPEC")]
    points: Option<String>,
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

Examples:
  dungeon mark homework --seed 7 --csv marks.csv --feedback reports
  dungeon mark submissions.zip --seed 7 --gradebook canvas.csv --grades import.csv"
    )
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let (folder, cases) = (&args.folder, args.settings.cases()?);
    ensure!(
        !folder.is_file() || Language::of(folder).is_none(),
        "{} is a file of code, and `mark` takes a folder or a zip. For one solution, use `dungeon check`",
        folder.display()
    );
    if let Some(reason) = dungeon_judge::why_not_confined().filter(|_| !args.settings.no_confine) {
        bail!(
            "the solutions cannot be confined here: {reason}. They could read and delete your \
             files. In a container or a spare account, where that does no harm, add --no-confine"
        );
    }
    let problem = args.settings.problem;
    let points = marks::points(problem, args.points.as_deref())?;
    let read = |path: &PathBuf| Gradebook::read(path, args.column.as_deref());
    let gradebook = args.gradebook.as_ref().map(read).transpose()?;
    // A teacher has not read the files, so even unconfined they are not edited at any risk.
    let judge = args.settings.judge(&cases, Trust::AsWritten);
    let written = [&args.csv, &args.grades, &args.feedback].into_iter().flatten();
    let private = written.map(OutputPath::path).chain(args.gradebook.as_deref());
    let class = Class::find(folder, problem, &private.collect::<Vec<_>>())?;

    let mut csv = claim_table(outputs, args.csv.as_ref(), Kind::Marks)?;
    let mut grades = claim_table(outputs, args.grades.as_ref(), Kind::Grades)?;
    let claim_reports = |path| Feedback::claim(outputs, path, folder, &class.works);
    let feedback = args.feedback.as_ref().map(claim_reports).transpose()?;
    if !class.passed_over.is_empty() {
        output::note(&glance::passed_over(&class.passed_over));
    }
    let count = class.works.len();
    ensure!(count > 0, "no solution was found in {}", folder.display());

    let (mut rows, mut unwritten) = (Vec::new(), Ok(()));
    let bar = output::progress("marking");
    marks::mark_all(judge, &class, &points, |mark| {
        if let Some(Err(error)) = feedback.as_ref().map(|it| it.write(&mark)) {
            unwritten = Err(error);
        }
        rows.push((Row::of(&mark), args.json.then(|| mark.to_json().to_string())));
        bar.set(rows.len() as f64 / count as f64);
    });
    drop(bar);
    rows.sort_by_key(|(row, _)| &row.work.label);
    let (rows, json): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    if rows.len() < count {
        let done = rows.len();
        output::warning(&format!(
            "stopped after {done} of {count} solutions; the others have no row"
        ));
        if csv.take_if(|file| file.has_contents()).is_some() {
            output::warning("the earlier spreadsheet is left as it was");
        }
        if grades.take().is_some() {
            output::warning("no grades are written");
        }
    }
    if rows.is_empty() {
        return Ok(());
    }

    let mut saved = csv.map_or(Ok(()), |file| file.write(&spreadsheet::of(&rows, problem)?));
    let out = &mut output::stdout();
    let printed = if args.json {
        json.iter().flatten().try_for_each(|line| writeln!(out, "{line}"))
    } else {
        glance::print(out, &rows)
    };
    let printed = printed.and_then(|()| out.flush());
    if let Some((gradebook, file)) = gradebook.zip(grades) {
        let (copy, summary) = gradebook.fill(&rows);
        let written = file.write(copy.as_bytes()).map(|()| output::note(&format!("\n{summary}")));
        saved = saved.and(written);
    }
    saved.and(unwritten.context("not every report was written"))?;
    Ok(printed?)
}

fn claim_table(
    outputs: &mut Outputs,
    output: Option<&OutputPath>,
    kind: Kind,
) -> anyhow::Result<Option<OutputFile>> {
    let Some(output) = output else { return Ok(None) };
    let path = output.path();
    ensure!(
        Language::of(&path.canonicalize().unwrap_or(path.into())).is_none(),
        "cannot write {}: that is the name of a solution",
        path.display()
    );
    outputs.claim(output, kind).map(Some)
}

use std::ffi::OsString;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::anyhow;
use dungeon_diagnosis::Points;
use dungeon_judge::{Class, Judge, JudgeError, Submission, Trust};
use dungeon_source::Language;

use crate::files::{self, Kind, OutputFile, OutputPath, Outputs};
use crate::marks::{self, Mark};
use crate::settings::Settings;
use crate::{Outcome, gradescope, output, report, watch};

/// Test your own solution, and learn what is wrong with it
#[derive(clap::Args)]
#[command(
    override_usage = "dungeon check [OPTIONS] FILE\n       dungeon check [OPTIONS] -- COMMAND...",
    after_help = "A file runs in a private copy. On Linux 6.2 or later it is confined there, with no network. Elsewhere
it runs with your rights, and so does a command after `--`.

Examples:
  dungeon check solution.py
  dungeon check shield.py --problem shield --watch
  dungeon check solution.cpp --fix --cases mine.json
  dungeon check --time-limit 5 -- ./a.out"
)]
#[expect(clippy::struct_excessive_bools, reason = "they are flags")]
pub(crate) struct Args {
    #[arg(help = format!("A solution, as a function or a whole program: {}. Or one in a notebook, in Markdown, or in one student's folder", Language::listed()))]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// A program that reads `R C` and the rows, and prints the answer as its last line
    #[arg(last = true)]
    command: Vec<OsString>,
    /// In a file with several attempts, the name or the line of the one to check
    #[arg(long, value_name = "NAME", conflicts_with = "command")]
    function: Option<String>,
    #[command(flatten)]
    settings: Settings,
    /// Show the change that makes it pass, and not only its line. Your file is not changed
    #[arg(long)]
    fix: bool,
    /// Stop at the verdict, and do not look for the line
    #[arg(long, conflicts_with = "fix")]
    verdict_only: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Check again each time the file is saved, until Ctrl-C
    #[arg(long, conflicts_with_all = ["command", "gradescope"])]
    watch: bool,
    /// Also write the score, as `mark` gives it, in the form of Gradescope's results.json. It is
    /// written whatever happens. This has not been tried against the service
    #[arg(long, value_name = "FILE", value_parser = files::file())]
    gradescope: Option<OutputPath>,
    /// The weights of that score, as for `mark`
    #[arg(long, value_name = "SPEC", requires = "gradescope")]
    points: Option<String>,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<Outcome> {
    let Some(path) = &args.gradescope else { return check_or_watch(args, None) };
    let results = &outputs.claim(path, Kind::Gradescope)?;
    // This is what is left if the process is killed.
    gradescope::write_unmarked(results, "the check did not finish")?;
    check_or_watch(args, Some(results)).or_else(|error| {
        gradescope::write_unmarked(results, &format!("{error:#}"))?;
        Err(error)
    })
}

fn check_or_watch(args: &Args, results: Option<&OutputFile>) -> anyhow::Result<Outcome> {
    let points = &marks::points(args.settings.problem, args.points.as_deref())?;
    let cases = args.settings.cases()?;
    let mut judge = args.settings.judge(&cases, Trust::Full);
    judge.trial.function = args.function.as_deref();
    let Some(file) = args.file.as_ref().filter(|_| args.watch) else {
        return check(args, judge, points, results);
    };
    watch::each_save(file, |is_stale| {
        let judge = Judge { interrupt: Some(is_stale), ..judge };
        let Err(error) = check(args, judge, points, None) else { return Ok(()) };
        match error.downcast_ref() {
            Some(JudgeError::Interrupted) => {}
            None | Some(JudgeError::UnknownLanguage { .. }) => return Err(error),
            // The next save may put it right.
            Some(_) => output::error(&error),
        }
        Ok(())
    })?;
    Ok(Outcome::Done)
}

fn check(
    args: &Args,
    judge: Judge,
    points: &Points,
    results: Option<&OutputFile>,
) -> anyhow::Result<Outcome> {
    let bar = output::progress("checking");
    let mut examination = match &args.file {
        Some(folder) if folder.is_dir() => {
            return check_folder(folder, args, judge, points, results);
        }
        Some(file) => judge.examine(&Submission::of(file, &judge.trial)?, |it| bar.set(it))?,
        None => judge.examine_command(&args.command, |it| bar.set(it))?,
    };
    drop(bar);

    let (is_accepted, out) = (examination.report.is_accepted(), &mut output::stdout());
    let opens_early = !args.json && examination.has_its_opening();
    let opening = if opens_early { examination.report.opening() } else { Vec::new() };
    let opened = report::print(out, &opening, is_accepted);
    if !args.verdict_only && (opened.is_ok() || results.is_some()) {
        let bar = output::progress("looking for the line");
        examination.investigate(&mut |done| bar.set(done)).map_err(JudgeError::from)?;
    }
    let printed = opened.and_then(|()| {
        if args.json {
            output::json_line(out, &examination.report.to_json(args.fix)).and_then(|()| out.flush())
        } else if opens_early {
            report::print(out, &examination.report.closing(args.fix), is_accepted)
        } else {
            report::print(out, &examination.report.parts(args.fix), is_accepted)
        }
    });
    if let Some(file) = results {
        let score = examination.score(points).map_err(JudgeError::from)?;
        gradescope::write(file, &score, &examination.report.parts(args.fix))?;
    }
    match printed {
        // Nobody is left to watch for.
        Err(error) if args.watch => Err(error.into()),
        printed => Outcome::of(is_accepted).after(printed),
    }
}

/// Checks what `mark` would take from one student's folder.
fn check_folder(
    folder: &Path,
    args: &Args,
    judge: Judge,
    points: &Points,
    results: Option<&OutputFile>,
) -> anyhow::Result<Outcome> {
    let private = args.gradescope.as_ref().map(OutputPath::path);
    let class = Class::of_one(folder, judge.trial.problem, private.as_slice())?;
    let mark = Mark::of(&class.works[0], judge, &class, points).ok_or(JudgeError::Interrupted)?;
    let (mut report, score) = mark.result.map_err(|reason| anyhow!(reason))?;
    let file = output::printable(&mark.file.to_string_lossy());
    report.notes.push(format!("The file that was checked is {file}."));
    if let Some(file) = results {
        gradescope::write(file, &score, &report.parts(args.fix))?;
    }
    let out = &mut output::stdout();
    let printed = if args.json {
        output::json_line(out, &report.to_json(args.fix)).and_then(|()| out.flush())
    } else {
        report::print(out, &report.parts(args.fix), report.is_accepted())
    };
    Outcome::of(report.is_accepted()).after(printed)
}

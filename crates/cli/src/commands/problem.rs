use std::ops::RangeInclusive;
use std::path::PathBuf;

use anyhow::{Context, anyhow, bail, ensure};
use dungeon_diagnosis::{Answer, Editable, Limits, Part, Reply, Subject, Trial};
use dungeon_game::{Dungeon, Health};
use dungeon_judge::{Judge, JudgeError, Runner, Submission, Trust, read_text};
use dungeon_problems::{Bounds, ProblemFile};

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::{interrupt, output, report};

/// Make a problem of your own from a reference solution, for check, start, mark and site
#[derive(clap::Args)]
#[command(
    after_help = "The file has the statement, the bounds, and dungeons with their answers. It has none of your code.

Examples:
  dungeon problem reference.py --statement homework.md -o homework.json
  dungeon problem reference.py --statement homework.md -o marking.json --seed 4711"
)]
pub(crate) struct Args {
    /// Your solution, in any form that `check` runs. It is given a dungeon, and gives a whole number
    reference: PathBuf,
    /// What the students read, in Markdown
    #[arg(long, value_name = "FILE")]
    statement: PathBuf,
    /// The file to write
    #[arg(short, long, value_name = "FILE", value_parser = files::file())]
    output: OutputPath,
    /// How many rows a dungeon may have. Give 1 for a problem on a list
    #[arg(long, value_name = "A-B", default_value = "1-200", value_parser = lengths)]
    rows: RangeInclusive<usize>,
    /// How many columns it may have
    #[arg(long, value_name = "A-B", default_value = "1-200", value_parser = lengths)]
    cols: RangeInclusive<usize>,
    /// The least value of a room
    #[arg(long, value_name = "N", default_value_t = -1000, allow_negative_numbers = true)]
    min: i32,
    /// The greatest value of a room
    #[arg(long, value_name = "N", default_value_t = 1000, allow_negative_numbers = true)]
    max: i32,
    /// Another seed gives other dungeons, as for a file to mark with
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// In a file with several functions, the name or the line of the reference
    #[arg(long, value_name = "NAME")]
    function: Option<String>,
    /// Let the code use your files and the network
    #[arg(long)]
    no_confine: bool,
}

fn lengths(text: &str) -> Result<RangeInclusive<usize>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    let number = |it: &str| it.parse().map_err(|_| "give a number, or two as in 1-200");
    Ok(number(least)?..=number(most)?)
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let file = outputs.claim(&args.output, Kind::Problem)?;
    let statement = read_text(&args.statement)
        .with_context(|| format!("cannot read {}", args.statement.display()))?;
    ensure!(!statement.trim().is_empty(), "{} is empty", args.statement.display());
    let (rows, cols) = (args.rows.clone(), args.cols.clone());
    let bounds = Bounds { rows, cols, rooms: args.min..=args.max, rule: None };
    let draft = ProblemFile::new(statement, bounds, args.seed).map_err(|error| anyhow!(error))?;

    interrupt::defer();
    let function = args.function.as_deref();
    let judge = Judge {
        trial: Trial { problem: draft.problem("reference"), function, ..Trial::default() },
        trust: if args.no_confine { Trust::Full } else { Trust::None },
        interrupt: Some(&interrupt::FLAG),
    };
    let answers =
        answers(judge, &Submission::of(&args.reference, &judge.trial)?, &draft.dungeons())
            .with_context(|| format!("{} cannot be the reference", args.reference.display()))?;
    file.write(draft.with_answers(&answers)?.as_bytes())?;
    output::note(&format!(
        "It has {} dungeons. To try it:\n  dungeon check {} --problem {}",
        answers.len(),
        output::argument(&args.reference),
        output::argument(args.output.path())
    ));
    Ok(())
}

/// Each dungeon is asked twice, the second time in the other order, which shows any state that is kept.
fn answers(
    judge: Judge,
    reference: &Submission,
    dungeons: &[Dungeon],
) -> anyhow::Result<Vec<Health>> {
    let bar = output::progress("solving");
    let mut runner = judge.load(reference)?.map_err(|it| anyhow!("{}", it.message))?;
    runner.form().iter().flat_map(|it| it.notes()).for_each(|note| output::note(note));
    let mut answers = Vec::new();
    for dungeon in dungeons {
        bar.set(answers.len() as f64 / dungeons.len() as f64);
        answers.push(answer(&mut runner, dungeon, judge.trial.limits)?);
    }
    // A whole program keeps no state, and each dungeon costs it a process.
    let step = if runner.shares_a_process() { 1 } else { 7 };
    runner.restart();
    for (dungeon, first) in dungeons.iter().zip(&answers).rev().step_by(step) {
        let second = answer(&mut runner, dungeon, judge.trial.limits)?;
        ensure!(
            second == *first,
            "it answered {first}, and later {second}, on {}",
            shown(dungeon)?
        );
    }
    ensure!(
        answers.iter().any(|it| *it != answers[0]),
        "it answered {} on every dungeon",
        answers[0]
    );
    Ok(answers)
}

fn answer(runner: &mut Runner, dungeon: &Dungeon, limits: Limits) -> anyhow::Result<Health> {
    let (did, message) = match runner.ask(dungeon, limits).map_err(JudgeError::from)?.reply {
        Reply::Answer(Answer::Number(number)) => return Ok(number),
        Reply::Answer(other) => (format!("answered {other}, which is no whole number,"), None),
        Reply::Crash(message, _) => ("crashed".into(), Some(message)),
        Reply::ReadInput(_) => ("read standard input inside its function".into(), None),
        Reply::OutOfMemory => (format!("took over {} MiB", limits.memory >> 20), None),
        Reply::TimedOut | Reply::Flooded | Reply::Stalled => {
            (format!("gave no answer within {:?}", limits.time), None)
        }
    };
    let more = message.map_or(String::new(), |it| it + "\n\n");
    bail!(
        "it {did} on {}\n{more}If that dungeon is not allowed, give --rows, --cols, --min or --max.",
        shown(dungeon)?
    )
}

fn shown(dungeon: &Dungeon) -> std::io::Result<String> {
    let place = report::text(&[Part::Dungeon(dungeon.clone())], &report::put_in_a_file)?;
    Ok(format!("this {} x {} dungeon:\n{place}", dungeon.rows(), dungeon.cols()))
}

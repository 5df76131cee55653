use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, bail, ensure};
use dungeon_compare::{Baseline, Changes, Comparer, Comparison, Reference, Solution, Survey};
use dungeon_game::{Dungeon, Solver};
use dungeon_problems::{Effort, Problem};
use itertools::Itertools;

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::inputs::Inputs;
use crate::solutions::Solutions;
use crate::surveys::SurveyFiles;
use crate::{Outcome, output, pick};

/// Compare the strategies, and your own solutions, on your dungeons: answer, time, memory and work
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon compare '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon generate --rows 1000 --cols 1000 | dungeon compare --strategies table,rolling
  dungeon compare data/ --html report.html --csv figures.csv
  dungeon compare lists.jsonl --problem rising --solution mine.py
  dungeon compare grid.csv --solution mine.cpp --flags -march=native --save before.json
  dungeon compare grid.csv --solution mine.cpp --baseline before.json")]
pub(crate) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The problem that the solutions solve: a name from `dungeon list`, or a teacher's file
    #[arg(long, value_name = "NAME|FILE", default_value = Problem::default().name, value_parser = pick::problem_or_file)]
    problem: Problem,
    #[command(flatten)]
    strategies: pick::Strategies,
    #[command(flatten)]
    solutions: Solutions,
    /// The most time for one run. What would take longer is skipped or stopped
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = pick::seconds)]
    budget: Duration,
    /// Keep the figures, for a later --baseline
    #[arg(long, value_name = "FILE", value_parser = files::file())]
    save: Option<OutputPath>,
    /// Show the change since figures that were saved, and exit with 1 if a row is slower
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    files: SurveyFiles,
    /// Print one JSON object for each dungeon
    #[arg(long)]
    json: bool,
}

/// A row is called slower only if it is in this many runs, one after another.
const RUNS_TO_CONFIRM: usize = 3;

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<Outcome> {
    let save = args.save.as_ref().map(|path| outputs.claim(path, Kind::Baseline)).transpose()?;
    let files = args.files.claim(outputs, Kind::ComparePlots, Kind::CompareFigures)?;
    let (solvers, dungeons) = (solvers(args)?, dungeons(args)?);
    let count = dungeons.len();
    if args.save.is_some() || args.baseline.is_some() {
        ensure!(count == 1, "--save and --baseline take one dungeon, and the input has {count}");
        ensure!(args.problem.has_strategies, "--save and --baseline are for the classic problem");
    }
    let read = |path: &PathBuf| {
        let read = || Baseline::read(&std::fs::read(path)?, &dungeons[0].1);
        read().with_context(|| format!("cannot use the baseline {}", path.display()))
    };
    let baseline = args.baseline.as_ref().map(read).transpose()?;
    let solvers: Vec<_> = solvers.iter().map(Box::as_ref).collect();
    let mut solutions = args.solutions.build(args.problem)?;

    let (mut survey, mut is_slower) = (Survey::default(), false);
    let (out, mut printed) = (&mut output::stdout(), Ok(()));
    for (index, (name, dungeon)) in dungeons.iter().enumerate() {
        let bar = output::progress("measuring");
        let progress = move |done| bar.set((index as f64 + done) / count as f64);
        let (comparison, changes) =
            measure(args, &solvers, &mut solutions, dungeon, baseline.as_ref(), progress)?;
        is_slower |= changes.as_ref().is_some_and(Changes::any_slower);
        if let Some(file) = &save {
            let saved = Baseline::of(&comparison, dungeon, args.strategies.threads().get())?;
            file.write(saved.json().as_bytes())?;
        }
        if args.json {
            let line = comparison.to_json(name, changes.as_ref());
            printed = output::json_line(out, &line).and_then(|()| out.flush());
        } else if count == 1 {
            let changes = changes.map(|changes| format!("\n{changes}\n")).unwrap_or_default();
            printed = write!(out, "{comparison}\n{changes}");
        }
        survey.add(name, comparison);
        if printed.is_err() && args.files.places().is_empty() {
            break;
        }
    }
    files.write(&survey)?;
    if !args.json && count > 1 {
        printed = writeln!(out, "{survey}");
    }
    Outcome::of(survey.all_is_well() && !is_slower).after(printed.and_then(|()| out.flush()))
}

fn solvers(args: &Args) -> anyhow::Result<Vec<Box<dyn Solver>>> {
    let (problem, name) = (args.problem, args.problem.name);
    if problem.has_strategies {
        return Ok(args.strategies.solvers(args.strategies.threads()));
    }
    ensure!(
        !args.strategies.are_chosen(),
        "the strategies solve the classic problem, not `{name}`"
    );
    if problem.is_from_a_file {
        ensure!(
            !args.solutions.is_empty(),
            "`{name}` holds no reference to time: give a --solution"
        );
        return Ok(Vec::new());
    }
    Ok(vec![Box::new(Reference(problem))])
}

/// Each with its name. With no input, a teacher's problem gives the largest of each of its groups.
fn dungeons(args: &Args) -> anyhow::Result<Vec<(String, Dungeon)>> {
    let (problem, suite) = (args.problem, args.problem.suite);
    if problem.is_from_a_file && args.inputs.is_absent() {
        let own = suite.dungeons(0, Effort::Brief).into_iter().rev();
        let largest = own.unique_by(|it| suite.group_of(it)).sorted_by_key(Dungeon::area);
        return Ok(largest.map(|it| (format!("{} x {}", it.rows(), it.cols()), it)).collect());
    }
    let dungeons = args.inputs.all(&args.files.places())?;
    for (name, dungeon) in &dungeons {
        if let Some(why) = problem.refusal(dungeon) {
            let tip = if problem.is_from_a_file { ". Give no INPUT, to use those" } else { "" };
            bail!("{name}: {why}{tip}");
        }
    }
    Ok(dungeons)
}

fn measure(
    args: &Args,
    solvers: &[&dyn Solver],
    solutions: &mut [Solution],
    dungeon: &Dungeon,
    baseline: Option<&Baseline>,
    progress: impl Fn(f64),
) -> anyhow::Result<(Comparison, Option<Changes>)> {
    let has_reference = args.save.is_some() || baseline.is_some();
    let comparer =
        Comparer { budget: args.budget, has_reference, problem: args.problem, ..Comparer::new() };
    let mut once =
        || comparer.measure(solvers, solutions, std::slice::from_ref(dungeon), &progress);
    let mut comparison = once()?;
    let Some(baseline) = baseline else { return Ok((comparison, None)) };
    let threads = args.strategies.threads().get();
    let mut changes = baseline.changes(&comparison, dungeon, threads)?;
    for _ in 1..RUNS_TO_CONFIRM {
        if changes.any_slower() && comparison.all_is_well() {
            comparison = once()?;
            let earlier = changes;
            changes = baseline.changes(&comparison, dungeon, threads)?;
            changes.confirm(&earlier);
        }
    }
    Ok((comparison, Some(changes)))
}

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use dungeon_compare::{Baseline, Changes, Comparer, Comparison, Solution};
use dungeon_game::{Dungeon, Solver};

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::input::Input;
use crate::solutions::Solutions;
use crate::{Outcome, output, pick};

/// Compare the strategies, and your own solutions, on one dungeon: answer, time, memory and work
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon compare '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon generate --rows 1000 --cols 1000 | dungeon compare --strategies table,rolling
  dungeon compare grid.csv --solution mine.cpp --flags -march=native --save before.json
  dungeon compare grid.csv --solution mine.cpp --baseline before.json")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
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
    /// Print one JSON object for each dungeon
    #[arg(long)]
    json: bool,
}

/// A row is called slower only if it is in this many runs, one after another.
const RUNS_TO_CONFIRM: usize = 3;

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<Outcome> {
    let mut save =
        args.save.as_ref().map(|path| outputs.claim(path, Kind::Baseline)).transpose()?;
    let dungeons = args.input.all()?;
    let solvers = args.strategies.solvers();
    if args.save.is_some() || args.baseline.is_some() {
        let count = dungeons.len();
        ensure!(count == 1, "--save and --baseline take one dungeon, and the input has {count}");
    }
    let read = |path: &PathBuf| {
        let read = || Baseline::read(&std::fs::read(path)?, &dungeons[0]);
        read().with_context(|| format!("cannot use the baseline {}", path.display()))
    };
    let baseline = args.baseline.as_ref().map(read).transpose()?;
    let solvers: Vec<_> = solvers.iter().map(Box::as_ref).collect();
    let mut solutions = args.solutions.build()?;

    let (out, mut all_is_well) = (&mut output::stdout(), true);
    for (index, dungeon) in dungeons.iter().enumerate() {
        let (comparison, changes) =
            measure(args, &solvers, &mut solutions, dungeon, baseline.as_ref())?;
        all_is_well &=
            comparison.all_is_well() && !changes.as_ref().is_some_and(Changes::any_slower);
        if let Some(file) = save.take() {
            let saved = Baseline::of(&comparison, dungeon, args.strategies.threads())?;
            file.write(saved.json().as_bytes())?;
        }
        let printed = if args.json {
            output::json_line(out, &comparison.to_json(changes.as_ref()))
        } else {
            let gap = if index > 0 { "\n" } else { "" };
            let changes = changes.map(|changes| format!("\n{changes}\n")).unwrap_or_default();
            write!(out, "{gap}{comparison}\n{}\n{changes}", output::COMPLEXITY_KEY)
        };
        if let error @ Err(_) = printed.and_then(|()| out.flush()) {
            return Outcome::of(all_is_well).after(error);
        }
    }
    Ok(Outcome::of(all_is_well))
}

fn measure(
    args: &Args,
    solvers: &[&dyn Solver],
    solutions: &mut [Solution],
    dungeon: &Dungeon,
    baseline: Option<&Baseline>,
) -> anyhow::Result<(Comparison, Option<Changes>)> {
    let has_reference = args.save.is_some() || baseline.is_some();
    let comparer = Comparer { budget: args.budget, has_reference, ..Comparer::new() };
    let mut once = |doing| {
        let bar = output::progress(doing);
        comparer.measure(solvers, solutions, std::slice::from_ref(dungeon), |done| bar.set(done))
    };
    let mut comparison = once("measuring")?;
    let Some(baseline) = baseline else { return Ok((comparison, None)) };
    let threads = args.strategies.threads();
    let mut changes = baseline.changes(&comparison, dungeon, threads)?;
    for _ in 1..RUNS_TO_CONFIRM {
        if changes.any_slower() && comparison.all_is_well() {
            comparison = once("measuring again, to rule out noise")?;
            let earlier = changes;
            changes = baseline.changes(&comparison, dungeon, threads)?;
            changes.confirm(&earlier);
        }
    }
    Ok((comparison, Some(changes)))
}

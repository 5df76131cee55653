use std::io::Write;
use std::time::Duration;

use anyhow::ensure;
use dungeon_compare::{Sweep, Vary};
use dungeon_game::families::Family;
use dungeon_problems::Problem;

use crate::files::{Kind, Outputs};
use crate::solutions::Solutions;
use crate::surveys::SurveyFiles;
use crate::{Outcome, output, pick};

/// Compare the strategies, and your own solutions, as size, shape, range, family or threads change
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon sweep --family deadly --html sweep.html
  dungeon sweep --strategies rolling --solution mine.py
  dungeon sweep --sizes 100,200,400x800 --seed 7 --budget 2
  dungeon sweep --vary family --sizes 2000
  dungeon sweep --vary range --strategies binary-search,wavefront --csv range.csv")]
pub(crate) struct Args {
    /// The one thing to vary
    #[arg(long, value_name = "WHAT", default_value = "size", value_parser = pick::one_of(Vary::ALL, Vary::name))]
    vary: Vary,
    /// The kind of dungeon [default: hostile]
    #[arg(long, value_name = "NAME", value_parser = pick::one_of(Family::ALL, Family::name))]
    family: Option<Family>,
    /// Sides of squares, or sizes such as 20x500. Only `--vary size` takes more than one
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = size)]
    sizes: Vec<(usize, usize)>,
    /// The same seed gives the same dungeons
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The most time for one run. What would take longer is skipped or stopped
    #[arg(long, value_name = "SECONDS", default_value = "0.5", value_parser = pick::seconds)]
    budget: Duration,
    #[command(flatten)]
    strategies: pick::Strategies,
    #[command(flatten)]
    solutions: Solutions,
    #[command(flatten)]
    files: SurveyFiles,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    side(rows).zip(side(cols)).ok_or("give a side from 1 up, such as 500, or two, such as 20x500")
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<Outcome> {
    let files = args.files.claim(outputs, Kind::SweepPlots, Kind::SweepFigures)?;
    let &Args { vary, family, seed, budget, .. } = args;
    ensure!(
        vary != Vary::Family || family.is_none(),
        "--vary family takes every family: leave out --family"
    );
    let usual = vary.usual_sides().iter().map(|&side| (side, side));
    let sizes = if args.sizes.is_empty() { usual.collect() } else { args.sizes.clone() };
    let (family, threads) = (family.unwrap_or_default(), args.strategies.threads());
    let sweep = Sweep { vary, family, sizes, seed, threads, budget };
    for step in sweep.check()? {
        output::note(&format!("Leaving out {step}"));
    }
    let mut solutions = args.solutions.build(Problem::default())?;

    let bar = output::progress("sweeping");
    let survey = sweep.run(
        |threads| args.strategies.solvers(threads),
        &mut solutions,
        |done| bar.set(done),
    )?;
    drop(bar);

    files.write(&survey)?;
    let out = &mut output::stdout();
    Outcome::of(survey.all_is_well()).after(writeln!(out, "{survey}").and_then(|()| out.flush()))
}

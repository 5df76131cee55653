use std::io::Write;

use dungeon_compare::{Sweep, Vary};
use dungeon_game::families::Family;
use dungeon_problems::Problem;

use crate::files::{Kind, Outputs};
use crate::solutions::Solutions;
use crate::surveys::SurveyFiles;
use crate::{Outcome, output, pick};

/// Compare the strategies, and your own solutions, as size, shape or the range of values changes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon sweep --family deadly --html sweep.html
  dungeon sweep --strategies rolling --solution mine.py
  dungeon sweep --vary range --strategies binary-search,wavefront --csv range.csv")]
pub(crate) struct Args {
    /// The one thing to vary
    #[arg(long, value_name = "WHAT", default_value = "size", value_parser = pick::one_of(Vary::ALL, Vary::name))]
    vary: Vary,
    /// The kind of dungeon
    #[arg(long, value_name = "NAME", default_value = "hostile", value_parser = pick::one_of(Family::ALL, Family::name))]
    family: Family,
    #[command(flatten)]
    strategies: pick::Strategies,
    #[command(flatten)]
    solutions: Solutions,
    #[command(flatten)]
    files: SurveyFiles,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<Outcome> {
    let files = args.files.claim(outputs, Kind::SweepPlots, Kind::SweepFigures)?;
    let sweep = Sweep { vary: args.vary, family: args.family };
    let solvers = args.strategies.solvers();
    let solvers: Vec<_> = solvers.iter().map(Box::as_ref).collect();
    let mut solutions = args.solutions.build(Problem::default())?;

    let bar = output::progress("sweeping");
    let survey = sweep.run(&solvers, &mut solutions, |done| bar.set(done))?;
    drop(bar);

    files.write(&survey)?;
    let out = &mut output::stdout();
    Outcome::of(survey.all_is_well()).after(writeln!(out, "{survey}").and_then(|()| out.flush()))
}

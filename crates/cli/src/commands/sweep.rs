use std::io::Write;

use dungeon_compare::{Sweep, Vary};
use dungeon_game::families::Family;

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::solutions::Solutions;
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
    /// Write one offline page of plots and tables
    #[arg(long, value_name = "FILE", value_parser = files::html())]
    html: Option<OutputPath>,
    /// Write the raw figures
    #[arg(long, value_name = "FILE", value_parser = files::file())]
    csv: Option<OutputPath>,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<Outcome> {
    let html = args.html.as_ref().map(|path| outputs.claim(path, Kind::SweepPlots)).transpose()?;
    let csv = args.csv.as_ref().map(|path| outputs.claim(path, Kind::SweepFigures)).transpose()?;
    let solvers = args.strategies.solvers();
    let solvers: Vec<_> = solvers.iter().map(Box::as_ref).collect();

    let mut solutions = args.solutions.build()?;

    let bar = output::progress("sweeping");
    let sweep = Sweep::run(args.family, args.vary, &solvers, &mut solutions, |done| bar.set(done))?;
    drop(bar);

    if let Some(file) = html {
        let words = crate::typed_words();
        let command = format!("dungeon {}", shlex::try_join(words.iter().map(String::as_str))?);
        file.write_html(&sweep.html(&command))?;
    }
    if let Some(file) = csv {
        file.write_with(|out| sweep.write_csv(out))?;
    }
    let out = &mut output::stdout();
    writeln!(out, "{sweep}\n{}", output::COMPLEXITY_KEY)?;
    out.flush()?;
    Ok(Outcome::of(sweep.all_is_well()))
}

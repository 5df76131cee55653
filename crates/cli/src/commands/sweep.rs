use std::io::Write;
use std::path::PathBuf;

use anyhow::ensure;
use dungeon_compare::{Sweep, Vary};

use crate::output::{self, OutputFile};
use crate::{Outcome, pick};

/// Compare the strategies as size, shape or the range of values changes
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon sweep --html sweep.html
  dungeon sweep --vary range --strategies binary-search,wavefront --csv range.csv")]
pub(crate) struct Args {
    /// The one thing to vary
    #[arg(long, value_name = "WHAT", default_value = "size", value_parser = pick::vary())]
    vary: Vary,
    #[command(flatten)]
    strategies: pick::Strategies,
    /// Write one offline page of plots and tables
    #[arg(long, value_name = "FILE", value_parser = pick::page())]
    html: Option<PathBuf>,
    /// Write the raw figures
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    ensure!(args.html.is_none() || args.html != args.csv, "--html and --csv name the same file");
    let html = args.html.as_deref().map(OutputFile::new).transpose()?;
    let csv = args.csv.as_deref().map(OutputFile::new).transpose()?;
    let solvers = args.strategies.solvers();
    let solvers: Vec<_> = solvers.iter().map(Box::as_ref).collect();

    let bar = output::progress("sweeping");
    let sweep = Sweep::run(args.vary, &solvers, |done| bar.set(done));
    drop(bar);

    if let Some(file) = html {
        let command = format!(
            "dungeon sweep --vary {}{} --html sweep.html",
            args.vary.name(),
            args.strategies.flags()
        );
        file.write_with(|out| out.write_all(sweep.html(&command).as_bytes()))?;
    }
    if let Some(file) = csv {
        file.write_with(|out| sweep.write_csv(out))?;
    }
    let out = &mut output::stdout();
    writeln!(out, "{sweep}\n{}", output::COMPLEXITY_KEY)?;
    out.flush()?;
    Ok(Outcome::of(sweep.agree()))
}

use std::io::Write;
use std::time::Duration;

use dungeon_compare::{Comparer, Comparison, Entry};
use serde_json::{Value, json};

use crate::input::Input;
use crate::{Outcome, output, pick};

/// Compare the strategies on one dungeon: answer, time, memory and work
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon compare '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon generate --rows 1000 --cols 1000 | dungeon compare --strategies table,rolling")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    strategies: pick::Strategies,
    /// The most time for one run. What would take longer is skipped or stopped
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = pick::seconds)]
    budget: Duration,
    /// Print one JSON object for each dungeon
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let out = &mut output::stdout();
    let solvers = args.strategies.solvers();
    let solvers: Vec<_> = solvers.iter().map(Box::as_ref).collect();
    let mut agree = true;
    for (index, dungeon) in args.input.all()?.iter().enumerate() {
        let bar = output::progress("measuring");
        let comparison =
            Comparer::new().budget(args.budget).run(&solvers, dungeon, |done| bar.set(done));
        drop(bar);
        agree &= comparison.agree();
        if args.json {
            output::json_line(out, &to_json(&comparison))?;
        } else {
            writeln!(
                out,
                "{}{comparison}\n{}",
                if index > 0 { "\n" } else { "" },
                output::COMPLEXITY_KEY
            )?;
        }
        out.flush()?;
    }
    Ok(Outcome::of(agree))
}

fn to_json(comparison: &Comparison) -> Value {
    let result = |entry: &Entry| match &entry.outcome {
        Err(why) => json!({"strategy": entry.about.name, "skipped": why.to_string()}),
        Ok(measured) => {
            let (timing, counts) = (measured.timing, measured.counts.unwrap_or_default());
            let tenths = |ns: f64| (ns * 10.0).round() / 10.0;
            json!({
                "strategy": entry.about.name,
                "health": measured.health,
                "median_ns": tenths(timing.median_ns),
                "spread_ns": [tenths(timing.spread_ns.0), tenths(timing.spread_ns.1)],
                "samples": timing.samples,
                "peak_bytes": measured.peak_bytes(),
                "stack_bytes": counts.stack_bytes,
                "rooms_evaluated": counts.rooms_evaluated,
                "calls": counts.calls,
                "memo_hits": counts.memo_hits,
                "deepest_recursion": counts.deepest_recursion,
                "guesses": counts.guesses,
                "routes": counts.routes,
                "live_arrivals": counts.live_arrivals,
            })
        }
    };
    let results: Vec<_> = comparison.results.iter().map(result).collect();
    json!({"rows": comparison.rows, "cols": comparison.cols, "agree": comparison.agree(), "results": results})
}

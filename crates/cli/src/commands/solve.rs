use std::io::Write;

use anyhow::{Context, bail, ensure};
use dungeon_game::{Dungeon, Health, Position, Proof};
use dungeon_problems::Problem;
use serde::Serialize;

use crate::input::Input;
use crate::{draw, output, pick};

/// Print the least health that crosses a dungeon, or the answer to another problem
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon solve grid.csv --route
  dungeon solve '[[4,5,4,1,2,6]]' --problem apart
  dungeon generate --rows 1000 --cols 1000 | dungeon solve --strategy memo --json")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// The problem to solve. `dungeon list` describes them
    #[arg(long, value_name = "NAME", default_value = Problem::default().name, value_parser = pick::problem())]
    problem: Problem,
    /// The algorithm to use
    #[arg(long, value_name = "NAME", default_value = DEFAULT, value_parser = pick::strategy_name())]
    strategy: String,
    /// Show a best route, and where every attempt with one point less dies
    #[arg(long)]
    route: bool,
    #[command(flatten)]
    threads: pick::Threads,
    /// Print one JSON object for each dungeon
    #[arg(long)]
    json: bool,
}

const DEFAULT: &str = "wavefront";
const TABLE: &str = "table";

#[derive(Serialize)]
struct Answer<'a> {
    rows: usize,
    cols: usize,
    strategy: &'a str,
    health: Health,
    #[serde(skip_serializing_if = "Option::is_none")]
    route: Option<Vec<Stop>>,
}

#[derive(Serialize)]
struct Stop {
    row: usize,
    col: usize,
    health: Health,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let out = &mut output::stdout();
    if !args.problem.has_strategies {
        return by_its_table(out, args);
    }
    if let Some(mut file) = args.input.npy()? {
        let (rows, cols) = file.shape();
        if args.strategy == DEFAULT && !args.route {
            let bar = output::progress("solving");
            let health =
                dungeon_game::solve_npy(&mut file, args.threads.options(), |done| bar.set(done));
            drop(bar);
            print(
                out,
                args,
                (rows, cols),
                health.map_err(|error| args.input.explain(&error, &[]))?,
                None,
            )?;
            return Ok(out.flush()?);
        }
        Dungeon::check_size(rows, cols).context(
            "--route and --strategy need the whole dungeon in memory; without them it is streamed",
        )?;
    }

    let solver = pick::strategy(&args.strategy, args.threads.options())?;
    for (index, dungeon) in args.input.all()?.iter().enumerate() {
        let size = (dungeon.rows(), dungeon.cols());
        let refusal = || format!("{} refuses a {} x {} dungeon", args.strategy, size.0, size.1);
        let route = args.route.then(|| dungeon_game::best_route(dungeon, args.threads.options()));
        let health = match &route {
            // The route is the default strategy's own work, so that need not run again.
            Some(route) if args.strategy == DEFAULT => route.least_health(dungeon)?,
            _ => solver.solve(dungeon).with_context(refusal)?,
        };
        match route {
            None => print(out, args, size, health, None)?,
            Some(route) if args.json => {
                print(out, args, size, health, Some(route.walk(dungeon, health)?.collect()))?;
            }
            Some(route) => {
                writeln!(out, "{}{health}\n", if index > 0 { "\n" } else { "" })?;
                draw::proof(out, dungeon, &Proof::along(route, dungeon))?;
            }
        }
    }
    Ok(out.flush()?)
}

fn by_its_table(out: &mut impl Write, args: &Args) -> anyhow::Result<()> {
    let problem = args.problem;
    ensure!(
        !args.route && [DEFAULT, TABLE].contains(&&*args.strategy),
        "--route and --strategy are for the classic problem; `{}` has only its table",
        problem.name
    );
    for (number, dungeon) in (1..).zip(&args.input.all()?) {
        let Some(answer) = problem.answer(dungeon) else {
            bail!("dungeon {number}: {}", problem.refusal(dungeon).unwrap_or_default());
        };
        print(out, args, (dungeon.rows(), dungeon.cols()), answer, None)?;
    }
    Ok(out.flush()?)
}

fn print(
    out: &mut impl Write,
    args: &Args,
    (rows, cols): (usize, usize),
    health: Health,
    walk: Option<Vec<(Position, Health)>>,
) -> std::io::Result<()> {
    if !args.json {
        return writeln!(out, "{health}");
    }
    let stop = |((row, col), health)| Stop { row, col, health };
    let route = walk.map(|walk| walk.into_iter().map(stop).collect());
    let strategy = if args.problem.has_strategies { &args.strategy } else { TABLE };
    output::json_line(out, &Answer { rows, cols, strategy, health, route })
}

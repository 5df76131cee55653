use std::io::Write;

use dungeon_game::{Dungeon, Options, Proof};
use dungeon_pitfalls::Pitfall;
use dungeon_trace::{Event, PitfallTrace, Step, Trace};
use serde_json::json;

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::input::Input;
use crate::output::{self, BAD, BOLD};
use crate::{draw, pick};

/// Explain a strategy, or a wrong idea, step by step
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon explain '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --strategy memo
  dungeon explain --pitfall forward-dp
  dungeon explain grid.csv --html lesson.html")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// The algorithm to explain [default: table]
    #[arg(long, value_name = "NAME", value_parser = pick::strategy_name())]
    strategy: Option<String>,
    /// A wrong idea to run instead; with no INPUT, on its own counterexample
    #[arg(long, value_name = "NAME", conflicts_with = "strategy")]
    #[arg(value_parser = pick::one_of(Pitfall::ALL, Pitfall::name))]
    pitfall: Option<Pitfall>,
    /// Write the page as one offline file, with the course and every strategy, instead of text
    #[arg(long, value_name = "FILE", value_parser = files::html())]
    html: Option<OutputPath>,
    /// Print one JSON object for each dungeon
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let html = args.html.as_ref().map(|path| outputs.claim(path, Kind::Page)).transpose()?;
    let dungeons = match args.pitfall {
        Some(pitfall) if args.input.is_absent() => vec![pitfall.counterexample()],
        _ if args.html.is_some() => vec![args.input.first()?],
        _ => args.input.all()?,
    };
    if let Some(file) = html {
        let opening = args.pitfall.map(Pitfall::name).or(args.strategy.as_deref());
        file.write_html(&dungeon_web::page(&dungeons[0], opening)?)?;
        if !args.json {
            return Ok(());
        }
    }
    let out = &mut output::stdout();
    for (index, dungeon) in dungeons.iter().enumerate() {
        if index > 0 && !args.json {
            writeln!(out)?;
        }
        match args.pitfall {
            Some(pitfall) => wrong_idea(out, pitfall, dungeon, args.json)?,
            None => strategy(out, args.strategy.as_deref().unwrap_or("table"), dungeon, args.json)?,
        }
    }
    Ok(out.flush()?)
}

fn strategy(out: &mut impl Write, name: &str, dungeon: &Dungeon, json: bool) -> anyhow::Result<()> {
    let solver = pick::strategy(name, Options::default())?;
    let trace = Trace::record(&*solver, dungeon)?;
    if json {
        return Ok(output::json_line(out, &trace)?);
    }
    writeln!(out, "{BOLD}{name}{BOLD:#}: {}. Rooms are (row,col), from 0.\n", solver.about().idea)?;
    narrate(out, &trace.steps, None)?;
    if let Some(remark) = trace.remark() {
        writeln!(out, "{}{remark}", if trace.steps.is_empty() { "" } else { "\n" })?;
    }
    writeln!(out, "\nThe answer is {BOLD}{}{BOLD:#}.\n", trace.health)?;
    draw::needs(out, dungeon)?;
    Ok(draw::route(out, dungeon, &Proof::of(dungeon))?)
}

fn wrong_idea(
    out: &mut impl Write,
    pitfall: Pitfall,
    dungeon: &Dungeon,
    json: bool,
) -> anyhow::Result<()> {
    let PitfallTrace { health, claimed, steps, route, wrong_step, finding } =
        PitfallTrace::record(pitfall, dungeon)?;
    let (name, notes) = (pitfall.name(), pitfall.notes());
    if json {
        let object = json!({
            "pitfall": name,
            "dungeon": dungeon.to_rows(),
            "health": health,
            "claimed": claimed,
            "wrong_step": wrong_step,
            "finding": finding,
            "steps": steps,
        });
        return Ok(output::json_line(out, &object)?);
    }
    writeln!(
        out,
        "{BOLD}{name}{BOLD:#}: {}. This is a wrong idea.",
        pitfall.solver().about().idea
    )?;
    output::paragraph(out, &format!("Why it seems right: {}", notes.tempts))?;
    if dungeon.area() <= 400 {
        writeln!(out, "\nOn {dungeon}:")?;
    }
    writeln!(out)?;
    narrate(out, &steps, wrong_step)?;
    writeln!(out)?;
    let Some(wrong_step) = wrong_step else {
        return Ok(writeln!(
            out,
            "{finding} To see it fail:\n\n  dungeon explain --pitfall {name}"
        )?);
    };
    output::paragraph(out, &format!("Step {}. {finding}", wrong_step + 1))?;
    writeln!(
        out,
        "It claims {BOLD}{claimed}{BOLD:#}, and the right answer is {BOLD}{health}{BOLD:#}.\n"
    )?;
    let proof = Proof::of(dungeon);
    if let Some(route) = route {
        draw::two_routes(out, dungeon, &route, &proof)?;
    } else {
        draw::needs(out, dungeon)?;
        draw::route(out, dungeon, &proof)?;
    }
    writeln!(out)?;
    output::paragraph(out, &format!("Why it fails: {}", notes.fails))?;
    Ok(output::paragraph(out, &format!("The repair: {}", notes.repair))?)
}

/// Numbered sentences, indented by the calls or the guess that they are part of.
fn narrate(out: &mut impl Write, steps: &[Step], wrong: Option<usize>) -> std::io::Result<()> {
    const DEEPEST_INDENT: usize = 20;
    let width = steps.len().to_string().len() + 2;
    let mut depth = 0_usize;
    for (index, Step { event, text, .. }) in steps.iter().enumerate() {
        if matches!(
            event,
            Event::Settle { .. } | Event::MemoHit { .. } | Event::Judge { .. } | Event::Band { .. }
        ) {
            depth = depth.saturating_sub(1);
        }
        let line =
            format!("{:>width$}. {}{text}", index + 1, "  ".repeat(depth.min(DEEPEST_INDENT)));
        if wrong == Some(index) {
            writeln!(out, "{BAD}{line}   <- here{BAD:#}")?;
        } else {
            writeln!(out, "{line}")?;
        }
        depth += usize::from(matches!(
            event,
            Event::Call { .. } | Event::Guess { .. } | Event::Bound { .. }
        ));
    }
    Ok(())
}

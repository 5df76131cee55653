use std::io::Write;

use dungeon_game::families::Family;
use dungeon_game::{Options, strategies};
use dungeon_problems::Problem;
use serde_json::json;

use crate::output;

/// List the strategies, the families of dungeons, the pitfalls and the problems
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dungeon list --json")]
pub(crate) struct Args {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let out = &mut output::stdout();
    let strategies = strategies(Options::default());
    let strategies = strategies.iter().map(|solver| solver.about());
    let pitfalls = dungeon_pitfalls::Pitfall::ALL.iter().map(|pitfall| pitfall.solver().about());
    let families = Family::ALL.iter().map(|it| (it.name(), it.description(), it.range()));
    let problems = Problem::ALL.iter().map(|it| [it.name, it.summary]);
    let ideas = Problem::ALL.iter().flat_map(|problem| {
        let ideas = problem.lists.iter().flat_map(|lists| lists.wrong_ideas);
        ideas.map(|it| [problem.name.into(), it.name.into(), json!(it.counterexample).to_string()])
    });

    if args.json {
        let strategies = strategies.map(
            |it| json!({"name": it.name, "idea": it.idea, "time": it.time, "space": it.space}),
        );
        let families = families.map(|(name, description, (min, max))| {
            json!({"name": name, "description": description, "min": min, "max": max})
        });
        let pitfalls = pitfalls.map(|it| json!({"name": it.name, "idea": it.idea}));
        let problems = problems.map(|[name, summary]| json!({"name": name, "summary": summary}));
        let all = json!({
            "strategies": strategies.collect::<Vec<_>>(),
            "families": families.collect::<Vec<_>>(),
            "pitfalls": pitfalls.collect::<Vec<_>>(),
            "problems": problems.collect::<Vec<_>>(),
        });
        output::json_line(out, &all)?;
    } else {
        let rows = strategies.map(|it| [it.name, it.idea, it.time, it.space]);
        writeln!(out, "{}", output::table(["strategy", "idea", "time", "space"], rows))?;
        writeln!(out, "{}\n", dungeon_compare::COMPLEXITY_KEY)?;
        let rows = families.map(|(name, about, (min, max))| {
            [name.into(), about.into(), format!("{min} to {max}")]
        });
        writeln!(out, "{}\n", output::table(["family", "what it is like", "rooms"], rows))?;
        let rows = pitfalls.map(|it| [it.name, it.idea]);
        writeln!(out, "{}\n", output::table(["pitfall", "the wrong idea"], rows))?;
        writeln!(out, "{}\n", output::table(["problem", "what it is"], problems))?;
        writeln!(out, "{}", output::table(["problem", "wrong idea", "fails on"], ideas))?;
    }
    Ok(out.flush()?)
}

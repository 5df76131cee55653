use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use dungeon_judge::{Answer, Judge, Solution, Verdict};
use serde_json::{Value, json};

use crate::verdict::report;
use crate::{Outcome, interrupt, output, pick};

/// Test your own solution, and learn what is wrong with it
#[derive(clap::Args)]
#[command(
    override_usage = "dungeon check [OPTIONS] FILE\n       dungeon check [OPTIONS] -- COMMAND...",
    after_help = "The code runs with your own rights, not in a sandbox: check only code that you would run anyway.

Examples:
  dungeon check solution.py
  dungeon check --time-limit 5 -- ./a.out"
)]
pub(crate) struct Args {
    /// A solution as it is typed into LeetCode: .py, .cpp, .java, .js or .rs
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// A program that reads `R C` and the rows, and prints the answer as its last line
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The seed of the random dungeons
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The time allowed for each dungeon
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = pick::seconds)]
    time_limit: Duration,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let solution =
        args.file.clone().map_or_else(|| Solution::Command(args.command.clone()), Solution::File);
    interrupt::defer();
    let judge =
        Judge::new().seed(args.seed).time_limit(args.time_limit).interrupt(&interrupt::FLAG);
    let bar = output::progress("checking");
    let verdict = judge.check(&solution, |done| bar.set(done))?;
    drop(bar);

    let out = &mut output::stdout();
    let printed =
        if args.json { output::json_line(out, &to_json(&verdict)) } else { report(out, &verdict) };
    Outcome::of(matches!(verdict, Verdict::Accepted { .. }))
        .after(printed.and_then(|()| out.flush()))
}

fn to_json(verdict: &Verdict) -> Value {
    let answer = |got: &Answer| match got {
        Answer::Number(number) => json!(number),
        Answer::Other(text) => json!(text),
    };
    let mut object = json!({"verdict": verdict.name()});
    if let Some(failure) = verdict.failure() {
        object["dungeon"] = json!(failure.dungeon.to_rows());
        object["expected"] = json!(failure.expected);
    }
    match verdict {
        Verdict::WrongAnswer { got, mistake, clue, .. } => {
            object["got"] = answer(got);
            object["mistake"] = json!(mistake.map(|mistake| mistake.pitfall.name()));
            if let Some(clue) = clue {
                object["clue"] = json!(clue);
            }
        }
        Verdict::TimeLimit { tries_every_route, .. } => {
            object["tries_every_route"] = json!(tries_every_route);
        }
        Verdict::Crash { message, .. } | Verdict::CompileError { message, .. } => {
            object["message"] = json!(message);
        }
        _ => {}
    }
    object
}

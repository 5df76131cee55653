use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use dungeon_game::Proof;
use dungeon_judge::{Answer, Failure, Judge, Solution, Verdict};
use dungeon_pitfalls::{Pitfall, Recognised};
use serde_json::{Value, json};

use crate::output::{self, BAD, BOLD, GOOD};
use crate::{Outcome, draw, interrupt, pick};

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
        Verdict::WrongAnswer { got, mistake, .. } => {
            object["got"] = answer(got);
            object["mistake"] = json!(mistake.map(|mistake| mistake.pitfall.name()));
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

fn report(out: &mut impl Write, verdict: &Verdict) -> io::Result<()> {
    let size = verdict
        .failure()
        .map(|it| format!("{} x {}", it.dungeon.rows(), it.dungeon.cols()))
        .unwrap_or_default();
    match verdict {
        Verdict::Accepted { dungeons, .. } => {
            return writeln!(
                out,
                "{GOOD}Accepted.{GOOD:#} Right on all {dungeons} dungeons, from 1 x 1 to 200 x 200."
            );
        }
        Verdict::CompileError { message, .. } => {
            return writeln!(out, "{BAD}Compile error.{BAD:#}\n\n{message}");
        }
        Verdict::WrongAnswer {
            failure: Failure { dungeon, expected, .. }, got, mistake, ..
        } => {
            writeln!(
                out,
                "{BAD}Wrong answer.{BAD:#} On this {size} dungeon you answer {got}, and the right answer is {expected}.\n"
            )?;
            let proof = Proof::of(dungeon);
            // A route refutes an answer that is too high, and the deaths one that is too low.
            if matches!(got, Answer::Number(got) if got < expected) {
                draw::proof(out, dungeon, &proof)?;
            } else {
                draw::route(out, dungeon, &proof)?;
            }
            match got {
                Answer::Number(_) => diagnosis(out, *mistake, dungeon)?,
                Answer::Other(_) => writeln!(
                    out,
                    "\nThat is no whole number. Is a `return` missing, or has infinity leaked in?"
                )?,
            }
        }
        Verdict::LeftoverState { failure, got, .. } => {
            let did = got.as_ref().map_or("fail".into(), |got| format!("answer {got}"));
            writeln!(
                out,
                "{BAD}Leftover state.{BAD:#} After other dungeons you {did} on a {size} dungeon, but in a fresh"
            )?;
            writeln!(out, "process you rightly answer {}.\n", failure.expected)?;
            output::paragraph(
                out,
                "Something outlives a call: a static or global memo, a class attribute, a mutable default argument, or memory that is read before it is set. Judges send many dungeons through one process, so create it inside the function. Alone in the test box, the line below will pass.",
            )?;
        }
        Verdict::TimeLimit { limit, tries_every_route, flooding, .. } => {
            writeln!(
                out,
                "{BAD}Time limit.{BAD:#} No answer within {} s, first at {size}.\n",
                limit.as_secs_f64()
            )?;
            output::paragraph(
                out,
                match (tries_every_route, flooding) {
                    (true, _) => {
                        "Your time grows with the number of routes, about fourfold for each extra row and column, so it looks as if you try every route. Remember each room's answer: see docs/course/04-the-memo.md, and `dungeon explain --strategy memo`."
                    }
                    (_, true) => {
                        "It was printing a great deal. Take the debugging output away, and look for a loop that never ends."
                    }
                    _ => {
                        "If that dungeon is small, look for a loop that never ends. If it is large, look for work that is repeated for each room."
                    }
                },
            )?;
        }
        Verdict::Crash { message, .. } => {
            writeln!(out, "{BAD}Crash{BAD:#} on a {size} dungeon.\n\n{message}")?;
        }
        _ => writeln!(out, "{}", verdict.name())?,
    }
    verdict.failure().map_or(Ok(()), |failure| {
        writeln!(out, "\nTo paste into the judge's test box:\n\n{}", failure.dungeon)
    })
}

fn diagnosis(
    out: &mut impl Write,
    mistake: Option<Recognised>,
    dungeon: &dungeon_game::Dungeon,
) -> io::Result<()> {
    writeln!(out)?;
    let input = if dungeon.area() <= 40 { format!(" '{dungeon}'") } else { String::new() };
    let Some(Recognised { pitfall, constant, .. }) = mistake else {
        writeln!(out, "Your answers match no known pitfall, so the mistake has no name here.")?;
        return writeln!(
            out,
            "Compare your own values with the right ones:\n\n  dungeon explain{input}"
        );
    };
    let (name, idea, notes) = (pitfall.name(), pitfall.solver().about().idea, pitfall.notes());
    let constant =
        constant.map(|value| format!(", in your case about {value}")).unwrap_or_default();
    writeln!(out, "Your answers match the pitfall {BOLD}{name}{BOLD:#}: {idea}{constant}.\n")?;
    output::paragraph(out, &format!("{} {}", notes.fails, notes.repair))?;
    // With other constants or tie-breaks, the built-in pitfall may get their dungeon right.
    let input = if Pitfall::is_defeated_by(pitfall, dungeon) { input.as_str() } else { "" };
    writeln!(out, "\n  Watch it fail:  dungeon explain --pitfall {name}{input}")?;
    writeln!(out, "  Read next:      {}, in the repository", notes.lesson)
}

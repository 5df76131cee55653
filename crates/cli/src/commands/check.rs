use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use dungeon_diagnosis::{Findings, Part};
use dungeon_judge::{Answer, Judge, Solution, Verdict};
use dungeon_problems::Problem;
use dungeon_source::Language;
use serde_json::{Value, json};

use crate::input::Input;
use crate::{Outcome, interrupt, output, pick, report};

/// Test your own solution, and learn what is wrong with it
#[derive(clap::Args)]
#[command(
    override_usage = "dungeon check [OPTIONS] FILE\n       dungeon check [OPTIONS] -- COMMAND...",
    after_help = "The code runs with your own rights, not in a sandbox: check only code that you would run anyway.

Examples:
  dungeon check solution.py
  dungeon check solution.cpp --fix --cases mine.json
  dungeon check --time-limit 5 -- ./a.out"
)]
pub(crate) struct Args {
    #[arg(help = format!("A solution, as a function or a whole program: {}", Language::listed()))]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// A program that reads `R C` and the rows, and prints the answer as its last line
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The problem that is solved. `dungeon list` describes them
    #[arg(long, value_name = "NAME", default_value = "classic", value_parser = pick::problem())]
    problem: Problem,
    /// The seed of the random dungeons
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The processor time allowed for each dungeon
    #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = pick::seconds)]
    time_limit: Duration,
    /// The memory allowed, above what the idle runtime takes
    #[arg(long, value_name = "MIB", default_value_t = 256, value_parser = clap::value_parser!(u64).range(1..=1 << 20))]
    memory_limit: u64,
    /// Try the dungeons in this file first
    #[arg(long, value_name = "FILE")]
    cases: Option<PathBuf>,
    /// Show the change that makes it pass, and not only its line. Your file is not changed
    #[arg(long)]
    fix: bool,
    /// Stop at the verdict, and do not look for the line
    #[arg(long, conflicts_with = "fix")]
    verdict_only: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<Outcome> {
    let solution =
        args.file.clone().map_or_else(|| Solution::Command(args.command.clone()), Solution::File);
    let cases = args.cases.as_deref().map_or(Ok(Vec::new()), |path| Input::named(path).all())?;
    interrupt::defer();
    let judge = Judge::new().problem(args.problem).seed(args.seed).time_limit(args.time_limit);
    let judge =
        judge.memory_limit(args.memory_limit << 20).cases(&cases).interrupt(&interrupt::FLAG);
    let bar = output::progress("checking");
    let mut examination = judge.examine(&solution, |done| bar.set(done))?;
    drop(bar);

    let (verdict, notes) = (examination.verdict().clone(), examination.notes());
    let is_accepted = matches!(verdict, Verdict::Accepted { .. });
    let (outcome, out) = (Outcome::of(is_accepted), &mut output::stdout());
    if !args.json {
        let parts = [verdict.report(), notes.iter().cloned().map(Part::Prose).collect()].concat();
        if let error @ Err(_) = report::print(out, &parts, is_accepted) {
            return outcome.after(error);
        }
    }

    let bar = output::progress("looking for the line");
    let findings = if args.verdict_only {
        Findings::default()
    } else {
        examination.investigate(|done| bar.set(done))?
    };
    drop(bar);
    outcome.after(if args.json {
        output::json_line(out, &to_json(&verdict, &findings, &notes, args.fix))
            .and_then(|()| out.flush())
    } else {
        report::print(out, &findings.report(&verdict, args.fix), is_accepted)
    })
}

fn to_json(verdict: &Verdict, findings: &Findings, notes: &[String], with_fix: bool) -> Value {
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
        Verdict::WrongAnswer { got, mistake, clue, solves, .. } => {
            object["got"] = answer(got);
            object["mistake"] = json!(mistake.map(|mistake| mistake.pitfall.name()));
            if let Some(clue) = clue {
                object["clue"] = json!(clue);
            }
            if let Some(problem) = solves {
                object["solves"] = json!(problem.name());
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
    if !matches!(verdict, Verdict::Accepted { .. }) {
        object["line"] = json!(findings.line(verdict));
        if findings.ran_out_of_time {
            object["search_ran_out"] = json!(true);
        }
        if with_fix {
            let line = |(line, text): &(usize, String)| json!({"line": line, "text": text});
            let lines =
                findings.repair.as_ref().map(|it| it.fix.iter().map(line).collect::<Vec<_>>());
            object["fix"] = json!(lines);
        }
    }
    if !notes.is_empty() {
        object["notes"] = json!(notes);
    }
    object
}

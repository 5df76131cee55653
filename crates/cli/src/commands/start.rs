use anyhow::{Context, anyhow};
use dungeon_problems::Problem;
use dungeon_source::Language;

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::{output, pick};

/// Write a file to start your solution in, with the problem's statement
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon start solution.py
  dungeon start shield.cpp --problem shield")]
pub(crate) struct Args {
    #[arg(help = format!("The file to write, whose ending chooses the language: {}", Language::listed()))]
    #[arg(value_parser = files::file())]
    file: OutputPath,
    /// The problem to solve. Give a name from `dungeon list`, or a teacher's file
    #[arg(long, value_name = "NAME|FILE", default_value = Problem::default().name)]
    problem: String,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let path = args.file.path();
    let language = Language::of(path).with_context(|| {
        let (path, endings) = (path.display(), Language::listed());
        format!("cannot tell the language of {path}: the name must end in {endings}")
    })?;
    let problem =
        pick::problem_or_file(&args.problem).map_err(|it| anyhow!("{}: {it}", args.problem))?;
    let starter = language.starter(problem).into_bytes();
    outputs.claim_for(&args.file, Kind::Starter, |out| out.write_all(&starter))?.write(&starter)?;
    let flag = match problem.flag() {
        _ if problem.is_from_a_file => {
            format!(" --problem {}", output::argument(args.problem.as_ref()))
        }
        flag => flag,
    };
    output::note(&format!(
        "Write your solution in it. To check it each time you save:\n  dungeon check {}{flag} --watch",
        output::argument(path)
    ));
    Ok(())
}

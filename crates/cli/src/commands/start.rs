use anyhow::Context;
use dungeon_problems::Problem;
use dungeon_source::Language;

use crate::files::{self, OutputPath};
use crate::{output, pick};

/// Write a file to start your solution in, with the problem's statement
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon start solution.py
  dungeon start shield.cpp --problem shield")]
pub(crate) struct Args {
    #[arg(help = format!("A new file, whose ending chooses the language: {}", Language::listed()))]
    #[arg(value_parser = files::new())]
    file: OutputPath,
    /// The problem to solve. `dungeon list` describes them
    #[arg(long, value_name = "NAME", default_value = Problem::default().name, value_parser = pick::problem())]
    problem: Problem,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let path = args.file.path();
    let language = Language::of(path).with_context(|| {
        let (path, endings) = (path.display(), Language::listed());
        format!("cannot tell the language of {path}: the name must end in {endings}")
    })?;
    args.file.open()?.write(language.starter(args.problem).as_bytes())?;
    let flag = args.problem.flag();
    output::note(&format!(
        "Write your solution in it. To check it each time you save:\n  dungeon check {}{flag} --watch",
        output::argument(path)
    ));
    Ok(())
}

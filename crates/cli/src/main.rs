//! The `dungeon` command: arguments and printing. The work is done by the other crates.

mod choices;
mod commands;
mod draw;
mod files;
mod gradescope;
mod input;
mod inputs;
mod interrupt;
mod marks;
mod output;
mod pick;
mod quotes;
mod report;
mod roster;
mod settings;
mod solutions;
mod surveys;
mod tips;
mod watch;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser, Subcommand};
use commands::{
    check, compare, completions, explain, generate, list, mark, play, problem, site, solve, start,
    sweep, worksheet,
};

#[global_allocator]
static ALLOCATOR: dungeon_compare::CountingAllocator = dungeon_compare::CountingAllocator;

/// The Dungeon Game (LeetCode 174): the least health a knight needs to cross a grid, moving right
/// or down, never dropping below 1.
#[derive(Parser)]
#[command(name = "dungeon", version, after_help = START)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

const START: &str = "\
Where to start:
  dungeon play                           take the course, and watch each algorithm, in the browser
  dungeon start solution.py              get a file to write your own solution in
  dungeon check solution.py              find out what is wrong with your own solution
  dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]' --route

Exit codes: 0 done; 1 a solution is rejected or slower, or answers disagree; 2 bad usage, input or a limit.";

#[derive(Subcommand)]
enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Play(play::Args),
    Start(start::Args),
    Check(check::Args),
    Problem(problem::Args),
    Mark(mark::Args),
    Compare(compare::Args),
    Sweep(sweep::Args),
    Generate(generate::Args),
    Worksheet(worksheet::Args),
    Site(site::Args),
    List(list::Args),
    Completions(completions::Args),
}

fn command_line() -> clap::Command {
    Cli::command().mut_subcommands(files::offer_force)
}

/// What the user typed after `dungeon`.
fn typed_words() -> Vec<String> {
    let words = quotes::strip(std::env::args_os().skip(1));
    words.iter().map(|word| word.to_string_lossy().into_owned()).collect()
}

/// How a command that ran to its end came out.
enum Outcome {
    Done,
    NegativeFinding,
}

impl Outcome {
    /// A finding stands even if nobody stayed to read it.
    fn after(self, printed: io::Result<()>) -> anyhow::Result<Self> {
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(self),
        }
    }

    fn of(all_is_well: bool) -> Self {
        if all_is_well { Self::Done } else { Self::NegativeFinding }
    }
}

fn run(arguments: &ArgMatches) -> anyhow::Result<Outcome> {
    let own_arguments = arguments.subcommand().map_or(arguments, |(_, own)| own);
    let outputs = &mut files::Outputs::new(own_arguments);
    match Cli::from_arg_matches(arguments)?.command {
        None => command_line().print_help()?,
        Some(Command::Solve(args)) => solve::run(&args)?,
        Some(Command::Explain(args)) => explain::run(&args, outputs)?,
        Some(Command::Play(args)) => play::run(&args)?,
        Some(Command::Worksheet(args)) => worksheet::run(&args, outputs)?,
        Some(Command::Site(args)) => site::run(&args, outputs)?,
        Some(Command::Start(args)) => start::run(&args, outputs)?,
        Some(Command::Check(args)) => return check::run(&args, outputs),
        Some(Command::Problem(args)) => problem::run(&args, outputs)?,
        Some(Command::Mark(args)) => mark::run(&args, outputs)?,
        Some(Command::Compare(args)) => return compare::run(&args, outputs),
        Some(Command::Sweep(args)) => return sweep::run(&args, outputs),
        Some(Command::Generate(args)) => generate::run(&args, outputs)?,
        Some(Command::List(args)) => list::run(&args)?,
        Some(Command::Completions(args)) => completions::run(&args)?,
    }
    Ok(Outcome::Done)
}

fn bad_usage(error: &clap::Error) -> ExitCode {
    // Asking for help or the version comes here too.
    if !error.use_stderr() {
        error.exit();
    }
    error.print().ok();
    if let Some(tip) = tips::for_usage(&typed_words()) {
        output::note(&format!("\ntip: {tip}"));
    }
    ExitCode::from(2)
}

fn out_of_memory(bytes: usize) -> ! {
    let megabytes = bytes.div_ceil(1_000_000);
    writeln!(
        io::stderr(),
        "error: out of memory: the system refused another {megabytes} MB. `table` and \
         `memo` need 8 bytes a room beside the dungeon's own 4; plain `solve` streams a .npy file"
    )
    .ok();
    std::process::exit(2)
}

fn main() -> ExitCode {
    ALLOCATOR.when_refused(out_of_memory);
    let closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    let arguments = match command_line().try_get_matches_from(quotes::strip(std::env::args_os())) {
        Ok(arguments) => arguments,
        Err(error) => return bad_usage(&error),
    };
    match run(&arguments) {
        _ if interrupt::happened() => ExitCode::from(130),
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NegativeFinding) => ExitCode::from(1),
        Err(error) if error.downcast_ref().is_some_and(closed_pipe) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(&error);
            ExitCode::from(2)
        }
    }
}

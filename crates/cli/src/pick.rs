//! Arguments that several commands share. Help, errors and completions list the names to pick from.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::Duration;

use anyhow::Context;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dungeon_game::{Options, Solver, strategies};
use dungeon_problems::{Problem, ProblemFile};
use itertools::Itertools;

/// Parses the name of one of `all`.
pub(crate) fn one_of<T: Copy + Send + Sync>(
    all: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let find = move |given: String| all.iter().copied().find(|&it| name(it) == given);
    let names = PossibleValuesParser::new(all.iter().copied().map(name));
    names.try_map(move |given| find(given).ok_or("unknown name"))
}

pub(crate) fn problem() -> impl TypedValueParser<Value = Problem> {
    one_of(Problem::ALL, |problem| problem.name)
}

/// A problem's name, or else a teacher's file.
pub(crate) fn problem_or_file(given: &str) -> Result<Problem, String> {
    let path = Path::new(given);
    match Problem::named(given) {
        Some(problem) => Ok(problem),
        None if path.exists() => {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            Ok(problem_file(given)?.problem(&name))
        }
        None => {
            let names = Problem::ALL.iter().map(|it| it.name).join(", ");
            Err(format!("there is no such file, and the built-in problems are {names}"))
        }
    }
}

pub(crate) fn problem_file(path: impl AsRef<Path>) -> Result<ProblemFile, String> {
    ProblemFile::read(&dungeon_judge::read_text(path.as_ref()).map_err(|it| it.to_string())?)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.001 to 86400")
}

pub(crate) fn strategy_name() -> PossibleValuesParser {
    PossibleValuesParser::new(strategies(Options::default()).iter().map(|solver| solver.name()))
}

pub(crate) fn strategy(name: &str, options: Options) -> anyhow::Result<Box<dyn Solver>> {
    dungeon_game::strategy(name, options).with_context(|| format!("no strategy is called {name}"))
}

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// The most threads that wavefront may use [default: what the machine has]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    pub(crate) fn options(&self) -> Options {
        self.threads.map_or_else(Options::default, |threads| Options::default().threads(threads))
    }
}

#[derive(clap::Args)]
pub(crate) struct Strategies {
    /// Only these strategies [default: all]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = strategy_name())]
    strategies: Vec<String>,
    #[command(flatten)]
    threads: Threads,
}

impl Strategies {
    pub(crate) fn are_chosen(&self) -> bool {
        !self.strategies.is_empty()
    }

    pub(crate) fn solvers(&self, threads: NonZeroUsize) -> Vec<Box<dyn Solver>> {
        let options = Options::default().threads(threads);
        if self.strategies.is_empty() {
            return strategies(options);
        }
        self.strategies
            .iter()
            .unique()
            .filter_map(|name| dungeon_game::strategy(name, options))
            .collect()
    }

    /// The most threads that a strategy may use.
    pub(crate) fn threads(&self) -> NonZeroUsize {
        self.threads
            .threads
            .or(std::thread::available_parallelism().ok())
            .unwrap_or(NonZeroUsize::MIN)
    }
}

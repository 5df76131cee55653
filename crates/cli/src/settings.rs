//! The flags that `check` and `mark` share.

use std::path::PathBuf;
use std::time::Duration;

use dungeon_diagnosis::{Limits, Trial};
use dungeon_game::Dungeon;
use dungeon_judge::{Judge, Trust};
use dungeon_problems::Problem;

use crate::choices::Flags;
use crate::input::Input;
use crate::{interrupt, output, pick};

#[derive(clap::Args)]
pub(crate) struct Settings {
    /// The problem that is solved. Give a name from `dungeon list`, or a teacher's file
    #[arg(long, value_name = "NAME|FILE", default_value = Problem::default().name, value_parser = pick::problem_or_file)]
    pub(crate) problem: Problem,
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
    #[command(flatten)]
    flags: Flags,
    /// Let the code use your files and the network. Give this only for code that you trust
    #[arg(long)]
    pub(crate) no_confine: bool,
}

impl Settings {
    pub(crate) fn cases(&self) -> anyhow::Result<Vec<Dungeon>> {
        let Some(path) = &self.cases else { return Ok(Vec::new()) };
        Input { named: Some(path.clone()), flags: self.flags }.all()
    }

    /// From now on, Ctrl-C lets a check clean up. `unconfined` is what --no-confine means.
    pub(crate) fn judge<'a>(&self, cases: &'a [Dungeon], unconfined: Trust) -> Judge<'a> {
        interrupt::defer();
        if self.problem.is_from_a_file && self.seed != 0 {
            output::warning(
                "--seed does not change a problem file's dungeons. Give it to `dungeon problem`",
            );
        }
        let limits = Limits { time: self.time_limit, memory: self.memory_limit << 20 };
        Judge {
            trial: Trial { problem: self.problem, seed: self.seed, limits, cases, function: None },
            trust: if self.no_confine { unconfined } else { Trust::None },
            interrupt: Some(&interrupt::FLAG),
        }
    }
}

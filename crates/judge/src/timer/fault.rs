//! Why a solution gets no time.

use std::time::Duration;

use dungeon_diagnosis::{Answer, Reply, Stop};
use dungeon_game::Health;

/// Why a solution was not timed. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("it answers {got}, and the right answer is {right}")]
    WrongAnswer { got: Answer, right: Health },
    #[error("it is right on this dungeon, but wrong on a copy with a few rooms changed")]
    WrongNearby,
    #[error(
        "it answers {got}, and the right answer is {right}. It is right when the rooms are made \
         small, so a type or an infinity in it is too small for these"
    )]
    Overflow { got: Answer, right: Health },
    #[error(
        "it is right in a fresh process, but fails after other calls. Something outlives the call, \
         such as a static or global memo"
    )]
    LeftoverState,
    #[error("it stopped with:\n{0}")]
    Crash(String),
    #[error("it does not build:\n{0}")]
    CompileError(String),
    #[error("one run takes more than the budget of {} s", .0.as_secs_f64())]
    TimeLimit(Duration),
    #[error("it ran out of memory")]
    MemoryLimit,
    #[error("{0}")]
    NotTried(String),
}

impl Fault {
    /// The name that `--json` gives it. Those that `check` has too are the same.
    pub fn name(&self) -> &'static str {
        match self {
            Self::WrongAnswer { .. } | Self::WrongNearby => "wrong-answer",
            Self::Overflow { .. } => "overflow",
            Self::LeftoverState => "leftover-state",
            Self::Crash(_) => "crash",
            Self::CompileError(_) => "compile-error",
            Self::TimeLimit(_) => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::NotTried(_) => "not-tried",
        }
    }

    /// What a reply that is not the `right` answer means.
    pub(super) fn of(reply: Reply, right: Health, budget: Duration) -> Self {
        match reply {
            Reply::Answer(got) => Self::WrongAnswer { got, right },
            Reply::Crash(message, _) => Self::Crash(message),
            Reply::ReadInput(_) => Self::Crash("The function read standard input.".into()),
            Reply::OutOfMemory => Self::MemoryLimit,
            Reply::TimedOut | Reply::Flooded | Reply::Stalled => Self::TimeLimit(budget),
        }
    }
}

impl From<Stop> for Fault {
    fn from(error: Stop) -> Self {
        Self::NotTried(error.to_string())
    }
}

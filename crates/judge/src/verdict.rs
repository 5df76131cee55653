//! What a check can find, and what can keep it from finding anything.

use std::path::PathBuf;
use std::time::Duration;
use std::{fmt, io};

use dungeon_game::{Dungeon, Health};
use dungeon_pitfalls::Recognised;

/// The finding about a solution.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Verdict {
    /// Every answer was right.
    #[non_exhaustive]
    Accepted {
        /// How many dungeons were tried.
        dungeons: usize,
    },
    /// An answer was wrong, on a dungeon made as small as it could be.
    #[non_exhaustive]
    WrongAnswer {
        /// The dungeon and its answer.
        failure: Failure,
        /// The solution's answer.
        got: Answer,
        /// The pitfall that accounts for all of its answers, if one does.
        mistake: Option<Recognised>,
        /// Failing that, advice on a slip that accounts for them.
        clue: Option<&'static str>,
    },
    /// It failed after other dungeons, but is right in a fresh process.
    #[non_exhaustive]
    LeftoverState {
        /// The dungeon and its answer.
        failure: Failure,
        /// What it answered after the others, if it answered.
        got: Option<Answer>,
    },
    /// It took too long, and on no smaller dungeon.
    #[non_exhaustive]
    TimeLimit {
        /// The dungeon and its answer.
        failure: Failure,
        /// The time allowed.
        limit: Duration,
        /// Whether its times had been growing with the number of routes.
        tries_every_route: bool,
        /// Whether it was printing a great deal.
        flooding: bool,
    },
    /// It stopped without an answer, on a dungeon made as small as it could be.
    #[non_exhaustive]
    Crash {
        /// The dungeon and its answer.
        failure: Failure,
        /// Its own last words, and how it ended if they do not explain that.
        message: String,
    },
    /// It does not compile or load.
    #[non_exhaustive]
    CompileError {
        /// The compiler's own message.
        message: String,
    },
}

impl Verdict {
    /// The name that `--json` gives it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Accepted { .. } => "accepted",
            Self::WrongAnswer { .. } => "wrong-answer",
            Self::LeftoverState { .. } => "leftover-state",
            Self::TimeLimit { .. } => "time-limit",
            Self::Crash { .. } => "crash",
            Self::CompileError { .. } => "compile-error",
        }
    }

    /// The dungeon on which it failed, if it got as far as failing on one.
    pub fn failure(&self) -> Option<&Failure> {
        match self {
            Self::Accepted { .. } | Self::CompileError { .. } => None,
            Self::WrongAnswer { failure, .. }
            | Self::LeftoverState { failure, .. }
            | Self::TimeLimit { failure, .. }
            | Self::Crash { failure, .. } => Some(failure),
        }
    }
}

/// A dungeon on which a solution failed.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Failure {
    /// The dungeon.
    pub dungeon: Dungeon,
    /// The right answer.
    pub expected: Health,
}

/// What a solution gave as its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A whole number.
    Number(Health),
    /// Anything else, such as `None`, `inf`, or nothing at all.
    Other(String),
}

impl Answer {
    pub(crate) fn parse(text: &str) -> Self {
        let text = text.trim();
        let whole = text
            .split_once('.')
            .filter(|(_, fraction)| fraction.bytes().all(|digit| digit == b'0'));
        let number = whole.map_or(text, |(whole, _)| whole).parse();
        number.map_or_else(|_| Self::Other(text.chars().take(80).collect()), Self::Number)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Other(text) if text.is_empty() => out.write_str("nothing"),
            Self::Other(text) => write!(out, "`{text}`"),
        }
    }
}

/// Why a solution could not be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum JudgeError {
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error(
        "cannot tell the language of {}: the name must end in .py, .cpp, .java, .js or .rs. For \
         any other program, use `dungeon check -- COMMAND...`", path.display()
    )]
    #[non_exhaustive]
    UnknownLanguage { path: PathBuf },
    #[error(
        "`{program}` is needed to run this solution, but it was not found; install it, or put it on PATH"
    )]
    #[non_exhaustive]
    Missing { program: String },
    #[error("cannot run `{program}`: {cause}")]
    #[non_exhaustive]
    Unstartable { program: String, cause: io::Error },
    #[error("cannot use a temporary folder: {0}")]
    Folder(io::Error),
    #[error("interrupted")]
    Interrupted,
}

//! What a check can find.

use std::fmt;
use std::time::Duration;

use dungeon_game::{Dungeon, Health};
use dungeon_pitfalls::{Pitfall, Recognised};
use dungeon_problems::{Problem, WrongIdea};

use crate::{Cause, Slowness};

#[derive(Clone, Debug)]
pub enum Verdict {
    Accepted {
        dungeons: usize,
        /// How many of those were the user's own.
        own: usize,
        problem: Problem,
    },
    /// An answer was wrong, on a dungeon made as small as it could be.
    WrongAnswer {
        failure: Failure,
        got: Answer,
        /// The pitfall that accounts for all of its answers, if one does.
        mistake: Option<Recognised>,
        /// Another problem, to which its answers are the right ones.
        solves: Option<Problem>,
    },
    /// It failed after other dungeons, but is right in a fresh process. Both were seen twice.
    LeftoverState {
        failure: Failure,
        /// What it answered after the others, if it answered.
        got: Option<Answer>,
    },
    TimeLimit {
        failure: Failure,
        limit: Duration,
        /// Whether its work had been growing with the number of routes.
        tries_every_route: bool,
        flooding: bool,
        /// Whether it was sleeping or waiting, and not computing.
        waiting: bool,
    },
    MemoryLimit {
        failure: Failure,
        limit: u64,
    },
    /// It stopped without an answer, on a dungeon made as small as it could be.
    Crash {
        failure: Failure,
        /// Its own last words, and how it ended if they do not explain that.
        message: String,
        line: Option<usize>,
    },
    CompileError {
        message: String,
        /// The line of its file that the first error is about.
        line: Option<usize>,
    },
}

impl Verdict {
    pub(crate) fn line(&self) -> Option<usize> {
        match self {
            Self::Crash { line, .. } | Self::CompileError { line, .. } => *line,
            _ => None,
        }
    }

    pub(crate) fn pitfall(&self) -> Option<Pitfall> {
        if let Self::WrongAnswer { mistake, .. } = self {
            Some(mistake.as_ref()?.pitfall)
        } else {
            None
        }
    }

    pub(crate) fn idea_on_lists(&self) -> Option<&'static WrongIdea> {
        self.failure()?.idea
    }

    pub fn cause(&self) -> Option<Cause> {
        Some(self.failure()?.slowness.as_ref()?.cause)
    }

    /// The name that `--json` gives it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Accepted { .. } => "accepted",
            Self::WrongAnswer { .. } => "wrong-answer",
            Self::LeftoverState { .. } => "leftover-state",
            Self::TimeLimit { .. } => "time-limit",
            Self::MemoryLimit { .. } => "memory-limit",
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
            | Self::MemoryLimit { failure, .. }
            | Self::Crash { failure, .. } => Some(failure),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub dungeon: Dungeon,
    pub expected: Health,
    pub(crate) problem: Problem,
    /// The user's own dungeon that it was shrunk from, counted from 1.
    pub(crate) own_case: Option<usize>,
    /// Whether it failed again when it was tried again.
    pub(crate) is_steady: bool,
    pub(crate) read_input: bool,
    /// A judge's variant of the problem, on whose whole suite the solution was right.
    pub(crate) variant: Option<Problem>,
    /// On lists, the wrong idea that accounts for its answers.
    pub(crate) idea: Option<&'static WrongIdea>,
    /// Why it is so slow or so large, if counting showed that.
    pub slowness: Option<Box<Slowness>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    Number(Health),
    /// Anything else, such as `None`, `inf`, or nothing at all.
    Other(String),
}

impl Answer {
    /// A whole number if the text is one, such as `7` or `7.0`.
    pub fn parse(text: &str) -> Self {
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

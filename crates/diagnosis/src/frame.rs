//! What a driver says, and what that means. A process and a worker of the page say the same things.

use std::time::Duration;

use dungeon_game::io::printable_lines;

use crate::messages::{self, Translator};
use crate::{Answer, Event, Reply, Tried, Untried, Write};

#[derive(Debug, PartialEq, Eq)]
pub enum Frame {
    /// The solution is loaded, or about to be called.
    Ready,
    Ended(Ending),
    /// The draft of a whole program has ended, and printed this.
    Printed(String),
    Event(Event),
    Write(Write),
    /// It wrote so much that the rest is not told.
    TooManyWrites,
    Time(Duration),
    Tried(Tried),
}

#[derive(Debug, PartialEq, Eq)]
pub enum Ending {
    /// With an answer, or at a limit.
    Plain(Reply),
    Crash(String),
    /// Through no fault of the solution's.
    Untried(Untried),
}

impl Frame {
    pub fn parse(kind: &str, text: &str) -> Option<Self> {
        let text = printable_lines(text);
        let plain = |reply| Self::Ended(Ending::Plain(reply));
        Some(match kind {
            "ready" => Self::Ready,
            "number" => plain(Reply::Answer(Answer::parse(&text))),
            "printed" => Self::Printed(text),
            "other" => plain(Reply::Answer(Answer::Other(text.chars().take(80).collect()))),
            "late" => plain(Reply::TimedOut),
            "flood" => plain(Reply::Flooded),
            "memory" => plain(Reply::OutOfMemory),
            "crash" => Self::Ended(Ending::Crash(text)),
            "missing" => Self::Ended(Ending::Untried(Untried::Library(text))),
            "unfit" => Self::Ended(Ending::Untried(Untried::Unfit(text))),
            "event" => Self::Event(Event::parse(&text)?),
            "write" => Self::Write(Write::parse(&text)?),
            "too-many-writes" => Self::TooManyWrites,
            // Less than nothing is left if the calls took less time than the clock does.
            "time" => Self::Time(Duration::from_nanos(text.parse().unwrap_or(0))),
            "tried" => Self::Tried(Tried::parse(&text)),
            _ => return None,
        })
    }

    /// What it means as the last word on a dungeon. An edited version has no `translator`, since
    /// nobody reads why it failed.
    /// The error says why the original cannot be tried.
    pub fn reply(self, translator: Option<&Translator>) -> Result<Reply, Untried> {
        match (self, translator) {
            (Self::Ended(Ending::Plain(reply)), _) => Ok(reply),
            (Self::Ended(Ending::Untried(untried)), Some(_)) => Err(untried),
            (Self::Ended(Ending::Crash(report)), _) if messages::is_out_of_memory(&report) => {
                Ok(Reply::OutOfMemory)
            }
            (Self::Ended(Ending::Crash(report)), Some(translator)) => {
                let (message, line) = translator.crash(&report);
                Ok(Reply::Crash(message, line))
            }
            (Self::Ended(_), None) => Ok(Reply::Crash(String::new(), None)),
            (
                Self::Ready
                | Self::Printed(_)
                | Self::Event(_)
                | Self::Write(_)
                | Self::TooManyWrites
                | Self::Time(_)
                | Self::Tried(_),
                _,
            ) => Ok(Reply::Answer(Answer::Other(String::new()))),
        }
    }
}

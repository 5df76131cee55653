//! How a solution is reached. A front end implements these traits with processes, or with a worker.

use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_source::{Edit, Form};

use crate::Answer;
use crate::program::Layout;

/// Why the front end cannot go on, such as an interrupt. It is handed back unchanged.
pub type Stop = Box<dyn std::error::Error + Send + Sync>;

/// Why a solution cannot be tried here. It is no fault of the solution's, so there is no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Untried {
    #[error("the solution needs `{0}`, which is not installed or beside it, so it was not tried")]
    Library(String),
    /// It cannot be built, or given a dungeon, for this reason.
    #[error("the solution cannot be tried: {0}")]
    Unfit(String),
    /// It is a whole program, and the front end runs only functions.
    #[error("whole programs cannot be run here")]
    Program,
}

/// How often a draft's loops may turn on a dungeon of so many rooms, before they count as endless.
pub fn turns_for(rooms: u64) -> u64 {
    5000 + 500 * rooms
}

pub trait Subject {
    /// A failure of the solution itself is a [`Reply`], and no error.
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop>;

    fn restart(&mut self);

    /// The time since some fixed moment.
    fn now(&self) -> Duration;

    /// Whether one process takes many dungeons. That is quick, and lets state leak between them.
    fn shares_a_process(&self) -> bool {
        true
    }
}

/// A solution whose code is known, so that other versions of it can be run.
pub trait Editable: Subject {
    /// The code, and how it is run. A command has none.
    fn form(&self) -> Option<&Form>;

    /// Builds these [drafts](Form::draft) together, in place of any earlier ones, and says which
    /// of them could be built within `limit`.
    fn build_drafts(&mut self, drafts: &[String], limit: Duration) -> Result<Vec<bool>, Stop>;

    /// From now on this version is the one that is run, if it can be built within `limit`.
    fn switch(&mut self, version: Version, limit: Duration) -> Result<bool, Stop>;

    /// Runs it afresh on one dungeon, and records what it does.
    fn observe(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Observed, Stop>;
}

/// A solution as a front end has built it.
pub trait Solution: Editable {
    /// Loads a function's code, unless it is loaded. If that fails, the reply says why.
    fn load(&mut self, limits: Limits) -> Result<Option<Reply>, Stop>;

    /// From now on, a whole program is given its dungeons in this layout.
    fn use_layout(&mut self, layout: Layout);
}

#[derive(Clone, Copy, Debug)]
pub enum Version<'a> {
    Original,
    /// One of the drafts, by its place in the list.
    Draft(usize),
    /// With an edit, and built exactly as the original is.
    Edited(&'a Edit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Bytes, above what the idle runtime takes.
    pub memory: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub reply: Reply,
    pub time: Duration,
}

impl Run {
    pub fn new(reply: Reply, time: Duration) -> Self {
        Self { reply, time }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Answer(Answer),
    /// It stopped with this message, at this line of its file if that is known.
    Crash(String, Option<usize>),
    /// A function, which is handed its dungeon, read standard input, at this line if that is known.
    ReadInput(Option<usize>),
    TimedOut,
    /// It used up its time, and printed a great deal.
    Flooded,
    /// It used little time, but gave no answer for many times the limit by the clock.
    Stalled,
    OutOfMemory,
}

impl Reply {
    /// The reply of a function that also read standard input, which is what it must be told.
    #[must_use]
    pub fn after_reading_input(self, form: &Form) -> Self {
        let stopped = if let Self::Crash(_, line) = self { line } else { None };
        Self::ReadInput(form.line_that_reads().or(stopped))
    }

    pub(crate) fn is_late(&self) -> bool {
        matches!(self, Self::TimedOut | Self::Flooded | Self::Stalled)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Observed {
    /// The start of what it printed.
    pub printed: String,
    /// Its writes in their order, in a language whose driver records them.
    pub writes: Vec<Write>,
}

/// A new value in a list or a dictionary, or the result of a call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Write {
    /// The same for all the writes of one run of one line.
    pub step: usize,
    pub line: usize,
    /// Whether the table was made with this value in it.
    pub is_initial: bool,
    /// The table's name. A function's ends in `()`. One layer of a table with three indexes has a
    /// `#` for the row and for the column, as in `dp[#][#][1]`.
    pub table: String,
    /// The row, unless the table has only one.
    pub row: Option<i64>,
    pub col: i64,
    /// The value, as the language prints it.
    pub value: String,
}

impl Write {
    /// Reads what `dungeon_writes.py` says: the fields in their order, with spaces between them.
    pub fn parse(text: &str) -> Option<Self> {
        let [step, line, is_initial, table, row, col, value] =
            text.splitn(7, ' ').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        Some(Self {
            step: step.parse().ok()?,
            line: line.parse().ok()?,
            is_initial: is_initial == "1",
            table: table.into(),
            row: row.parse().ok(),
            col: col.parse().ok()?,
            value: value.into(),
        })
    }
}

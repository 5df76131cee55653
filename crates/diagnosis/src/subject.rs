//! How a solution is reached. A front end implements these traits with processes, or with a worker.

use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_source::{Fix, Form};

use crate::ladder::Outcome;
use crate::program::Layout;
use crate::{Answer, Event};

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
}

/// How often a draft's loops may turn on a dungeon of so many rooms, before they count as endless.
pub fn turns_for(rooms: u64) -> u64 {
    5000 + 500 * rooms
}

pub trait Subject {
    /// A failure of the solution itself is a [`Reply`], and no error.
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop>;

    fn restart(&mut self);

    /// The [work](Run::work) that it has done, and a fixed amount for each start of a process.
    fn work(&self) -> Duration;

    /// Whether one process takes many dungeons. That is quick, and lets state leak between them.
    fn shares_a_process(&self) -> bool {
        true
    }

    fn as_editable(&mut self) -> Option<&mut dyn Editable> {
        None
    }
}

/// A solution whose code is known, so that other versions of it can be run.
pub trait Editable: Subject {
    /// The code, and how it is run. A command has none.
    fn form(&self) -> Option<&Form>;

    /// Builds these [drafts](Form::drafts) together, in place of any earlier ones, and says which
    /// of them could be built.
    fn build_drafts(&mut self, drafts: &[String]) -> Result<Vec<bool>, Stop>;

    /// From now on this version is the one that is run, if it can be built.
    fn switch(&mut self, version: Version) -> Result<bool, Stop>;

    /// Gives the draft that is being run many dungeons at once. It is not tried if it ends its driver.
    fn try_draft(
        &mut self,
        attempt: &Attempt,
        limits: Limits,
    ) -> Result<(Run, Option<Tried>), Stop>;

    /// Runs it afresh on one dungeon, and records what it does.
    fn observe(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<(Reply, Observed), Stop>;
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
    /// With a fix, and built exactly as the original is.
    Edited(&'a Fix),
}

pub struct Attempt<'a> {
    /// Which text each of the draft's slots takes.
    pub texts: &'a [usize],
    pub dungeons: &'a [Dungeon],
    /// The calls and turns of loops that it may take, on all of them together.
    pub turns: u64,
}

impl Attempt<'_> {
    /// As a driver reads it: the count of texts, the texts, and each dungeon's sides and rooms.
    pub fn numbers(&self) -> Vec<i32> {
        let number = |count: usize| i32::try_from(count).unwrap_or(i32::MAX);
        let mut numbers = vec![number(self.texts.len())];
        numbers.extend(self.texts.iter().copied().map(number));
        for dungeon in self.dungeons {
            numbers.extend([dungeon.rows(), dungeon.cols()].map(number));
            numbers.extend(dungeon.rooms());
        }
        numbers
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tried {
    pub outcomes: Vec<Outcome>,
    pub turns_left: u64,
}

impl Tried {
    /// Reads a word for each dungeon, which is `x` after a crash, and then the turns that are left.
    pub fn parse(text: &str) -> Self {
        let mut words = text.split_whitespace();
        let turns_left = words.next_back().and_then(|it| it.parse().ok()).unwrap_or(0);
        Self {
            outcomes: words.map(|it| (it != "x").then(|| Answer::parse(it))).collect(),
            turns_left,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Processor time.
    pub time: Duration,
    /// Bytes, above what the idle runtime takes.
    pub memory: u64,
}

impl Limits {
    /// For code that sleeps. On a busy machine, other code may get only a small part of this.
    pub fn clock(self) -> Duration {
        self.time.saturating_mul(10).max(Duration::from_secs(3))
    }
}

#[derive(Clone, Debug)]
pub struct Run {
    pub reply: Reply,
    /// Processor time, where that is known.
    pub time: Duration,
}

impl Run {
    pub fn new(reply: Reply, time: Duration) -> Self {
        Self { reply, time }
    }

    /// What it took, for bounding a search. A short time is too unsteady to count, so a run on so many
    /// rooms counts as a fixed amount instead.
    pub fn work(&self, rooms: u64, limits: Limits) -> Duration {
        match self.reply {
            Reply::Stalled => limits.clock(),
            Reply::TimedOut | Reply::Flooded => limits.time,
            _ if self.time > Duration::from_micros(25_000 + 2 * rooms) => self.time,
            _ => Duration::from_micros(50 + rooms / 2),
        }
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
    /// Its writes in their order, from Python's driver, which sees each line.
    pub writes: Vec<Write>,
    /// What a watched draft has told.
    pub events: Vec<Event>,
}

/// A new value in a list or a dictionary, or the result of a call.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Write {
    /// The same for all the writes of one run of one line.
    pub step: usize,
    /// It is 0 if that is not known.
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

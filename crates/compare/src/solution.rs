//! Someone's own file, as a row of a comparison.

use std::time::Duration;

use dungeon_game::io::printable;
use dungeon_game::{About, Dungeon};
use dungeon_judge::Timer;

use crate::Skipped;
use crate::contender::{Contender, First};

/// A file that has been built for speed, and the name of its row.
pub struct Solution<'a> {
    about: About,
    pub(crate) timer: Timer<'a>,
}

#[derive(Clone, Debug)]
pub(crate) struct Built {
    /// The compiler or the runtime, with its flags, unless it did not compile.
    pub(crate) method: Option<String>,
    /// Whether it is a whole program, whose time includes starting and reading its input.
    pub(crate) is_program: bool,
    pub(crate) notes: Vec<String>,
}

impl<'a> Solution<'a> {
    /// The name is kept until the program ends, as that of a strategy is.
    pub fn new(name: &str, timer: Timer<'a>) -> Self {
        let name = printable(name).leak();
        Self { about: About::new(name, "your own solution").complexity("-", "-"), timer }
    }
}

impl Contender for &mut Solution<'_> {
    fn about(&self) -> About {
        self.about
    }

    fn built(&self) -> Option<Built> {
        let (method, notes) = (self.timer.method(), self.timer.notes().into());
        Some(Built { method, is_program: self.timer.is_program(), notes })
    }

    fn start(&mut self, dungeons: &[Dungeon], budget: Duration) -> Result<First, Skipped> {
        let first = self.timer.start(dungeons, budget).map_err(Skipped::Failed)?;
        Ok(First { health: first.health, heap_bytes: first.peak_bytes, counts: None })
    }

    fn time(&mut self, _: &[Dungeon], solves: u32) -> Result<Duration, Skipped> {
        self.timer.time(solves).map_err(Skipped::Failed)
    }

    fn is_interrupted(&self) -> bool {
        self.timer.is_interrupted()
    }
}

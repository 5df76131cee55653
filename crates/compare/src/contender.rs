//! What a comparison asks of each of its rows, and how a [`Solver`] does it.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_game::{About, Dungeon, Health, Solver};

use crate::{Built, Counts, Skipped, memory};

pub(crate) trait Contender {
    fn about(&self) -> About;

    /// How it is run, unless that is in this process.
    fn built(&self) -> Option<Built> {
        None
    }

    /// Finds its answer, memory and counts on the first of the dungeons, and warms up.
    fn start(&mut self, dungeons: &[Dungeon], budget: Duration) -> Result<First, Skipped>;

    /// The time of so many solves, which take turns between the dungeons.
    fn time(&mut self, dungeons: &[Dungeon], solves: u32) -> Result<Duration, Skipped>;

    /// Whether every timed answer has been the one expected. If not, `time` may fail instead.
    fn is_steady(&self) -> bool {
        true
    }

    fn is_interrupted(&self) -> bool {
        false
    }
}

pub(crate) struct First {
    pub(crate) health: Health,
    pub(crate) heap_bytes: Option<u64>,
    pub(crate) counts: Option<Counts>,
}

pub(crate) struct Native<'a> {
    solver: &'a dyn Solver,
    /// The answer to expect for each dungeon.
    answers: Vec<Health>,
    turn: usize,
    is_steady: bool,
}

impl<'a> Native<'a> {
    pub(crate) fn new(solver: &'a dyn Solver) -> Self {
        Self { solver, answers: Vec::new(), turn: 0, is_steady: true }
    }
}

impl Contender for Native<'_> {
    fn about(&self) -> About {
        self.solver.about()
    }

    fn start(&mut self, dungeons: &[Dungeon], budget: Duration) -> Result<First, Skipped> {
        let (dungeon, others) = (&dungeons[0], &dungeons[1..]);
        let estimate = self.solver.estimate(dungeon)?;
        if estimate > budget {
            return Err(Skipped::OverBudget { estimate, budget });
        }
        // The counted run comes first, since it is the only one that can be stopped.
        let counts = Counts::within(self.solver, dungeon, budget)?;
        let (answer, heap_bytes) = memory::peak_of(|| self.solver.solve(dungeon));
        let health = answer?;
        let right = others.iter().flat_map(|other| dungeon_game::Rolling.solve(other));
        self.answers = [health].into_iter().chain(right).collect();
        Ok(First { health, heap_bytes, counts })
    }

    fn time(&mut self, dungeons: &[Dungeon], solves: u32) -> Result<Duration, Skipped> {
        let start = Instant::now();
        for _ in 0..solves {
            let answer = black_box(self.solver.solve(black_box(&dungeons[self.turn])));
            self.is_steady &= answer == Ok(self.answers[self.turn]);
            self.turn = if self.turn + 1 < dungeons.len() { self.turn + 1 } else { 0 };
        }
        Ok(start.elapsed())
    }

    fn is_steady(&self) -> bool {
        self.is_steady
    }
}

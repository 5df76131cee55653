//! One row of a comparison while it is measured: a [`Solver`], or someone's own file.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_game::io::printable;
use dungeon_game::{About, Dungeon, Health, Refusal, Rolling, Solver};
use dungeon_judge::{Built, Timer};
use dungeon_problems::Problem;

use crate::timing::Stopwatch;
use crate::{Counts, Entry, Measured, Skipped, memory};

/// A file that has been built for speed, and the name of its row.
pub struct Solution<'a> {
    about: About,
    pub(crate) timer: Timer<'a>,
}

impl<'a> Solution<'a> {
    /// The name is kept until the program ends, as that of a strategy is.
    pub fn new(name: &str, timer: Timer<'a>) -> Self {
        let name = printable(name).leak();
        Self { about: About::new(name, "your own solution").complexity("-", "-"), timer }
    }
}

/// The table with which a built-in problem finds its answers.
pub struct Reference(pub Problem);

impl Reference {
    pub(crate) const NAME: &str = "reference";
}

impl Solver for Reference {
    fn about(&self) -> About {
        About::new(Self::NAME, self.0.summary).complexity("-", "-")
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        Ok((self.0.answers)(dungeon).expect("the problem has an answer for each dungeon"))
    }

    fn estimate(&self, dungeon: &Dungeon) -> Result<Duration, Refusal> {
        Ok(Duration::from_nanos(10 * self.0.steps(dungeon)))
    }
}

/// It starts by finding its answer, memory and counts on the first of the dungeons.
pub(crate) struct Contender<'a> {
    about: About,
    built: Option<Built>,
    pub(crate) running: Result<(Measured, Stopwatch<'a>), Skipped>,
}

impl<'a> Contender<'a> {
    pub(crate) fn solver(
        solver: &'a dyn Solver,
        dungeons: &'a [Dungeon],
        budget: Duration,
    ) -> Self {
        Self { about: solver.about(), built: None, running: start(solver, dungeons, budget) }
    }

    pub(crate) fn solution(
        own: &'a mut Solution,
        problem: Problem,
        dungeons: &'a [Dungeon],
        budget: Duration,
    ) -> Self {
        let built = Some(own.timer.built());
        let running = own.timer.start(problem, dungeons, budget).map(|mut session| {
            let measured = Measured::new(session.health, session.peak_bytes, None);
            (measured, Stopwatch::new(move |calls| session.time(calls).map_err(Skipped::Failed)))
        });
        Self { about: own.about, built, running: running.map_err(Skipped::Failed) }
    }

    pub(crate) fn finish(self) -> Entry {
        let Self { about, built, running } = self;
        Entry { about, built, outcome: running.map(|(measured, _)| measured) }
    }
}

fn start<'a>(
    solver: &'a dyn Solver,
    dungeons: &'a [Dungeon],
    budget: Duration,
) -> Result<(Measured, Stopwatch<'a>), Skipped> {
    let (dungeon, others) = (&dungeons[0], &dungeons[1..]);
    let estimate = solver.estimate(dungeon)?;
    if estimate > budget {
        return Err(Skipped::OverBudget { estimate, budget });
    }
    // The counted run comes first, since it is the only one that can be stopped. Counting makes a
    // run up to twice as slow.
    let deadline = Instant::now().checked_add(budget.saturating_mul(2));
    let counts = Counts::of(solver, dungeon, deadline).map_err(|_| Skipped::Stopped { budget })?;
    let (answer, heap_bytes) = memory::peak_of(|| solver.solve(dungeon));
    let health = answer?;

    let right = others.iter().flat_map(|other| Rolling.solve(other));
    let answers: Vec<_> = [health].into_iter().chain(right).collect();
    let mut turn = 0;
    let time = move |solves| {
        let start = Instant::now();
        for _ in 0..solves {
            if black_box(solver.solve(black_box(&dungeons[turn]))) != Ok(answers[turn]) {
                return Err(Skipped::Unsteady);
            }
            turn = if turn + 1 < dungeons.len() { turn + 1 } else { 0 };
        }
        Ok(start.elapsed())
    };
    Ok((Measured::new(health, heap_bytes, counts), Stopwatch::new(time)))
}

//! Solvers side by side on one dungeon.

use std::time::Duration;

use dungeon_game::{About, Dungeon, Health, Refusal, Solver};

use crate::contender::{Contender, First, Native};
use crate::timing::Stopwatch;
use crate::{Counts, Timing, units};

const MIN_SAMPLES: usize = 3;
const MAX_SAMPLES: usize = 41;

/// The settings of a comparison.
#[derive(Clone, Copy, Debug)]
pub struct Comparer {
    budget: Duration,
    sampling: Duration,
}

/// The result of a comparison. It prints as a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The dungeon's rows.
    pub rows: usize,
    /// The dungeon's columns.
    pub cols: usize,
    /// One for each solver, in the order given.
    pub results: Vec<Entry>,
}

/// One solver's part of a comparison.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Which solver.
    pub about: About,
    /// Its figures, or why it was skipped.
    pub outcome: Result<Measured, Skipped>,
}

/// Why a solver was not measured.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Skipped {
    /// The dungeon is past one of its limits.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It expects to take too long.
    #[error(
        "estimated at {} a run, past the budget of {}",
        units::duration(*estimate),
        units::duration(*budget)
    )]
    #[non_exhaustive]
    OverBudget {
        /// Its own estimate for one solve.
        estimate: Duration,
        /// The most that was allowed.
        budget: Duration,
    },
    /// It was stopped part-way, since it was taking too long.
    #[error("stopped, since one run takes more than the budget of {}", units::duration(*budget))]
    #[non_exhaustive]
    Stopped {
        /// The most that was allowed.
        budget: Duration,
    },
}

/// One solver's figures.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Measured {
    /// Its answer.
    pub health: Health,
    /// Whether it gave that answer again in every timed run.
    pub steady: bool,
    /// Its time.
    pub timing: Timing,
    /// The most heap that it held at once, if that could be measured.
    pub(crate) heap_bytes: Option<u64>,
    /// Its work, if it has hooks.
    pub counts: Option<Counts>,
}

impl Measured {
    /// The most memory that it held at once: the heap and, for a recursion, the stack. It is known
    /// only if [`CountingAllocator`](crate::CountingAllocator) is installed.
    pub fn peak_bytes(&self) -> Option<u64> {
        Some(self.heap_bytes? + self.counts.map_or(0, |counts| counts.stack_bytes))
    }
}

impl Default for Comparer {
    fn default() -> Self {
        Self { budget: Duration::from_secs(2), sampling: Duration::from_millis(500) }
    }
}

impl Comparer {
    /// A comparer with a budget of two seconds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Skips a solver that expects one solve to take longer than this, or is found to. Each of the
    /// others is run at least five times.
    #[must_use]
    pub fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// Takes no more samples of a solver, beyond three, once they have lasted this long.
    pub(crate) fn sampling(self, sampling: Duration) -> Self {
        Self { sampling, ..self }
    }

    /// Measures the solvers. `progress` is told the fraction that is done.
    pub fn run(
        self,
        solvers: &[&dyn Solver],
        dungeon: &Dungeon,
        mut progress: impl FnMut(f64),
    ) -> Comparison {
        self.measure(solvers, std::slice::from_ref(dungeon), &mut progress)
    }

    /// The answers, memory and counts are those of the first dungeon. The times are those of all.
    pub(crate) fn measure(
        self,
        solvers: &[&dyn Solver],
        dungeons: &[Dungeon],
        progress: &mut dyn FnMut(f64),
    ) -> Comparison {
        let natives = solvers.iter().map(|it| Box::new(Native::new(*it)) as Box<dyn Contender>);
        let contenders: Vec<_> = natives.collect();
        let count = contenders.len() as f64;
        let mut rows = Vec::new();
        for mut contender in contenders {
            let first = contender.start(dungeons, self.budget);
            rows.push(Row { contender, first, watch: Stopwatch::new() });
            progress(0.4 * rows.len() as f64 / count);
        }

        // They take turns, so that a change in the machine's speed falls on all of them.
        for round in 0..MAX_SAMPLES {
            for (index, Row { contender, first, watch }) in rows.iter_mut().enumerate() {
                if first.is_ok() && (round < MIN_SAMPLES || watch.spent < self.sampling) {
                    if let Err(why) = watch.sample(contender.as_mut(), dungeons) {
                        *first = Err(why);
                    }
                    let rounds = round as f64 + (index + 1) as f64 / count;
                    progress(0.4 + 0.55 * (rounds / MIN_SAMPLES as f64).min(1.0));
                }
            }
        }
        progress(1.0);

        let results = rows.into_iter().map(Row::finish).collect();
        Comparison { rows: dungeons[0].rows(), cols: dungeons[0].cols(), results }
    }
}

struct Row<'a> {
    contender: Box<dyn Contender + 'a>,
    first: Result<First, Skipped>,
    watch: Stopwatch,
}

impl Row<'_> {
    fn finish(self) -> Entry {
        let outcome = self.first.map(|First { health, heap_bytes, counts }| Measured {
            health,
            steady: self.contender.is_steady(),
            timing: Timing::of(self.watch.samples),
            heap_bytes,
            counts,
        });
        Entry { about: self.contender.about(), outcome }
    }
}

impl Comparison {
    /// Whether every solver that ran gave the same answer, every time. If none ran, none disagreed.
    pub fn agree(&self) -> bool {
        let first = self.measured().next().map(|measured| measured.health);
        self.measured().all(|measured| measured.steady && Some(measured.health) == first)
    }

    pub(crate) fn measured(&self) -> impl Iterator<Item = &Measured> {
        self.results.iter().filter_map(|entry| entry.outcome.as_ref().ok())
    }
}

//! Solvers side by side on one dungeon.

use std::time::Duration;

use dungeon_game::{About, Dungeon, Health, Refusal, Solver};

use crate::timing::{self, Stopwatch};
use crate::{Counts, Timing, memory, units};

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
    /// How many shuffles of the dungeon took turns with it in the timed runs. A small dungeon solved
    /// over and over would be learnt by the branch predictor.
    pub(crate) shuffles: usize,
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

    /// Skips a solver whose own estimate for one solve is above this. Each is run at least five times.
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
        // The first runs find the answer, the memory and the counts, and warm up for the timed ones.
        let mut firsts = Vec::new();
        for solver in solvers {
            firsts.push(self.first_runs(*solver, dungeon));
            progress(0.4 * firsts.len() as f64 / solvers.len() as f64);
        }

        let shuffles = timing::shuffles(dungeon);
        let rotation = |first: &Result<First, Skipped>| -> Vec<_> {
            let health = first.as_ref().ok().map(|first| first.health);
            [(dungeon, health)]
                .into_iter()
                .chain(shuffles.iter().map(|other| (other, None)))
                .collect()
        };
        let rotations: Vec<_> = firsts.iter().map(rotation).collect();
        let mut watches: Vec<_> = solvers
            .iter()
            .zip(&rotations)
            .map(|(solver, turns)| Stopwatch::new(*solver, turns))
            .collect();

        // Solvers take turns, so that a change in the machine's speed falls on all of them.
        for round in 0..MAX_SAMPLES {
            for (index, (watch, first)) in watches.iter_mut().zip(&firsts).enumerate() {
                if first.is_ok() && (round < MIN_SAMPLES || watch.spent < self.sampling) {
                    watch.sample();
                    let done = (round * solvers.len() + index + 1) as f64
                        / (MIN_SAMPLES * solvers.len()) as f64;
                    progress(0.4 + 0.55 * done.min(1.0));
                }
            }
        }

        progress(1.0);

        let entries = solvers.iter().zip(firsts).zip(watches).map(|((solver, first), watch)| {
            let outcome = first.map(|First { health, heap_bytes, counts }| Measured {
                health,
                steady: watch.steady,
                timing: Timing::of(watch.samples),
                heap_bytes,
                counts,
            });
            Entry { about: solver.about(), outcome }
        });
        Comparison {
            rows: dungeon.rows(),
            cols: dungeon.cols(),
            results: entries.collect(),
            shuffles: shuffles.len(),
        }
    }

    fn first_runs(self, solver: &dyn Solver, dungeon: &Dungeon) -> Result<First, Skipped> {
        let estimate = solver.estimate(dungeon)?;
        if estimate > self.budget {
            return Err(Skipped::OverBudget { estimate, budget: self.budget });
        }
        let (answer, heap_bytes) = memory::peak_of(|| solver.solve(dungeon));
        let health = answer?;
        let counts = Counts::of(solver, dungeon).ok().filter(|counts| *counts != Counts::default());
        Ok(First { health, heap_bytes, counts })
    }
}

struct First {
    health: Health,
    heap_bytes: Option<u64>,
    counts: Option<Counts>,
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

//! What a comparison found.

use std::time::Duration;

use dungeon_game::{About, Health, Refusal};
use dungeon_judge::Built;
use dungeon_judge::Fault::{self, Overflow, TimeLimit, WrongAnswer, WrongNearby};
use dungeon_problems::Problem;
use itertools::Itertools;

use crate::{Counts, Reference, Timing, units};

/// The result of a comparison. It prints as a table.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub(crate) problem: Problem,
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    /// One for each solver and then for each solution, in the order given.
    pub results: Vec<Entry>,
}

/// One solver's part of a comparison.
#[derive(Clone, Debug)]
pub struct Entry {
    pub(crate) about: About,
    /// Its figures, or why it was skipped.
    pub outcome: Result<Measured, Skipped>,
    /// How it was run, if it is a [`Solution`](crate::Solution).
    pub(crate) built: Option<Built>,
}

/// Why a solver was not measured.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum Skipped {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(
        "estimated at {} a run, past the budget of {}",
        units::duration(*estimate),
        units::duration(*budget)
    )]
    OverBudget { estimate: Duration, budget: Duration },
    /// It is a [`Solution`](crate::Solution), and failed or took too long.
    #[error("{}: {}", .0.name().replace('-', " "), .0)]
    Failed(Fault),
    /// It was stopped part-way.
    #[error("one run takes more than the budget of {}", units::duration(*budget))]
    Stopped { budget: Duration },
    #[error("it gave an unexpected answer while it was timed")]
    Unsteady,
}

/// One solver's figures.
#[derive(Clone, Debug)]
pub struct Measured {
    pub(crate) health: Health,
    /// The most heap that it held at once, if that could be measured.
    pub(crate) heap_bytes: Option<u64>,
    /// Its work, if it has hooks.
    pub(crate) counts: Option<Counts>,
    /// A solution's reads of rooms, if they could be counted.
    pub(crate) rooms_read: Option<u64>,
    /// The nanoseconds of one solve, in each batch.
    pub(crate) samples: Vec<f64>,
    /// Each sample over that of the reference, if there was one.
    pub(crate) ratios: Vec<f64>,
}

impl Measured {
    pub(crate) fn new(health: Health, heap_bytes: Option<u64>, counts: Option<Counts>) -> Self {
        Self {
            health,
            heap_bytes,
            counts,
            rooms_read: None,
            samples: Vec::new(),
            ratios: Vec::new(),
        }
    }

    /// The rooms that a solver evaluated, or a solution read.
    pub(crate) fn rooms(&self) -> Option<u64> {
        self.counts.map(|counts| counts.rooms_evaluated).or(self.rooms_read).filter(|&it| it > 0)
    }

    pub(crate) fn timing(&self) -> Timing {
        Timing::of(self.samples.clone())
    }

    /// The most memory that it held at once: the heap and, for a recursion, the stack. It is known
    /// only if [`CountingAllocator`](crate::CountingAllocator) is installed. For a [`Solution`](crate::Solution) it is
    /// the rise of its resident memory, which is coarse.
    pub fn peak_bytes(&self) -> Option<u64> {
        Some(self.heap_bytes? + self.counts.map_or(0, |counts| counts.stack_bytes))
    }
}

impl Entry {
    pub(crate) fn measured(&self) -> Option<&Measured> {
        self.outcome.as_ref().ok()
    }

    pub(crate) fn fault(&self) -> Option<&Fault> {
        if let Err(Skipped::Failed(fault)) = &self.outcome { Some(fault) } else { None }
    }

    /// Being past the budget is no failure.
    pub(crate) fn has_failed(&self) -> bool {
        self.fault().is_some_and(|fault| !matches!(fault, TimeLimit(_)))
    }

    pub(crate) fn is_reference(&self) -> bool {
        self.built.is_none() && self.about.name == Reference::NAME
    }

    pub(crate) fn timing(&self) -> Option<Timing> {
        self.measured().map(Measured::timing)
    }
}

impl Comparison {
    /// Whether every solver that ran gave the same answer, every time. If none ran, none disagreed.
    pub fn agree(&self) -> bool {
        let is_wrong = |entry: &Entry| {
            matches!(
                entry.outcome,
                Err(Skipped::Unsteady
                    | Skipped::Failed(WrongAnswer { .. } | WrongNearby | Overflow { .. }))
            )
        };
        self.measured().map(|measured| measured.health).all_equal()
            && !self.results.iter().any(is_wrong)
    }

    /// Whether all agree, and no solution has failed. Being past the budget is no failure.
    pub fn all_is_well(&self) -> bool {
        self.agree() && !self.results.iter().any(Entry::has_failed)
    }

    /// The names of the fastest, and of those that tie with it.
    pub(crate) fn winners(&self) -> Vec<&'static str> {
        let best = self.best();
        let wins = |entry: &&Entry| entry.timing().zip(best).is_some_and(|(a, b)| a.ties_with(&b));
        self.results.iter().filter(wins).map(|entry| entry.about.name).collect()
    }

    /// The time that others are given as multiples of: the reference's, or else the fastest.
    pub(crate) fn baseline(&self) -> Option<Timing> {
        self.results.iter().find(|it| it.is_reference()).map_or_else(|| self.best(), Entry::timing)
    }

    pub(crate) fn best(&self) -> Option<Timing> {
        self.measured().map(Measured::timing).min_by(|a, b| a.median_ns.total_cmp(&b.median_ns))
    }

    pub(crate) fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.results.iter().filter_map(Entry::fault)
    }

    pub(crate) fn measured(&self) -> impl Iterator<Item = &Measured> {
        self.results.iter().filter_map(Entry::measured)
    }
}

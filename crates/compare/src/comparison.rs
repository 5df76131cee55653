//! What a comparison found.

use std::time::Duration;

use dungeon_game::{About, Health, Refusal};
use dungeon_judge::Fault;

use crate::{Built, Counts, Timing, units};

/// The result of a comparison. It prints as a table.
#[derive(Clone, Debug)]
pub struct Comparison {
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
    /// Each sample over that of the reference, if there was one.
    pub(crate) ratios: Vec<f64>,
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
}

/// One solver's figures.
#[derive(Clone, Copy, Debug)]
pub struct Measured {
    pub(crate) health: Health,
    /// Whether it gave its answer again in every timed run.
    pub(crate) steady: bool,
    pub(crate) timing: Timing,
    /// The most heap that it held at once, if that could be measured.
    pub(crate) heap_bytes: Option<u64>,
    /// Its work, if it has hooks.
    pub(crate) counts: Option<Counts>,
}

impl Measured {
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
}

impl Comparison {
    /// Whether every solver that ran gave the same answer, every time. If none ran, none disagreed.
    pub fn agree(&self) -> bool {
        let first = self.measured().next().map(|measured| measured.health);
        self.measured().all(|measured| measured.steady && Some(measured.health) == first)
            && !self.faults().any(|fault| {
                matches!(
                    fault,
                    Fault::WrongAnswer { .. } | Fault::WrongNearby | Fault::Overflow { .. }
                )
            })
    }

    /// Whether all agree, and no solution has failed. Being past the budget is no failure.
    pub fn all_is_well(&self) -> bool {
        self.agree() && self.faults().all(|fault| matches!(fault, Fault::TimeLimit(_)))
    }

    fn faults(&self) -> impl Iterator<Item = &Fault> {
        self.results.iter().filter_map(Entry::fault)
    }

    pub(crate) fn measured(&self) -> impl Iterator<Item = &Measured> {
        self.results.iter().filter_map(Entry::measured)
    }
}

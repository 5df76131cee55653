//! What a strategy provides, and the one interface through which all are used.

use std::time::Duration;

use crate::{Dungeon, Health, Probe};

/// An algorithm, written once for solving, counting and showing. Each one is a [`Solver`].
pub trait Strategy: Send + Sync {
    /// Its name, idea, complexity and source.
    const ABOUT: About;

    /// A rough, pessimistic running time in nanoseconds, from which time budgets are decided. A
    /// strategy that can take far longer must ask [`Probe::may_go_on`] as it works.
    ///
    /// # Errors
    /// If the dungeon is known to be past a limit of the strategy.
    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal>;

    /// The least starting health, reporting each step to `probe`.
    ///
    /// # Errors
    /// If the dungeon is past a limit of the strategy.
    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal>;
}

/// Anything that finds the least starting health, in a form that fits behind `dyn` and can be
/// shared among threads.
///
/// Implement [`Strategy`] to have your steps counted, or just `about` and `solve` here.
pub trait Solver: Send + Sync {
    /// Its name, idea, complexity and source.
    fn about(&self) -> About;

    /// The least starting health.
    ///
    /// # Errors
    /// If the dungeon is past a limit of the solver.
    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal>;

    /// The least starting health, found on one thread, with each step reported to `probe`.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    #[expect(unused_variables, reason = "a solver without hooks has nothing to report")]
    fn observe(&self, dungeon: &Dungeon, probe: &mut dyn Probe) -> Result<Health, Refusal> {
        self.solve(dungeon)
    }

    /// A rough, pessimistic running time; by default, 10 ns a room.
    ///
    /// # Errors
    /// If the dungeon is known to be past a limit of the solver.
    fn estimate(&self, dungeon: &Dungeon) -> Result<Duration, Refusal> {
        Ok(Duration::from_nanos(10 * dungeon.area()))
    }

    /// The name that commands and reports use.
    fn name(&self) -> &'static str {
        self.about().name
    }
}

impl<S: Strategy> Solver for S {
    fn about(&self) -> About {
        S::ABOUT
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        self.solve_with(dungeon, &mut ())
    }

    fn observe(&self, dungeon: &Dungeon, probe: &mut dyn Probe) -> Result<Health, Refusal> {
        self.solve_with(dungeon, probe)
    }

    fn estimate(&self, dungeon: &Dungeon) -> Result<Duration, Refusal> {
        self.estimate_ns(dungeon).map(Duration::from_nanos)
    }
}

/// What a solver says about itself.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct About {
    /// One lower-case word, or several joined by hyphens.
    pub name: &'static str,
    /// The idea, in a phrase.
    pub idea: &'static str,
    /// How its time grows, for `m` rows and `n` columns.
    pub time: &'static str,
    /// How its memory grows, beyond the dungeon itself.
    pub space: &'static str,
    /// The files in which it calls its hooks.
    pub sources: &'static [Source],
}

impl About {
    /// A name and an idea, with no complexity stated and no source.
    pub const fn new(name: &'static str, idea: &'static str) -> Self {
        Self { name, idea, time: "not stated", space: "not stated", sources: &[] }
    }

    /// States how time and memory grow.
    #[must_use]
    pub const fn complexity(self, time: &'static str, space: &'static str) -> Self {
        Self { time, space, ..self }
    }

    /// Attaches the source, so that a picture can light the line of each step. A hook's file is
    /// known only by the end of its path, so call hooks from no other file of the same name.
    #[must_use]
    pub const fn sources(self, sources: &'static [Source]) -> Self {
        Self { sources, ..self }
    }
}

/// A source file: its name, and its text.
pub type Source = (&'static str, &'static str);

/// A solver's refusal of a dungeon that is past one of its limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("past the limit of {limit} {unit}")]
#[non_exhaustive]
pub struct Refusal {
    /// The most that is allowed.
    pub limit: u64,
    /// What is counted, such as "live arrivals".
    pub unit: &'static str,
}

impl Refusal {
    /// Lets `amount` through if it is within `limit`.
    ///
    /// # Errors
    /// If it is not.
    #[inline]
    pub fn check(amount: u64, limit: u64, unit: &'static str) -> Result<u64, Self> {
        if amount <= limit { Ok(amount) } else { Err(Self { limit, unit }) }
    }
}

//! The series of dungeons in a sweep.

use std::iter::successors;
use std::num::NonZeroUsize;
use std::time::Duration;

use anyhow::{Context, ensure};
use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Solver};
use itertools::Itertools;
use serde_json::json;

use super::{Point, Survey};
use crate::timing::UNLEARNABLE;
use crate::{Comparer, Solution, units};

/// What a sweep varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vary {
    /// The number of rooms.
    Size,
    /// The same number of rooms, from one column to one row.
    Shape,
    /// The worst damage, from 10 to 10⁹, with potions in the family's proportion.
    Range,
    /// The kind of dungeon.
    Family,
    /// The threads that a strategy may use, doubling from one.
    Threads,
}

impl Vary {
    /// Everything that can be varied.
    pub const ALL: &[Self] = &[Self::Size, Self::Shape, Self::Range, Self::Family, Self::Threads];

    /// The name that `--vary` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::Shape => "shape",
            Self::Range => "range",
            Self::Family => "family",
            Self::Threads => "threads",
        }
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|vary| vary.name() == name)
    }

    /// The sides of the squares that it takes, unless the user gives sizes.
    pub fn usual_sides(self) -> &'static [usize] {
        match self {
            Self::Size => &[2, 3, 4, 6, 8, 11, 16, 32, 64, 128, 256, 512, 1024, 2048],
            Self::Shape | Self::Range => &[512],
            Self::Family => &[1000],
            Self::Threads => &[4000],
        }
    }
}

/// A series of generated dungeons in which one thing varies.
#[derive(Clone, Debug)]
pub struct Sweep {
    /// The one thing that varies.
    pub vary: Vary,
    /// The kind of dungeon, unless that varies.
    pub family: Family,
    /// Rows and columns. There must be one size, or several if that varies.
    pub sizes: Vec<(usize, usize)>,
    /// The first seed.
    pub seed: u64,
    /// The most threads that a strategy may use.
    pub threads: NonZeroUsize,
    /// As in [`Comparer`].
    pub budget: Duration,
}

struct Step {
    /// Its place along the sweep.
    x: u64,
    label: String,
    family: Family,
    recipe: Recipe,
    threads: NonZeroUsize,
}

impl Sweep {
    /// The steps that will be left out because their family does not fit, each with the reason.
    ///
    /// # Errors
    /// If that is all of them, or the sizes do not suit what is varied.
    pub fn check(&self) -> anyhow::Result<Vec<String>> {
        let (name, count) = (self.vary.name(), self.sizes.len());
        ensure!(count == 1 || self.vary == Vary::Size, "--vary {name} takes one size, not {count}");
        let areas = self.sizes.iter().map(|&(rows, cols)| Dungeon::check_size(rows, cols));
        let areas: Vec<_> = areas.try_collect().context("--sizes")?;
        ensure!(areas.iter().all_unique(), "--sizes has two with the same number of rooms");
        let steps = self.steps();
        let unfit = |step: &Step| Some(format!("{}: {}", step.label, step.recipe.rooms().err()?));
        let left_out: Vec<_> = steps.iter().filter_map(unfit).collect();
        ensure!(left_out.len() < steps.len(), "{}", left_out[0]);
        Ok(left_out)
    }

    /// Compares the solvers, made for a number of threads, and the solutions at each step. `progress`
    /// is told the fraction that is done. It must have passed its [`check`](Self::check).
    ///
    /// # Errors
    /// If the solutions' judge is interrupted.
    pub fn run(
        self,
        solvers: impl Fn(NonZeroUsize) -> Vec<Box<dyn Solver>>,
        solutions: &mut [Solution],
        mut progress: impl FnMut(f64),
    ) -> anyhow::Result<Survey> {
        let sampling = Duration::from_millis(150);
        let comparer = Comparer { budget: self.budget, sampling, ..Comparer::new() };
        let (steps, mut points) = (self.steps(), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            let Some(dungeons) = step.dungeons(self.seed) else { continue };
            let solvers = solvers(step.threads);
            let solvers: Vec<_> = solvers.iter().map(Box::as_ref).collect();
            let progress = |done| progress((index as f64 + done) / steps.len() as f64);
            let comparison = comparer.measure(&solvers, solutions, &dungeons, progress)?;
            let origin = json!({
                "vary": self.vary.name(), "x": step.x, "family": step.family.name(),
                "seed": self.seed, "threads": step.threads,
            });
            points.push(Point { x: step.x, label: step.label.clone(), origin, comparison });
        }
        Ok(Survey { sweep: Some(self), points })
    }

    pub(super) fn setting(&self) -> String {
        let (family, (rows, cols)) = (self.family.name(), self.sizes[0]);
        match self.vary {
            Vary::Size => format!("{family} dungeons"),
            Vary::Shape => {
                format!("{family} dungeons of up to {} rooms", units::count((rows * cols) as u64))
            }
            Vary::Range | Vary::Threads => format!("{rows} x {cols} {family} dungeons"),
            Vary::Family => format!("{rows} x {cols} dungeons"),
        }
    }

    fn steps(&self) -> Vec<Step> {
        let (family, threads, (rows, cols)) = (self.family, self.threads, self.sizes[0]);
        let recipe = Recipe::new(family, rows, cols);
        let step = |x: u64, label, recipe| Step { x, label, family, recipe, threads };
        let sized = |x: usize, rows, cols| {
            step(x as u64, format!("{rows} x {cols}"), Recipe::new(family, rows, cols))
        };
        let ranged = |damage: i32| {
            let (min, max) = family.range();
            let tenths = (10 * i64::from(max) - i64::from(min) / 2) / -i64::from(min);
            let potion = i32::try_from(i64::from(damage) / 10 * tenths).unwrap_or(i32::MAX);
            let x = u64::from(damage.unsigned_abs());
            step(x, format!("damage 10^{}", x.ilog10()), recipe.range(-damage, potion))
        };
        let of_family = |(x, &family): (u64, &Family)| Step {
            family,
            ..step(x, family.name().into(), Recipe::new(family, rows, cols))
        };
        let threaded = |count: usize| Step {
            threads: NonZeroUsize::new(count).unwrap_or(threads),
            ..step(count as u64, format!("threads: {count}"), recipe)
        };
        let area = rows * cols;
        match self.vary {
            Vary::Size => {
                let steps = self.sizes.iter().map(|&(rows, cols)| sized(rows * cols, rows, cols));
                steps.sorted_by_key(|step| step.x).collect()
            }
            Vary::Shape => powers(4, area).map(|cols| sized(cols, area / cols, cols)).collect(),
            Vary::Range => (1..=9).map(|power| ranged(10_i32.pow(power))).collect(),
            Vary::Family => (1..).zip(Family::ALL).map(of_family).collect(),
            Vary::Threads => powers(2, threads.get()).map(threaded).collect(),
        }
    }
}

/// The powers of `base` below `last`, and then `last`.
fn powers(base: usize, last: usize) -> impl Iterator<Item = usize> {
    successors(Some(1), move |&it: &usize| (it < last).then(|| it.saturating_mul(base).min(last)))
}

impl Step {
    /// The dungeons of this seed and the next ones: so many that the branch predictor cannot learn
    /// them. There are none if the family does not fit.
    fn dungeons(&self, seed: u64) -> Option<Vec<Dungeon>> {
        let build = |later: u64| self.recipe.seed(seed.wrapping_add(later)).build().ok();
        let first = build(0)?;
        let seeds = UNLEARNABLE.div_ceil(first.area()).min(4096);
        [Some(first)].into_iter().chain((1..seeds).map(build)).collect()
    }
}

#[cfg(test)]
#[path = "../../tests/unit/sweep.rs"]
mod tests;

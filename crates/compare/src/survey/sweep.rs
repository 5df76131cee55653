//! The series of dungeons in a sweep.

use std::time::Duration;

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Solver};
use serde_json::json;

use super::{Point, Survey};
use crate::timing::UNLEARNABLE;
use crate::{Comparer, Solution, units};

/// What a sweep varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vary {
    /// Square dungeons from 2 × 2 to 2,048 × 2,048.
    Size,
    /// Dungeons of 2¹⁸ rooms, from one row to one column.
    Shape,
    /// 512 × 512 rooms, with the worst damage from 10 to 10⁹ and potions in the family's proportion.
    Range,
}

impl Vary {
    /// Everything that can be varied.
    pub const ALL: &[Self] = &[Self::Size, Self::Shape, Self::Range];

    /// The name that `--vary` takes.
    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "size",
            Self::Shape => "shape",
            Self::Range => "range",
        }
    }

    /// The one with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|vary| vary.name() == name)
    }
}

/// A series of generated dungeons in which one thing varies.
#[derive(Clone, Debug)]
pub struct Sweep {
    /// The one thing that varies.
    pub vary: Vary,
    /// The kind of dungeon.
    pub family: Family,
}

impl Sweep {
    /// Compares the solvers and the solutions at each step that the family fits. `progress` is told
    /// the fraction that is done.
    ///
    /// # Errors
    /// If the solutions' judge is interrupted.
    pub fn run(
        self,
        solvers: &[&dyn Solver],
        solutions: &mut [Solution],
        mut progress: impl FnMut(f64),
    ) -> anyhow::Result<Survey> {
        let (budget, sampling) = (Duration::from_millis(500), Duration::from_millis(150));
        let comparer = Comparer { budget, sampling, ..Comparer::new() };
        let (steps, mut points) = (self.steps(), Vec::new());
        for (index, step) in steps.iter().enumerate() {
            let progress = |done| progress((index as f64 + done) / steps.len() as f64);
            let comparison = comparer.measure(solvers, solutions, &step.dungeons(), progress)?;
            let origin = json!({"vary": self.vary.name(), "x": step.x});
            points.push(Point { x: step.x, label: step.label.clone(), origin, comparison });
        }
        Ok(Survey { sweep: Some(self), points })
    }

    pub(super) fn setting(&self) -> String {
        let family = self.family.name();
        match self.vary {
            Vary::Size => format!("square {family} dungeons"),
            Vary::Shape => format!("{family} dungeons of 262,144 rooms"),
            Vary::Range => format!("512 x 512 {family} dungeons"),
        }
    }

    fn steps(&self) -> Vec<Step> {
        let family = self.family;
        let sized = |x: usize, rows, cols| Step {
            x: x as u64,
            label: format!("{rows} x {cols}"),
            recipe: Recipe::new(family, rows, cols),
        };
        let ranged = |damage: i32| {
            let (min, max) = family.range();
            let tenths = (10 * i64::from(max) - i64::from(min) / 2) / -i64::from(min);
            let potion = i32::try_from(i64::from(damage) / 10 * tenths).unwrap_or(i32::MAX);
            let x = u64::from(damage.unsigned_abs());
            let recipe = Recipe::new(family, 512, 512).range(-damage, potion);
            Step { x, label: format!("damage {}", units::count(x)), recipe }
        };
        let mut steps: Vec<_> = match self.vary {
            Vary::Size => [2, 3, 4, 6, 8, 11, 16, 32, 64, 128, 256, 512, 1024, 2048]
                .map(|side| sized(side * side, side, side))
                .into(),
            Vary::Shape => (0..=9)
                .map(|step| 1 << (2 * step))
                .map(|cols| sized(cols, (1 << 18) / cols, cols))
                .collect(),
            Vary::Range => (1..=9).map(|power| ranged(10_i32.pow(power))).collect(),
        };
        // A trap does not fit into every shape.
        steps.retain(|step| step.recipe.rooms().is_ok());
        steps
    }
}

pub(super) struct Step {
    /// Its place on the horizontal axis.
    pub(super) x: u64,
    pub(super) label: String,
    recipe: Recipe,
}

impl Step {
    /// The dungeons of seeds 0, 1, 2 and so on: so many that the branch predictor cannot learn them.
    pub(super) fn dungeons(&self) -> Vec<Dungeon> {
        let build = |seed| self.recipe.seed(seed).build().expect("unfit steps are left out");
        let first = build(0);
        let seeds = UNLEARNABLE.div_ceil(first.area()).min(4096);
        [first].into_iter().chain((1..seeds).map(build)).collect()
    }
}

#[cfg(test)]
#[path = "../../tests/unit/sweep.rs"]
mod tests;

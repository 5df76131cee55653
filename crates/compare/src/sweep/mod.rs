//! Comparisons over a series of dungeons in which one thing varies.

mod findings;
mod page;
mod plot;

use std::io::{self, Write};
use std::time::Duration;

use dungeon_game::Solver;
use dungeon_game::families::{Family, Recipe};

use crate::{Comparer, Comparison, Measured, units};

/// What a sweep varies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Vary {
    /// Square `hostile` dungeons from 2 × 2 to 2,048 × 2,048.
    Size,
    /// `hostile` dungeons of 2¹⁸ rooms, from one row to one column.
    Shape,
    /// 512 × 512 rooms, with the worst damage from 10 to 10⁹ and potions of up to 0.4 times that.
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

    /// What is on the horizontal axis.
    fn axis(self) -> &'static str {
        match self {
            Self::Size => "rooms",
            Self::Shape => "columns",
            Self::Range => "worst damage",
        }
    }

    fn setting(self) -> &'static str {
        match self {
            Self::Size => "square hostile dungeons",
            Self::Shape => "hostile dungeons of 262,144 rooms",
            Self::Range => "512 x 512 dungeons",
        }
    }

    /// The dungeons, each with its place on the axis and its label.
    fn steps(self) -> Vec<(u64, String, Recipe)> {
        let hostile = |rows, cols| Recipe::new(Family::Hostile, rows, cols);
        let sized =
            |x: usize, rows, cols| (x as u64, format!("{rows} x {cols}"), hostile(rows, cols));
        let ranged = |damage: i32| {
            let x = u64::from(damage.unsigned_abs());
            (
                x,
                format!("damage {}", units::count(x)),
                hostile(512, 512).range(-damage, damage / 10 * 4),
            )
        };
        match self {
            Self::Size => [2, 3, 4, 6, 8, 11, 16, 32, 64, 128, 256, 512, 1024, 2048]
                .map(|side| sized(side * side, side, side))
                .into(),
            Self::Shape => (0..=9)
                .map(|step| 1 << (2 * step))
                .map(|cols| sized(cols, (1 << 18) / cols, cols))
                .collect(),
            Self::Range => (1..=9).map(|power| ranged(10_i32.pow(power))).collect(),
        }
    }
}

/// The result of a sweep. It prints as a summary.
#[derive(Clone, Debug)]
pub struct Sweep {
    vary: Vary,
    points: Vec<Point>,
}

#[derive(Clone, Debug)]
struct Point {
    x: u64,
    label: String,
    comparison: Comparison,
}

/// One of the three things that are plotted.
#[derive(Clone, Copy)]
enum Metric {
    Time,
    Memory,
    Work,
}

impl Metric {
    fn of(self, measured: &Measured) -> Option<f64> {
        match self {
            Self::Time => Some(measured.timing.median_ns),
            Self::Memory => measured.peak_bytes().map(|bytes| bytes as f64),
            Self::Work => measured.counts.map(|counts| counts.rooms_evaluated as f64),
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Time => "Median time",
            Self::Memory => "Peak memory",
            Self::Work => "Rooms evaluated",
        }
    }
}

impl Sweep {
    /// Compares the solvers at each step. `progress` is told the fraction that is done.
    #[expect(clippy::missing_panics_doc, reason = "the recipes are fixed, and valid")]
    pub fn run(vary: Vary, solvers: &[&dyn Solver], mut progress: impl FnMut(f64)) -> Self {
        let comparer =
            Comparer::new().budget(Duration::from_millis(500)).sampling(Duration::from_millis(150));
        let steps = vary.steps();
        let count = steps.len() as f64;
        let points = steps.into_iter().enumerate().map(|(index, (x, label, recipe))| {
            let dungeon = recipe.build().expect("the recipe is valid");
            let comparison =
                comparer.run(solvers, &dungeon, |done| progress((index as f64 + done) / count));
            Point { x, label, comparison }
        });
        Self { vary, points: points.collect() }
    }

    /// Whether the solvers agreed at every step.
    pub fn agree(&self) -> bool {
        self.points.iter().all(|point| point.comparison.agree())
    }

    /// One self-contained page of plots and tables. `command` is shown as the way to repeat it.
    pub fn html(&self, command: &str) -> String {
        page::render(self, command)
    }

    /// Writes the raw figures, a line for each solver at each step.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        const COLUMNS: &str = "vary x rows cols strategy skipped health median_ns spread_low_ns spread_high_ns \
            samples peak_bytes rooms_evaluated calls memo_hits deepest_recursion stack_bytes guesses routes live_arrivals";
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(COLUMNS.split(' '))?;
        for Point { x, comparison, .. } in &self.points {
            for entry in &comparison.results {
                let mut cells = vec![
                    self.vary.name().into(),
                    x.to_string(),
                    comparison.rows.to_string(),
                    comparison.cols.to_string(),
                ];
                // A spreadsheet would run a name that starts like a formula.
                let guard = if entry.about.name.starts_with(['=', '+', '-', '@', '\t', '\r']) {
                    "'"
                } else {
                    ""
                };
                cells.push(format!("{guard}{}", entry.about.name));
                cells.push(
                    entry.outcome.as_ref().err().map(ToString::to_string).unwrap_or_default(),
                );
                cells.extend(entry.outcome.iter().flat_map(figures));
                cells.resize(COLUMNS.split(' ').count(), String::new());
                csv.write_record(cells)?;
            }
        }
        csv.flush()
    }

    fn solvers(&self) -> impl Iterator<Item = (usize, dungeon_game::About)> {
        self.points[0].comparison.results.iter().map(|entry| entry.about).enumerate()
    }

    /// One solver's figures, at the steps where it has them.
    fn series(&self, solver: usize, metric: Metric) -> Vec<(f64, f64)> {
        let at = |point: &Point| Some((point.x as f64, metric.of(point.measured(solver)?)?));
        self.points.iter().filter_map(at).filter(|(_, y)| *y > 0.0).collect()
    }
}

impl Point {
    fn measured(&self, solver: usize) -> Option<&Measured> {
        self.comparison.results[solver].outcome.as_ref().ok()
    }
}

fn figures(measured: &Measured) -> Vec<String> {
    let timing = measured.timing;
    let mut cells = vec![measured.health.to_string()];
    cells.extend(
        [timing.median_ns, timing.spread_ns.0, timing.spread_ns.1].map(|ns| format!("{ns:.1}")),
    );
    cells.push(timing.samples.to_string());
    cells.push(measured.peak_bytes().map(|bytes| bytes.to_string()).unwrap_or_default());
    let counts = measured.counts.into_iter().flat_map(|it| {
        [
            it.rooms_evaluated,
            it.calls,
            it.memo_hits,
            it.deepest_recursion,
            it.stack_bytes,
            it.guesses,
            it.routes,
            it.live_arrivals,
        ]
    });
    cells.extend(counts.map(|count| count.to_string()));
    cells
}

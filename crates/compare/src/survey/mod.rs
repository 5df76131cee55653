//! Comparisons over a series of dungeons in which one thing varies.

mod findings;
mod growth;
mod page;
mod plot;
mod style;
mod sweep;

use std::io::{self, Write};
use std::time::Duration;

use dungeon_game::Solver;
use dungeon_game::families::Family;
use dungeon_judge::JudgeError;
use serde_json::{Value, json};

pub use self::sweep::Vary;
use crate::{Comparer, Comparison, Solution, report};

const COLUMNS: &str = "vary x rows cols strategy skipped health median_ns spread_low_ns spread_high_ns \
    samples peak_bytes rooms_evaluated calls memo_hits deepest_recursion stack_bytes guesses routes live_arrivals";

/// The result of a sweep. It prints as a summary.
#[derive(Clone, Debug)]
pub struct Sweep {
    vary: Vary,
    family: Family,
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

impl Point {
    /// Where a solver's figure goes in a log-log plot, if it has one that can be shown there.
    fn at(&self, solver: usize, metric: Metric) -> Option<(f64, f64)> {
        let entry = &self.comparison.results[solver];
        let measured = entry.measured()?;
        let is_seen = |bytes: &u64| entry.built.is_none() || *bytes >= report::LEAST_SEEN;
        let y = match metric {
            Metric::Time => measured.timing().median_ns,
            Metric::Memory => measured.peak_bytes().filter(is_seen)? as f64,
            Metric::Work => measured.counts?.rooms_evaluated as f64,
        };
        (y > 0.0).then_some((self.x as f64, y))
    }
}

impl Metric {
    fn title(self) -> &'static str {
        match self {
            Self::Time => "Median time",
            Self::Memory => "Peak memory",
            Self::Work => "Rooms evaluated",
        }
    }
}

impl Sweep {
    /// Compares the solvers and the solutions at each step that the family fits. `progress` is told
    /// the fraction that is done.
    ///
    /// # Errors
    /// If the solutions' judge is interrupted.
    pub fn run(
        family: Family,
        vary: Vary,
        solvers: &[&dyn Solver],
        solutions: &mut [Solution],
        mut progress: impl FnMut(f64),
    ) -> Result<Self, JudgeError> {
        let (budget, sampling) = (Duration::from_millis(500), Duration::from_millis(150));
        let comparer = Comparer { budget, sampling, has_reference: false };
        let steps = vary.steps(family);
        let count = steps.len() as f64;
        let points = steps.into_iter().enumerate().map(|(index, step)| {
            let progress = |done| progress((index as f64 + done) / count);
            let comparison = comparer.measure(solvers, solutions, &step.dungeons(), progress)?;
            Ok(Point { x: step.x, label: step.label, comparison })
        });
        Ok(Self { vary, family, points: points.collect::<Result<_, JudgeError>>()? })
    }

    /// Whether the solvers agreed, and no solution failed, at every step.
    pub fn all_is_well(&self) -> bool {
        self.points.iter().all(|point| point.comparison.all_is_well())
    }

    /// Writes the raw figures, a line for each solver at each step.
    ///
    /// # Errors
    /// If writing fails.
    pub fn write_csv(&self, out: impl Write) -> io::Result<()> {
        let mut csv = csv::Writer::from_writer(out);
        csv.write_record(COLUMNS.split(' '))?;
        for Point { x, comparison, .. } in &self.points {
            for entry in &comparison.results {
                let mut row = entry.to_json();
                row["vary"] = json!(self.vary.name());
                row["x"] = json!(x);
                row["rows"] = json!(comparison.rows);
                row["cols"] = json!(comparison.cols);
                row["spread_low_ns"] = json!(row["spread_ns"].get(0));
                row["spread_high_ns"] = json!(row["spread_ns"].get(1));
                csv.write_record(COLUMNS.split(' ').map(|key| cell(&row[key])))?;
            }
        }
        csv.flush()
    }

    /// Whether a text has the form that [`write_csv`](Self::write_csv) gives, and nothing more.
    pub fn is_csv(text: &str) -> bool {
        let mut csv = csv::Reader::from_reader(text.as_bytes());
        csv.headers().is_ok_and(|headings| headings.iter().eq(COLUMNS.split(' ')))
            && csv.records().all(|row| row.is_ok_and(|row| Vary::named(&row[0]).is_some()))
    }

    fn solvers(&self) -> impl Iterator<Item = (usize, dungeon_game::About)> {
        self.points[0].comparison.results.iter().map(|entry| entry.about).enumerate()
    }

    /// One solver's figures, at the steps where it has them.
    fn series(&self, solver: usize, metric: Metric) -> Vec<(f64, f64)> {
        self.points.iter().filter_map(|point| point.at(solver, metric)).collect()
    }
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        // A spreadsheet would run a name that starts like a formula.
        Value::String(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{text}")
        }
        Value::String(text) => text.clone(),
        number => number.to_string(),
    }
}

//! The same contenders compared on many dungeons: the user's inputs, or the steps of a sweep.

mod figures;
mod findings;
mod growth;
mod page;
mod plot;
mod ranking;
mod style;
mod sweep;

use dungeon_game::io::printable;
use serde_json::{Value, json};

pub use self::sweep::{Sweep, Vary};
use crate::{Comparison, Entry, report};

/// Comparisons of the same contenders, in the same order. It prints as a summary, and must have
/// a comparison by then.
#[derive(Clone, Debug, Default)]
pub struct Survey {
    /// What made the dungeons, unless the user gave them.
    sweep: Option<Sweep>,
    points: Vec<Point>,
}

#[derive(Clone, Debug)]
struct Point {
    /// The amount that a sweep varies, or else its place in the list, from 1.
    x: u64,
    label: String,
    /// The cells of the CSV that say which dungeon it is, by their headings.
    origin: Value,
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
    /// A contender's figure, if it has one that a log scale can show.
    fn figure(&self, contender: usize, metric: Metric) -> Option<f64> {
        let entry = &self.comparison.results[contender];
        let measured = entry.measured()?;
        let is_seen = |bytes: &u64| entry.built.is_none() || *bytes >= report::LEAST_SEEN;
        let figure = match metric {
            Metric::Time => measured.timing().median_ns,
            Metric::Memory => measured.peak_bytes().filter(is_seen)? as f64,
            Metric::Work => measured.rooms()? as f64,
        };
        (figure > 0.0).then_some(figure)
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

impl Survey {
    /// Adds the comparison on one of the user's inputs.
    pub fn add(&mut self, input: &str, comparison: Comparison) {
        let (x, origin) = (self.points.len() as u64 + 1, json!({"input": input}));
        self.points.push(Point { x, label: printable(input), origin, comparison });
    }

    /// Whether the solvers agreed, and no solution failed, on every dungeon.
    pub fn all_is_well(&self) -> bool {
        self.points.iter().all(|point| point.comparison.all_is_well())
    }

    fn vary(&self) -> Option<Vary> {
        self.sweep.as_ref().map(|sweep| sweep.vary)
    }

    /// Whether the dungeons lie along a scale, so that lines can join their figures.
    fn is_series(&self) -> bool {
        self.vary().is_some_and(|vary| vary != Vary::Family)
    }

    /// Each contender's place, and its entry for the first dungeon.
    fn contenders(&self) -> impl Iterator<Item = (usize, &Entry)> {
        self.points[0].comparison.results.iter().enumerate()
    }

    /// One contender's figures against `x`, where it has them.
    fn series(&self, contender: usize, metric: Metric) -> Vec<(f64, f64)> {
        let pair = |point: &Point| Some((point.x as f64, point.figure(contender, metric)?));
        self.points.iter().filter_map(pair).collect()
    }
}

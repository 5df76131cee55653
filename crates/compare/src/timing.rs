//! Timing: warmed up, batched, and summed up so that noise can be told from a difference.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_game::{Dungeon, Rolling, Solver};

use crate::{Measured, Skipped};

/// A batch lasts at least this long, so that the clock's own cost is lost in it.
const SHORTEST_BATCH: Duration = Duration::from_micros(500);
/// Many times as long as a busy system lets a thread run without a break.
const LONG: Duration = Duration::from_millis(100);
/// Times that are within this factor of each other tie.
pub(crate) const NOISE: f64 = 1.05;
/// More rooms than a branch predictor can learn by heart.
pub(crate) const UNLEARNABLE: u64 = 1 << 16;

/// The time of one solve, over several samples.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Timing {
    pub(crate) median_ns: f64,
    /// The lower and upper quartiles; with fewer than five samples, the least and the greatest.
    pub(crate) spread_ns: (f64, f64),
}

impl Timing {
    pub(crate) fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let (last, quarter) = (samples.len() - 1, (samples.len() - 1) / 4);
        Self {
            median_ns: samples[last / 2].midpoint(samples[last.div_ceil(2)]),
            spread_ns: (samples[quarter], samples[last - quarter]),
        }
    }

    /// Whether the difference is within the noise: the spreads overlap, or the medians are within 5%.
    pub(crate) fn ties_with(&self, other: &Self) -> bool {
        let overlap =
            self.spread_ns.0 <= other.spread_ns.1 && other.spread_ns.0 <= self.spread_ns.1;
        overlap
            || self.median_ns.max(other.median_ns) <= NOISE * self.median_ns.min(other.median_ns)
    }
}

/// Times one contender, a batch of solves at a time.
pub(crate) struct Stopwatch<'a> {
    /// The time of so many solves, which take turns between the dungeons.
    time: Box<dyn FnMut(u32) -> Result<Duration, Skipped> + 'a>,
    batch: u32,
    pub(crate) spent: Duration,
}

impl<'a> Stopwatch<'a> {
    pub(crate) fn new(time: impl FnMut(u32) -> Result<Duration, Skipped> + 'a) -> Self {
        Self { time: Box::new(time), batch: 1, spent: Duration::ZERO }
    }

    /// Adds a sample and, if there is a `reference`, its ratio to the time of `rolling` on that.
    /// A batch that proves too short is only a warm-up for one twice as long.
    pub(crate) fn sample(
        &mut self,
        measured: &mut Measured,
        reference: Option<&Dungeon>,
    ) -> Result<(), Skipped> {
        loop {
            let start = Instant::now();
            let timed = (self.time)(self.batch)?;
            let elapsed = start.elapsed();
            self.spent += elapsed;
            // Getting ready for a solve can take far longer than the solve.
            if timed >= SHORTEST_BATCH || elapsed >= 20 * SHORTEST_BATCH {
                let sample = (timed.as_secs_f64() * 1e9 / f64::from(self.batch)).max(1.0);
                measured.samples.push(sample);
                measured.ratios.extend(reference.map(|it| sample / rolling_ns(it, timed)));
                return Ok(());
            }
            self.batch *= 2;
        }
    }
}

/// Times `rolling` for as long as a sample took. On a busy machine a long run is interrupted and a
/// short one is not, so only runs of one length can be compared.
fn rolling_ns(dungeon: &Dungeon, length: Duration) -> f64 {
    let between_looks = UNLEARNABLE.div_ceil(dungeon.area() + 50);
    let (start, mut solves) = (Instant::now(), 0);
    while solves == 0 || start.elapsed() < length.clamp(SHORTEST_BATCH, LONG) {
        (0..between_looks).for_each(|_| drop(black_box(Rolling.solve(black_box(dungeon)))));
        solves += between_looks;
    }
    start.elapsed().as_secs_f64() * 1e9 / solves as f64
}

#[cfg(test)]
#[path = "../tests/unit/timing.rs"]
mod tests;

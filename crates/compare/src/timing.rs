//! Timing: warmed up, batched, and summed up so that noise can be told from a difference.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_game::families::seeds;
use dungeon_game::{Dungeon, Health, Solver};

/// A batch lasts at least this long, so that the clock's own cost is lost in it.
const SHORTEST_BATCH: Duration = Duration::from_micros(500);
/// More rooms than a branch predictor can learn by heart.
const UNLEARNABLE: u64 = 1 << 16;

/// The time of one solve, over several samples.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Timing {
    /// The median, in nanoseconds.
    pub median_ns: f64,
    /// The lower and upper quartiles; with fewer than five samples, the least and the greatest.
    pub spread_ns: (f64, f64),
    /// How many samples there were.
    pub samples: usize,
}

impl Timing {
    pub(crate) fn of(mut samples: Vec<f64>) -> Self {
        samples.sort_by(f64::total_cmp);
        let (last, quarter) = (samples.len() - 1, (samples.len() - 1) / 4);
        Self {
            median_ns: samples[last / 2].midpoint(samples[last.div_ceil(2)]),
            spread_ns: (samples[quarter], samples[last - quarter]),
            samples: samples.len(),
        }
    }

    /// Whether the difference is within the noise: the spreads overlap, or the medians are within 5%.
    pub(crate) fn ties_with(&self, other: &Self) -> bool {
        let overlap =
            self.spread_ns.0 <= other.spread_ns.1 && other.spread_ns.0 <= self.spread_ns.1;
        overlap || self.median_ns.max(other.median_ns) <= 1.05 * self.median_ns.min(other.median_ns)
    }
}

/// Other dungeons to take turns with a small one, so that its branches are not learnt: the same
/// rooms, shuffled.
pub(crate) fn shuffles(dungeon: &Dungeon) -> Vec<Dungeon> {
    let mut keys = seeds(0);
    let mut rooms = dungeon.rooms().to_vec();
    let shuffle = |_| {
        rooms.sort_by_cached_key(|_| keys.next());
        Dungeon::new(dungeon.rows(), dungeon.cols(), rooms.clone()).expect("the same size")
    };
    (1..UNLEARNABLE.div_ceil(dungeon.area()).min(4096)).map(shuffle).collect()
}

/// Times one solver, a batch at a time, on some dungeons in rotation.
pub(crate) struct Stopwatch<'a> {
    solver: &'a dyn Solver,
    dungeons: std::iter::Cycle<std::slice::Iter<'a, (&'a Dungeon, Option<Health>)>>,
    batch: u32,
    pub(crate) samples: Vec<f64>,
    pub(crate) spent: Duration,
    /// Whether every timed answer was the one expected.
    pub(crate) steady: bool,
}

impl<'a> Stopwatch<'a> {
    /// Each dungeon comes with the answer to expect, if that is known.
    pub(crate) fn new(
        solver: &'a dyn Solver,
        dungeons: &'a [(&'a Dungeon, Option<Health>)],
    ) -> Self {
        let dungeons = dungeons.iter().cycle();
        Self {
            solver,
            dungeons,
            batch: 1,
            samples: Vec::new(),
            spent: Duration::ZERO,
            steady: true,
        }
    }

    /// Takes a sample. A batch that proves too short is only a warm-up for one twice as long.
    pub(crate) fn sample(&mut self) {
        loop {
            let start = Instant::now();
            for &(dungeon, expected) in self.dungeons.by_ref().take(self.batch as usize) {
                let answer = black_box(self.solver.solve(black_box(dungeon)));
                self.steady &= expected.is_none_or(|expected| answer == Ok(expected));
            }
            let elapsed = start.elapsed();
            self.spent += elapsed;
            if elapsed >= SHORTEST_BATCH {
                return self.samples.push(elapsed.as_secs_f64() * 1e9 / f64::from(self.batch));
            }
            self.batch *= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outlier_moves_neither_the_median_nor_the_spread() {
        let timing = Timing::of(vec![12.0, 900.0, 10.0, 11.0, 13.0]);
        assert_eq!((timing.median_ns, timing.spread_ns), (12.0, (11.0, 13.0)));
    }

    #[test]
    fn only_differences_beyond_the_noise_count() {
        let steady = |ns| Timing::of(vec![ns; 3]);
        assert!(steady(100.0).ties_with(&steady(104.0)));
        assert!(!steady(100.0).ties_with(&steady(110.0)));
        assert!(steady(100.0).ties_with(&Timing::of(vec![95.0, 150.0, 160.0])));
    }

    #[test]
    fn only_small_dungeons_are_shuffled_and_they_keep_their_rooms() {
        assert!(shuffles(&Dungeon::new(256, 256, vec![0; 65_536]).unwrap()).is_empty());
        let small = Dungeon::new(100, 100, (0..10_000).collect()).unwrap();
        let others = shuffles(&small);
        let mut rooms = others[5].rooms().to_vec();
        assert_ne!(rooms, small.rooms());
        rooms.sort_unstable();
        assert_eq!(rooms, small.rooms());
    }
}

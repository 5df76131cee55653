//! Running a comparison: solvers and solutions take turns on one dungeon.

use std::slice;
use std::time::Duration;

use dungeon_game::{Dungeon, Solver};
use dungeon_judge::JudgeError;

use crate::contender::{Contender, First, Native};
use crate::timing::Stopwatch;
use crate::{Comparison, Entry, Measured, Skipped, Solution, Timing};

const MIN_SAMPLES: usize = 3;
const MAX_SAMPLES: usize = 41;

/// The settings of a comparison.
#[derive(Clone, Copy, Debug)]
pub struct Comparer {
    /// A solver is skipped if it expects one solve to take longer than this, or is found to. Each of
    /// the others is run at least five times.
    pub budget: Duration,
    /// No more samples of a solver are taken, beyond three, once they have lasted this long.
    pub sampling: Duration,
    /// Whether `rolling` is timed after each sample, which a [`Baseline`](crate::Baseline) needs.
    pub has_reference: bool,
}

impl Default for Comparer {
    fn default() -> Self {
        Self {
            budget: Duration::from_secs(2),
            sampling: Duration::from_millis(500),
            has_reference: false,
        }
    }
}

impl Comparer {
    /// A comparer with a budget of two seconds.
    pub fn new() -> Self {
        Self::default()
    }

    /// Measures the solvers. `progress` is told the fraction that is done.
    #[expect(clippy::missing_panics_doc, reason = "only a solution can be interrupted")]
    pub fn run(
        self,
        solvers: &[&dyn Solver],
        dungeon: &Dungeon,
        progress: impl FnMut(f64),
    ) -> Comparison {
        self.measure(solvers, &mut [], slice::from_ref(dungeon), progress)
            .expect("there is no solution")
    }

    /// The same, with solutions taking their turns among the solvers. The answers, memory and counts
    /// are those of the first dungeon. The times are those of all.
    ///
    /// # Errors
    /// If the solutions' judge is interrupted.
    pub fn measure(
        self,
        solvers: &[&dyn Solver],
        solutions: &mut [Solution],
        dungeons: &[Dungeon],
        mut progress: impl FnMut(f64),
    ) -> Result<Comparison, JudgeError> {
        let mut rows: Vec<_> = solvers.iter().map(|it| Row::new(Native::new(*it))).collect();
        rows.extend(solutions.iter_mut().map(Row::new));

        // First each is started. Then they take turns, so that a change in the machine's speed
        // falls on all of them.
        for round in 0..=MAX_SAMPLES {
            for index in 0..rows.len() {
                let Row { contender, first, watch } = &mut rows[index];
                if round == 0 {
                    *first = Some(contender.start(dungeons, self.budget));
                } else if matches!(first, Some(Ok(_)))
                    && (round <= MIN_SAMPLES || watch.spent < self.sampling)
                {
                    match watch.sample(contender.as_mut(), dungeons) {
                        Ok(()) if self.has_reference => watch.sample_reference(&dungeons[0]),
                        Ok(()) => {}
                        Err(why) => *first = Some(Err(why)),
                    }
                }
                if rows.iter().any(|row| row.contender.is_interrupted()) {
                    return Err(JudgeError::Interrupted);
                }
                let rounds = round as f64 + (index + 1) as f64 / rows.len() as f64;
                progress(0.95 * (rounds / (MIN_SAMPLES + 1) as f64).min(1.0));
            }
        }
        progress(1.0);

        let results = rows.into_iter().filter_map(Row::finish).collect();
        for solution in solutions {
            solution.timer.stop();
        }
        Ok(Comparison { rows: dungeons[0].rows(), cols: dungeons[0].cols(), results })
    }
}

struct Row<'a> {
    contender: Box<dyn Contender + 'a>,
    /// None until it is started.
    first: Option<Result<First, Skipped>>,
    watch: Stopwatch,
}

impl<'a> Row<'a> {
    fn new(contender: impl Contender + 'a) -> Self {
        Self { contender: Box::new(contender), first: None, watch: Stopwatch::new() }
    }

    fn finish(self) -> Option<Entry> {
        let Self { contender, first, watch: Stopwatch { samples, references, .. } } = self;
        let ratios =
            samples.iter().zip(references).map(|(own, reference)| own / reference).collect();
        let outcome = first?.map(|First { health, heap_bytes, counts }| Measured {
            health,
            steady: contender.is_steady(),
            timing: Timing::of(samples),
            heap_bytes,
            counts,
        });
        Some(Entry { about: contender.about(), outcome, built: contender.built(), ratios })
    }
}

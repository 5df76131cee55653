//! Running a comparison: solvers and solutions take turns on one dungeon.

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
    budget: Duration,
    sampling: Duration,
    has_reference: bool,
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

    /// Skips a solver that expects one solve to take longer than this, or is found to. Each of the
    /// others is run at least five times.
    #[must_use]
    pub fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// Also times `rolling` after each sample, which a [`Baseline`](crate::Baseline) needs.
    #[must_use]
    pub fn with_reference(self) -> Self {
        Self { has_reference: true, ..self }
    }

    /// Takes no more samples of a solver, beyond three, once they have lasted this long.
    pub(crate) fn sampling(self, sampling: Duration) -> Self {
        Self { sampling, ..self }
    }

    /// Measures the solvers. `progress` is told the fraction that is done.
    #[expect(clippy::missing_panics_doc, reason = "only a solution can be interrupted")]
    pub fn run(
        self,
        solvers: &[&dyn Solver],
        dungeon: &Dungeon,
        progress: impl FnMut(f64),
    ) -> Comparison {
        self.run_with(solvers, &mut [], dungeon, progress).expect("there is no solution")
    }

    /// The same, with solutions taking their turns among the solvers.
    ///
    /// # Errors
    /// If their judge is interrupted.
    pub fn run_with(
        self,
        solvers: &[&dyn Solver],
        solutions: &mut [Solution],
        dungeon: &Dungeon,
        mut progress: impl FnMut(f64),
    ) -> Result<Comparison, JudgeError> {
        self.measure(solvers, solutions, std::slice::from_ref(dungeon), &mut progress)
    }

    /// The answers, memory and counts are those of the first dungeon. The times are those of all.
    pub(crate) fn measure(
        self,
        solvers: &[&dyn Solver],
        solutions: &mut [Solution],
        dungeons: &[Dungeon],
        progress: &mut dyn FnMut(f64),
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

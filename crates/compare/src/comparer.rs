//! Running a comparison: solvers and solutions take turns on one dungeon.

use std::slice;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use dungeon_game::{Dungeon, Solver};
use dungeon_judge::JudgeError;
use dungeon_problems::Problem;

use crate::contender::Contender;
use crate::{Comparison, Solution};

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
    /// The problem that the solutions solve. It must have an answer for each dungeon.
    pub problem: Problem,
}

impl Default for Comparer {
    fn default() -> Self {
        Self {
            budget: Duration::from_secs(2),
            sampling: Duration::from_millis(500),
            has_reference: false,
            problem: Problem::default(),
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
        let interrupt = solutions.iter().find_map(|solution| solution.timer.interrupt);
        let sure_turns = (solvers.len() + solutions.len()) * (MIN_SAMPLES + 1);
        let mut turns = 0;
        let mut end_turn = || {
            turns += 1;
            progress(0.95 * (f64::from(turns) / sure_turns as f64).min(1.0));
            let is_interrupted = interrupt.is_some_and(|flag| flag.load(Relaxed));
            if is_interrupted { Err(JudgeError::Interrupted) } else { Ok(()) }
        };

        let mut contenders = Vec::new();
        for &solver in solvers {
            contenders.push(Contender::solver(solver, dungeons, self.budget));
            end_turn()?;
        }
        for solution in &mut *solutions {
            contenders.push(Contender::solution(solution, self.problem, dungeons, self.budget));
            end_turn()?;
        }
        // They take turns, so that a change in the machine's speed falls on all of them.
        let reference = self.has_reference.then_some(&dungeons[0]);
        for round in 0..MAX_SAMPLES {
            for Contender { running, .. } in &mut contenders {
                if let Ok((measured, watch)) = running
                    && (round < MIN_SAMPLES || watch.spent < self.sampling)
                    && let Err(why) = watch.sample(measured, reference)
                {
                    *running = Err(why);
                }
                end_turn()?;
            }
        }
        let mut results: Vec<_> = contenders.into_iter().map(Contender::finish).collect();
        for (entry, solution) in results[solvers.len()..].iter_mut().zip(solutions) {
            if let Ok(measured) = &mut entry.outcome {
                measured.rooms_read = solution.timer.rooms_read(&dungeons[0], measured.health);
            }
            end_turn()?;
        }
        progress(1.0);

        let (rows, cols) = (dungeons[0].rows(), dungeons[0].cols());
        Ok(Comparison { problem: self.problem, rows, cols, results })
    }
}

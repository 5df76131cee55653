//! The test of a solution: from small dungeons to large, until one fails.

use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_problems::{Effort, Problem};

use crate::failure::{Inquiry, Outcome};
use crate::{Answer, Cause, Limits, Reply, Stop, Subject, Verdict, growth, messages};

/// So much time on small dungeons is a reason to count a solution's work.
const SUSPICIOUS: Duration = Duration::from_millis(400);

#[derive(Clone, Copy, Debug)]
pub struct Trial<'a> {
    /// The problem that is to be solved: by default, the classic.
    pub problem: Problem,
    pub seed: u64,
    /// What each dungeon may cost: by default, 2 s and 256 MiB.
    pub limits: Limits,
    /// The user's own dungeons, which are tried first.
    pub cases: &'a [Dungeon],
    /// The name or the line of the function to check, if the user chose one.
    pub function: Option<&'a str>,
}

impl Default for Trial<'_> {
    fn default() -> Self {
        let limits = Limits { time: Duration::from_secs(2), memory: 256 << 20 };
        Self { problem: Problem::default(), seed: 0, limits, cases: &[], function: None }
    }
}

/// How well one way of running a solution suits it. The greater, the better.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fit {
    pub(crate) right: usize,
    numbers: usize,
    is_good: bool,
    pub(crate) lacks_a_name: bool,
}

impl Fit {
    pub fn has_answers(self) -> bool {
        self.numbers > 0
    }

    /// Whether there is no need to look for a better way.
    pub(crate) fn is_good(self) -> bool {
        self.is_good
    }
}

impl Trial<'_> {
    /// Tries a few small dungeons, for choosing between the ways in which a file could be run.
    pub(crate) fn fit(&self, subject: &mut dyn Subject) -> Result<Fit, Stop> {
        let probes = self.problem.suite.probes;
        let mut fit = Fit::default();
        for dungeon in probes.iter().flat_map(|rows| Dungeon::from_rows(*rows)) {
            let reply = subject.ask(&dungeon, self.limits)?.reply;
            fit.right += usize::from(self.is_right(&dungeon, &reply));
            fit.numbers += usize::from(matches!(reply, Reply::Answer(Answer::Number(_))));
            fit.lacks_a_name |= matches!(&reply, Reply::Crash(it, _) if messages::lacks_a_name(it));
            if fit.numbers == 0 || reply.is_late() {
                break;
            }
        }
        subject.restart();
        fit.is_good = fit.numbers == probes.len() && fit.right + 1 >= probes.len();
        Ok(fit)
    }

    /// Tests the solution. `progress` is told the fraction that is done.
    pub fn run(
        &self,
        subject: &mut dyn Subject,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Verdict, Stop> {
        for (number, case) in (1..).zip(self.cases) {
            if let Some(refusal) = self.problem.refusal(case) {
                return Err(format!("your dungeon number {number}: {refusal}").into());
            }
        }
        let suite = self.suite(subject);
        let small = (self.problem.suite.bounds.largest_area() / 4).min(400);
        let overhead = if subject.shares_a_process() { 50 } else { 20_000 };
        let total: u64 = suite.iter().map(|dungeon| dungeon.area() + overhead).sum();
        let (mut done, mut passed, mut spent) = (0, Vec::new(), Duration::ZERO);
        let mut inquiry = Inquiry::new(self, subject, &suite);

        for (index, dungeon) in suite.iter().enumerate() {
            progress(done as f64 / total as f64);
            done += dungeon.area() + overhead;
            let run = inquiry.ask(dungeon, self.limits_for(dungeon))?;
            if self.is_right(dungeon, &run.reply) {
                passed.push((dungeon, run.time));
                let was_quick = spent < SUSPICIOUS;
                spent += if dungeon.area() < small { run.time } else { Duration::ZERO };
                if was_quick
                    && spent >= SUSPICIOUS
                    && let Some(hard) =
                        inquiry.cause()?.and_then(|cause| self.hard_for(cause, &suite))
                {
                    // The dungeons before that one would each take longer, and tell nothing new.
                    let run = inquiry.ask(&suite[hard], self.limits_for(&suite[hard]))?;
                    if !self.is_right(&suite[hard], &run.reply)
                        && let Outcome::Rejected(verdict) = inquiry.look_into(hard, run, false)?
                    {
                        return Ok(*verdict);
                    }
                }
                continue;
            }
            let tries_every_route = growth::follows_the_routes(&passed, dungeon, self.limits.time);
            if let Outcome::Rejected(verdict) = inquiry.look_into(index, run, tries_every_route)? {
                return Ok(*verdict);
            }
        }
        Ok(Verdict::Accepted {
            dungeons: suite.len(),
            own: self.cases.len(),
            problem: self.problem,
        })
    }

    /// The place in the suite of a dungeon that a solution with this fault will hardly finish.
    fn hard_for(&self, cause: Cause, suite: &[Dungeon]) -> Option<usize> {
        let passes = |it: &Dungeon| self.problem.answer(it).unwrap_or(0).unsigned_abs() * it.area();
        let are_lists = self.problem.suite.bounds.are_lists();
        let side = |it: &Dungeon| if are_lists { it.cols() } else { it.rows().min(it.cols()) };
        match cause {
            Cause::NoMemo | Cause::MemoUnused => suite.iter().position(|it| side(it) >= 20),
            Cause::StateTooLarge => suite.iter().position(|it| side(it) >= 100),
            Cause::CountsUp => (0..suite.len()).max_by_key(|&place| passes(&suite[place])),
        }
    }

    pub(crate) fn is_right(&self, dungeon: &Dungeon, reply: &Reply) -> bool {
        matches!(*reply, Reply::Answer(Answer::Number(got)) if self.problem.answer(dungeon) == Some(got))
    }

    pub(crate) fn suite(&self, subject: &dyn Subject) -> Vec<Dungeon> {
        let effort = if subject.shares_a_process() { Effort::Thorough } else { Effort::Brief };
        [self.cases, &self.problem.suite.dungeons(self.seed, effort)].concat()
    }

    /// Past the problem's bounds, the limits grow with the rooms.
    pub(crate) fn limits_for(&self, dungeon: &Dungeon) -> Limits {
        let largest = self.problem.suite.bounds.largest_area();
        let times = u32::try_from(dungeon.area().div_ceil(largest)).unwrap_or(u32::MAX);
        let Limits { time, memory } = self.limits;
        Limits { time: time.saturating_mul(times), memory: memory.saturating_mul(times.into()) }
    }

    /// A dungeon's share of the time. A solution that takes longer would be late on the largest.
    pub(crate) fn share_for(&self, dungeon: &Dungeon, subject: &dyn Subject) -> Limits {
        let limits = self.limits_for(dungeon);
        let least = Duration::from_millis(if subject.shares_a_process() { 60 } else { 500 });
        let largest = self.problem.suite.bounds.largest_area();
        let share = limits.time.mul_f64(dungeon.area().min(largest) as f64 / largest as f64 / 2.0);
        Limits { time: share.max(least).min(limits.time), ..limits }
    }
}

//! Timing someone's solution, with every answer checked.

mod calls;
mod fault;
mod variants;

use std::time::{Duration, Instant};

use dungeon_diagnosis::{Limits, Loaded, Subject, Unloaded};
use dungeon_game::{Dungeon, Health};
use dungeon_source::Language;

use self::calls::{Timed, is_right};
pub use self::fault::Fault;
use self::variants::{Change, Variants};
use crate::process::Interrupt;
use crate::runner::Runner;

/// How long a runtime that compiles as it goes is run before it is timed.
const WARM_UP: Duration = Duration::from_millis(500);
const MEMORY: u64 = 4 << 30;

/// A solution that is built for speed.
pub struct Timer<'a> {
    /// The fault is that of one that does not build.
    runner: Result<Runner<'a>, Fault>,
    interrupt: Interrupt<'a>,
    budget: Duration,
    /// The dungeons that it was started on, and whose turn is next.
    dungeons: Vec<Variants>,
    turn: usize,
    /// For a whole program, which gets the same input every time: that input, and its answer.
    program: Option<(Vec<u8>, Health)>,
}

#[derive(Clone, Copy, Debug)]
pub struct FirstRun {
    pub health: Health,
    /// How far its resident memory rose during the call; for a whole program, all that it held.
    pub peak_bytes: Option<u64>,
}

impl<'a> Timer<'a> {
    pub(crate) fn new(
        runner: Loaded<Runner<'a>>,
        flags: &[String],
        interrupt: Interrupt<'a>,
    ) -> Self {
        let runner = runner.map_err(|Unloaded { message, line }| {
            if line.is_none() && !flags.is_empty() {
                Fault::NotTried(format!("it does not start with these flags:\n{message}"))
            } else {
                Fault::CompileError(message)
            }
        });
        Self {
            runner,
            interrupt,
            budget: Duration::ZERO,
            dungeons: Vec::new(),
            turn: 0,
            program: None,
        }
    }

    /// The compiler or the runtime, with its flags, if the solution was built.
    pub fn method(&self) -> Option<String> {
        Some(self.runner.as_ref().ok()?.code()?.method())
    }

    /// What its author should know about how it is run, such as which function was taken.
    pub fn notes(&self) -> &[String] {
        self.runner.as_ref().ok().and_then(Runner::code).map_or(&[], |code| code.form.notes())
    }

    /// Whether it is a whole program, whose time includes starting and reading its input.
    pub fn is_program(&self) -> bool {
        self.runner.as_ref().is_ok_and(|runner| !runner.shares_a_process())
    }

    /// Whether the judge's flag has been set, so that nothing more will run.
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.is_some_and(|flag| flag.load(std::sync::atomic::Ordering::Relaxed))
    }

    /// Runs it in a fresh process on the first of some dungeons of one size, and warms it up.
    /// One run may take `budget`.
    /// There must be a dungeon.
    pub fn start(&mut self, dungeons: &[Dungeon], budget: Duration) -> Result<FirstRun, Fault> {
        let kept = if self.is_program() { &dungeons[..1] } else { dungeons };
        self.dungeons = (0..).zip(kept).map(|(index, it)| Variants::new(index, it)).collect();
        (self.budget, self.turn) = (budget, 0);
        let first = self.dungeons[0].unchanged();
        let health = first.expected.unwrap_or_default();

        let Timed { mut replies, time, peak_bytes } = if self.is_program() {
            self.program = Some((self.runner()?.layout.input(&dungeons[0]), health));
            self.run_program()?.0
        } else {
            let limits = self.limits_with_reading(kept.iter().map(Dungeon::area).sum());
            if let Some(reply) = calls::keep(self.runner()?, kept, limits)? {
                return Err(Fault::of(reply, health, budget));
            }
            calls::call(self.runner()?, &[first], limits, Some(budget))?
        };
        if let Some(reply) = replies.pop().filter(|reply| !is_right(reply, first.expected)) {
            return Err(self.or_overflow(Fault::of(reply, health, budget), &dungeons[0]));
        }
        if time > budget {
            return Err(Fault::TimeLimit(budget));
        }
        if !self.is_program() {
            let decoy = self.dungeons[0].decoy();
            self.call(&decoy)?;
            self.warm_up()?;
        }
        Ok(FirstRun { health, peak_bytes })
    }

    /// The time of so many calls, which take turns between the dungeons that it was started on.
    /// After a fault, it must be started again.
    pub fn time(&mut self, calls: u32) -> Result<Duration, Fault> {
        if self.is_program() {
            return (0..calls).map(|_| self.time_program()).sum();
        }
        if self.runner()?.driver.is_none() || self.dungeons.is_empty() {
            return Err(not_started());
        }
        let next = |_| {
            self.turn = (self.turn + 1) % self.dungeons.len();
            self.dungeons[self.turn].next()
        };
        let changes: Vec<_> = (0..calls).map(next).collect();
        self.call(&changes)
    }

    /// Ends its process, and frees the dungeons.
    pub fn stop(&mut self) {
        self.dungeons.clear();
        self.program = None;
        self.runner.iter_mut().for_each(Subject::restart);
    }

    fn runner(&mut self) -> Result<&mut Runner<'a>, Fault> {
        self.runner.as_mut().map_err(|fault| fault.clone())
    }

    fn limits(time: Duration) -> Limits {
        Limits { time, memory: MEMORY }
    }

    /// Generous, since it is only for a run that hangs: reading and copying are not in the budget.
    fn limits_with_reading(&self, rooms: u64) -> Limits {
        let reading = Duration::from_secs(1) + Duration::from_micros(2 * rooms);
        Self::limits(self.budget.saturating_mul(2).saturating_add(reading))
    }

    fn warm_up(&mut self) -> Result<(), Fault> {
        let language = self.runner()?.code().map(|code| code.form.language());
        if matches!(language, Some(Language::Java | Language::JavaScript | Language::TypeScript)) {
            let (start, mut calls) = (Instant::now(), 1);
            while start.elapsed() < WARM_UP {
                if self.time(calls)? < WARM_UP / 100 && start.elapsed() < WARM_UP / 10 {
                    calls *= 2;
                }
            }
        }
        Ok(())
    }

    /// One run, and the answer that it should have given.
    fn run_program(&mut self) -> Result<(Timed, Health), Fault> {
        let (input, right) = self.program.clone().ok_or_else(not_started)?;
        let limits = Self::limits(self.budget);
        Ok((calls::run(self.runner()?, input, limits)?, right))
    }

    fn time_program(&mut self) -> Result<Duration, Fault> {
        let (Timed { mut replies, time, .. }, right) = self.run_program()?;
        match replies.pop().filter(|reply| !is_right(reply, Some(right))) {
            Some(reply) => Err(Fault::of(reply, right, self.budget)),
            None => Ok(time),
        }
    }

    fn call(&mut self, changes: &[Change]) -> Result<Duration, Fault> {
        let limits = self.limits_with_reading(self.dungeons[0].area());
        let Timed { replies, time, .. } = calls::call(self.runner()?, changes, limits, None)?;
        let calls = changes.iter().enumerate().filter(|(_, change)| change.expected.is_some());
        let mut judged = calls.zip(replies);
        let Some(((index, change), reply)) =
            judged.find(|((_, change), reply)| !is_right(reply, change.expected))
        else {
            return Ok(time);
        };
        let fault = Fault::of(reply, change.expected.unwrap_or_default(), self.budget);
        if !matches!(fault, Fault::WrongAnswer { .. } | Fault::Crash(_)) {
            return Err(fault);
        }
        // After a crash, the answers before it may be lost, so it is not known which call it was in.
        if matches!(fault, Fault::Crash(_))
            && changes.iter().filter_map(|it| it.expected).count() > 1
        {
            return Err(fault);
        }
        for later in changes[index + 1..].iter().rev() {
            self.dungeons[later.kept].undo(later);
        }
        Err(match fault {
            _ if self.is_right_afresh(&self.dungeons[change.kept].dungeon()) => {
                Fault::LeftoverState
            }
            Fault::WrongAnswer { .. } => Fault::WrongNearby,
            crash => crash,
        })
    }

    fn is_right_afresh(&mut self, dungeon: &Dungeon) -> bool {
        let limits = self.limits_with_reading(dungeon.area());
        let Ok(runner) = &mut self.runner else { return false };
        runner.restart();
        let right = Variants::new(0, dungeon).unchanged().expected;
        runner.ask(dungeon, limits).is_ok_and(|run| is_right(&run.reply, right))
    }

    /// A wrong answer is an overflow if sums can pass 32 bits, and it is right where they cannot.
    /// Dividing the rooms keeps how the large ones compare, and clamping keeps the small ones.
    fn or_overflow(&mut self, fault: Fault, dungeon: &Dungeon) -> Fault {
        let Fault::WrongAnswer { got, right } = fault.clone() else { return fault };
        let largest = dungeon.rooms().iter().map(|room| room.unsigned_abs()).max().unwrap_or(0);
        let divisor = i32::try_from(largest.div_ceil(1000)).unwrap_or(i32::MAX);
        let mut is_right_with = |small: &dyn Fn(&i32) -> i32| {
            let rooms = dungeon.rooms().iter().map(small).collect();
            Dungeon::new(dungeon.rows(), dungeon.cols(), rooms)
                .is_ok_and(|it| self.is_right_afresh(&it))
        };
        let is_overflow = u64::from(largest) * dungeon.route_length() >= i32::MAX as u64
            && is_right_with(&|room| room / divisor)
            && is_right_with(&|&room| room.clamp(-1000, 1000));
        if is_overflow { Fault::Overflow { got, right } } else { fault }
    }
}

fn not_started() -> Fault {
    Fault::NotTried("it has not been started".into())
}

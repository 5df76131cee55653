//! Timing someone's solution, with every answer checked.

mod calls;
mod fault;
mod reads;
mod variants;

use std::time::{Duration, Instant};

use dungeon_diagnosis::{Limits, Loaded, Subject, Unloaded};
use dungeon_game::{Dungeon, Health};
use dungeon_problems::Problem;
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
    /// Whether a watched draft of it builds, once that has been tried.
    can_be_watched: Option<bool>,
    /// The judge's flag. Once it is set, nothing more will run.
    pub interrupt: Interrupt<'a>,
}

/// How a solution is run. It is empty for one that does not build.
#[derive(Clone, Debug, Default)]
pub struct Built {
    /// The compiler or the runtime, with its flags.
    pub method: Option<String>,
    /// Whether it is a whole program, whose time includes starting and reading its input.
    pub is_program: bool,
    /// What its author should know, such as which function was taken.
    pub notes: Vec<String>,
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
        Self { runner, can_be_watched: None, interrupt }
    }

    pub fn built(&self) -> Built {
        let code = self.runner.as_ref().ok().and_then(Runner::code);
        code.map_or_else(Built::default, |code| Built {
            method: Some(code.method()),
            is_program: code.form.is_program(),
            notes: code.form.notes().into(),
        })
    }

    /// Runs it in a fresh process on the first of some dungeons of one size, and warms it up.
    /// One run may take `budget`. There must be a dungeon, and the problem must have its answer.
    pub fn start<'s>(
        &'s mut self,
        problem: Problem,
        dungeons: &'s [Dungeon],
        budget: Duration,
    ) -> Result<Session<'s, 'a>, Fault> {
        let runner = self.runner.as_mut().map_err(|fault| fault.clone())?;
        let given = if runner.shares_a_process() { dungeons } else { &dungeons[..1] };
        let kept = (0..).zip(given).map(|(at, it)| Variants::new(problem, at, it)).collect();
        let health = variants::answer(problem, &given[0]).unwrap_or_default();
        let mut session =
            Session { runner, problem, budget, given, kept, turn: 0, health, peak_bytes: None };
        session.first_run()?;
        Ok(session)
    }
}

/// A solution that has been right once, and can now be timed. Its process ends with it.
pub struct Session<'s, 'a> {
    runner: &'s mut Runner<'a>,
    problem: Problem,
    budget: Duration,
    /// The dungeons that it was started on. A whole program gets the first, every time.
    given: &'s [Dungeon],
    /// What has become of them in the driver, and whose turn is next.
    kept: Vec<Variants>,
    turn: usize,
    /// The answer for the first dungeon.
    pub health: Health,
    /// How far its resident memory rose in the first call; for a whole program, all that it held.
    pub peak_bytes: Option<u64>,
}

impl Drop for Session<'_, '_> {
    fn drop(&mut self) {
        self.runner.restart();
    }
}

impl Session<'_, '_> {
    /// The time of so many calls, which take turns between the dungeons. After a fault, it must not
    /// be called again.
    pub fn time(&mut self, calls: u32) -> Result<Duration, Fault> {
        if !self.keeps_its_process() {
            return (0..calls).map(|_| Ok(self.run_afresh()?.time)).sum();
        }
        let next = |_| {
            self.turn = (self.turn + 1) % self.kept.len();
            self.kept[self.turn].next()
        };
        let changes: Vec<_> = (0..calls).map(next).collect();
        self.call(&changes)
    }

    /// Calls share a process only if the dungeon can change between them, or a cache would win.
    fn keeps_its_process(&self) -> bool {
        self.runner.shares_a_process() && self.kept.iter().all(Variants::exist)
    }

    fn run_afresh(&mut self) -> Result<Timed, Fault> {
        if self.runner.shares_a_process() { self.first_call() } else { self.run_program() }
    }

    fn first_run(&mut self) -> Result<(), Fault> {
        let first = self.run_afresh();
        let Timed { time, peak_bytes, .. } = first.map_err(|fault| self.or_overflow(fault))?;
        self.peak_bytes = peak_bytes;
        if time > self.budget {
            return Err(Fault::TimeLimit(self.budget));
        }
        if self.keeps_its_process() {
            let decoy = self.kept[0].decoy(&self.given[0]);
            self.call(&decoy)?;
            self.warm_up()?;
        }
        Ok(())
    }

    fn first_call(&mut self) -> Result<Timed, Fault> {
        let limits = self.limits_with_reading(self.given.iter().map(Dungeon::area).sum());
        if let Some(reply) = calls::keep(self.runner, self.given, limits)? {
            return Err(Fault::of(reply, self.health, self.budget));
        }
        let first = self.kept[0].unchanged();
        let timed = calls::call(self.runner, &[first], limits, Some(self.budget))?;
        self.checked(timed)
    }

    fn run_program(&self) -> Result<Timed, Fault> {
        let limits = Limits { time: self.budget, memory: MEMORY };
        self.checked(calls::run(self.runner, &self.given[0], limits)?)
    }

    /// Lets a run on the first dungeon through if it was right.
    fn checked(&self, mut timed: Timed) -> Result<Timed, Fault> {
        match timed.replies.pop().filter(|reply| !is_right(reply, Some(self.health))) {
            Some(reply) => Err(Fault::of(reply, self.health, self.budget)),
            None => Ok(timed),
        }
    }

    /// Generous, since it is only for a run that hangs: reading and copying are not in the budget.
    fn limits_with_reading(&self, rooms: u64) -> Limits {
        let reading = Duration::from_secs(1) + Duration::from_micros(2 * rooms);
        Limits { time: self.budget.saturating_mul(2).saturating_add(reading), memory: MEMORY }
    }

    fn warm_up(&mut self) -> Result<(), Fault> {
        let language = self.runner.code().map(|code| code.form.language());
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

    fn call(&mut self, changes: &[Change]) -> Result<Duration, Fault> {
        let limits = self.limits_with_reading(self.given[0].area());
        let Timed { replies, time, .. } = calls::call(self.runner, changes, limits, None)?;
        let calls = changes.iter().enumerate().filter(|(_, change)| change.expected.is_some());
        let mut judged = calls.zip(replies);
        let Some(((index, change), reply)) =
            judged.find(|((_, change), reply)| !is_right(reply, change.expected))
        else {
            return Ok(time);
        };
        let fault = Fault::of(reply, change.expected.unwrap_or_default(), self.budget);
        // After a crash, the answers before it may be lost, so it is not known which call it was in.
        let is_only_call = changes.iter().filter_map(|it| it.expected).count() == 1;
        let otherwise = match fault {
            Fault::WrongAnswer { .. } => Fault::WrongNearby,
            Fault::Crash(_) if is_only_call => fault,
            _ => return Err(fault),
        };
        for later in changes[index + 1..].iter().rev() {
            self.kept[later.kept].undo(later);
        }
        let dungeon = self.kept[change.kept].dungeon();
        Err(if self.is_right_afresh(&dungeon) { Fault::LeftoverState } else { otherwise })
    }

    fn is_right_afresh(&mut self, dungeon: &Dungeon) -> bool {
        let limits = self.limits_with_reading(dungeon.area());
        self.runner.restart();
        let right = variants::answer(self.problem, dungeon);
        self.runner.ask(dungeon, limits).is_ok_and(|run| is_right(&run.reply, right))
    }

    /// A wrong answer is an overflow if sums can pass 32 bits, and it is right where they cannot.
    /// Dividing the rooms keeps how the large ones compare, and clamping keeps the small ones.
    fn or_overflow(&mut self, fault: Fault) -> Fault {
        let Fault::WrongAnswer { got, right } = fault.clone() else { return fault };
        let dungeon = &self.given[0];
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

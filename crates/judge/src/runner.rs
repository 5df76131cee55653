//! Putting dungeons to a solution, through a driver or as a whole program.

use std::ffi::OsString;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use dungeon_diagnosis::program::Layout;
use dungeon_diagnosis::{
    Attempt, Editable, Ending, Frame, Limits, MOST_EVENTS, Observed, Reply, Run, Solution, Stop,
    Subject, Tried, Version, messages, turns_for,
};
use dungeon_game::Dungeon;
use dungeon_source::Form;

use crate::JudgeError;
use crate::channel::{self, Channel};
use crate::code::Code;
use crate::launch::{Launcher, Role};
use crate::process::{Bounds, Event, Interrupt, Process};

/// Starting a runtime and loading the file are not charged to the first dungeon.
const START_LIMIT: Duration = Duration::from_secs(10);
/// What each start of a process counts as, in a solution's work.
const START: Duration = Duration::from_millis(50);
/// Stands in for the idle size of a runtime that is never seen idle.
pub(crate) const IDLE: u64 = 64 << 20;
const FLOOD: usize = 1 << 20;

/// A solution that runs in processes of its own.
pub struct Runner<'a> {
    /// The driver, between dungeons. It comes first, so that it ends before its folder is removed.
    pub(crate) driver: Option<Driver>,
    code: Option<Code<'a>>,
    words: Vec<OsString>,
    pub(crate) layout: Layout,
    pub(crate) launcher: Launcher<'a>,
    work: Duration,
}

pub(crate) struct Driver {
    pub(crate) process: Process,
    pub(crate) channel: Channel,
    idle_memory: u64,
    told_memory: u64,
}

impl<'a> Runner<'a> {
    pub(crate) fn new(
        code: Option<Code<'a>>,
        words: Vec<OsString>,
        launcher: Launcher<'a>,
    ) -> Self {
        Self {
            driver: None,
            code,
            words,
            layout: Layout::default(),
            launcher,
            work: Duration::ZERO,
        }
    }

    pub(crate) fn code(&self) -> Option<&Code<'a>> {
        self.code.as_ref()
    }

    fn command(&self, memory: u64, is_observed: bool) -> Command {
        let mut command = if let Some(code) = &self.code {
            code.command(memory)
        } else {
            let mut command = Command::new(self.words.first().cloned().unwrap_or_default());
            command.args(self.words.iter().skip(1));
            command
        };
        if is_observed {
            command.envs([("DUNGEON_OBSERVE", "1"), ("PYTHONUNBUFFERED", "1")]);
        }
        command
    }

    fn start(&self, command: Command) -> Result<Process, JudgeError> {
        let role =
            self.code.as_ref().map_or(Role::Trusted, |code| Role::Solution(code.workspace()));
        self.launcher.start(role, command)
    }

    pub(crate) fn bounds(&self, limits: Limits, used: Duration, idle: u64) -> Bounds {
        let overhead = self.code.as_ref().map_or(0, Code::overhead);
        let memory = limits.memory.saturating_add(idle + overhead).min(u64::MAX - 1);
        Bounds { since: (Instant::now(), used), time: limits.time, clock: limits.clock(), memory }
    }

    /// Starts the driver if it is not running. If the solution does not load, the reply says why.
    fn start_driver(&mut self, limits: Limits, is_observed: bool) -> Result<Option<Reply>, Stop> {
        if self.driver.as_ref().is_some_and(|driver| driver.told_memory == limits.memory) {
            return Ok(None);
        }
        (self.driver, self.work) = (None, self.work + START);
        let mut command = self.command(limits.memory, is_observed);
        let pipes = &self.code.as_ref().expect("only code has a driver").workspace().pipes;
        let mut channel = Channel::new(&mut command, pipes).map_err(JudgeError::Folder)?;
        let mut process = self.start(command)?;
        let mut bounds = self.bounds(limits, Duration::ZERO, IDLE);
        // An edit that loops while it loads must not use up the search's time.
        if self.is_original() {
            (bounds.time, bounds.clock) = (START_LIMIT, START_LIMIT * 3);
        } else {
            (bounds.time, bounds.clock) = (START_LIMIT / 10, START_LIMIT);
        }
        match process.wait(Some(&channel.frames), bounds, self.launcher.interrupt)? {
            Event::Frame(Frame::Ready) => {
                channel.input_was_read();
                let idle_memory = process.meter.read().memory;
                self.driver =
                    Some(Driver { process, channel, idle_memory, told_memory: limits.memory });
                Ok(None)
            }
            event => self.reply(event, &process).map(Some),
        }
    }

    fn is_original(&self) -> bool {
        self.code.as_ref().is_none_or(Code::is_original)
    }

    /// Runs one dungeon. With `observed`, it ends the process and records what that did.
    fn run(
        &mut self,
        dungeon: &Dungeon,
        limits: Limits,
        observed: Option<&mut Observed>,
    ) -> Result<Run, Stop> {
        let input = self.layout.input(dungeon);
        let turns = if observed.is_some() { MOST_EVENTS } else { turns_for(dungeon.area()) };
        let run = match self.code.as_ref().and_then(Code::draft) {
            draft if self.shares_a_process() => {
                self.call(
                    channel::request("call", draft.unwrap_or(0), turns, &input),
                    limits,
                    observed,
                )?
                .0
            }
            Some(draft) => {
                let lines = input.split_inclusive(|&byte| byte == b'\n').count();
                let body = [format!("{lines} {}\n", dungeon.area()).as_bytes(), &input].concat();
                self.call(channel::request("run", draft, turns, &body), limits, observed)?.0
            }
            None => {
                self.work += START;
                self.run_program(input, limits, observed)?
            }
        };
        self.work += run.work(dungeon.area(), limits);
        Ok(run)
    }

    fn call(
        &mut self,
        request: Vec<u8>,
        limits: Limits,
        mut observed: Option<&mut Observed>,
    ) -> Result<(Run, Option<Tried>), Stop> {
        let unloaded = self.start_driver(limits, observed.is_some())?;
        let Some(mut driver) = self.driver.take() else {
            return Ok((Run::new(unloaded.unwrap_or(Reply::Stalled), Duration::ZERO), None));
        };
        let bounds = self.bounds(limits, driver.process.meter.read().time, driver.idle_memory);
        driver.process.forget_output();
        driver.channel.send(request);
        let (mut writes, mut events, mut is_whole) = (Vec::new(), Vec::new(), true);
        let event = loop {
            match driver.process.wait(
                Some(&driver.channel.frames),
                bounds,
                self.launcher.interrupt,
            )? {
                Event::Frame(Frame::Write(write)) => writes.push(write),
                Event::Frame(Frame::Event(event)) => events.push(event),
                Event::Frame(Frame::TooManyWrites) => is_whole = false,
                event => break event,
            }
        };
        let (lives, time) = (matches!(event, Event::Frame(_)), driver.process.used(bounds));
        let tried =
            if let Event::Frame(Frame::Tried(it)) = &event { Some(it.clone()) } else { None };
        if let Some(observed) = &mut observed {
            driver.finish(lives, self.launcher.interrupt)?;
            writes.retain(|_| is_whole);
            **observed = Observed { printed: printed(&driver.process, !lives), writes, events };
        }
        let mut run = Run::new(self.reply(event, &driver.process)?, time);
        if let Some(form) = self.form().filter(|_| driver.channel.input_was_read()) {
            run.reply = run.reply.after_reading_input(form);
        }
        self.driver =
            (lives && observed.is_none() && run.reply != Reply::OutOfMemory).then_some(driver);
        Ok((run, tried))
    }

    pub(crate) fn start_program(
        &self,
        input: Vec<u8>,
        limits: Limits,
        is_observed: bool,
    ) -> Result<Process, JudgeError> {
        let mut command = self.command(limits.memory, is_observed);
        let (reader, writer) = std::io::pipe().map_err(JudgeError::Folder)?;
        command.stdin(reader);
        let process = self.start(command)?;
        channel::feed(writer).send(input).ok();
        Ok(process)
    }

    fn run_program(
        &self,
        input: Vec<u8>,
        limits: Limits,
        observed: Option<&mut Observed>,
    ) -> Result<Run, Stop> {
        let mut process = self.start_program(input, limits, observed.is_some())?;
        let bounds = self.bounds(limits, Duration::ZERO, IDLE);
        let event = process.wait(None, bounds, self.launcher.interrupt)?;
        let time = process.used(bounds);
        let succeeded = matches!(event, Event::Exited(status) if status.success());
        if let Some(observed) = observed {
            process.end();
            let printed = printed(&process, !succeeded);
            // One line is only its answer.
            observed.printed =
                if printed.lines().count() > 1 || !succeeded { printed } else { String::new() };
        }
        Ok(Run::new(self.program_reply(event, &process)?, time))
    }

    pub(crate) fn program_reply(&self, event: Event, process: &Process) -> Result<Reply, Stop> {
        match event {
            Event::Exited(status) if status.success() => {
                Ok(Reply::Answer(self.layout.answer_in(&process.output())))
            }
            event => self.reply(event, process),
        }
    }

    /// What an event means. What the machine lacks is an error, and no fault of the solution.
    pub(crate) fn reply(&self, event: Event, process: &Process) -> Result<Reply, Stop> {
        let translator = self.code.as_ref().filter(|code| code.is_original()).map(Code::translator);
        Ok(match event {
            Event::Frame(Frame::Printed(text)) => Reply::Answer(self.layout.answer_in(&text)),
            Event::Frame(frame) => frame.reply(translator.as_ref())?,
            Event::Exited(status) => {
                let errors = process.errors();
                let ending = match messages::lacking(&errors) {
                    Some(untried) => Ending::Untried(untried),
                    None => Ending::Crash(errors.clone()),
                };
                match Frame::Ended(ending).reply(translator.as_ref())? {
                    Reply::Crash(..) if self.code.is_none() => {
                        crash(&messages::last_lines(&errors), None, status)
                    }
                    Reply::Crash(message, line) => crash(&message, line, status),
                    other => other,
                }
            }
            Event::OutOfMemory => Reply::OutOfMemory,
            Event::OutOfTime | Event::Stalled if process.bytes_printed() > FLOOD => Reply::Flooded,
            Event::OutOfTime => Reply::TimedOut,
            Event::Stalled => Reply::Stalled,
        })
    }
}

/// How it ended is told, unless that is just what follows an error message.
fn crash(message: &str, line: Option<usize>, status: ExitStatus) -> Reply {
    let is_explained = !message.is_empty() && (line.is_some() || status.code() == Some(1));
    let ending = if is_explained { String::new() } else { format!("\n(it ended with {status})") };
    let is_chosen =
        status.code().is_some_and(|code| (1..=255).contains(&code)) && message.is_empty();
    let rule = if is_chosen {
        "\nA judge takes any status but 0 for a failure, whatever was printed."
    } else {
        ""
    };
    Reply::Crash(format!("{message}{ending}{rule}").trim_start_matches('\n').into(), line)
}

impl Driver {
    /// Lets it exit by itself if it can, which flushes what it has printed.
    fn finish(&mut self, lives: bool, interrupt: Interrupt) -> Result<(), JudgeError> {
        if lives {
            self.channel.close_requests();
            self.process.wait(None, Bounds::clock(Duration::from_secs(1)), interrupt)?;
        }
        self.process.end();
        Ok(())
    }
}

/// What the solution printed itself, without the report of a runtime that ended it.
fn printed(process: &Process, has_died: bool) -> String {
    let errors = process.errors();
    let own =
        if has_died { &errors[..messages::start_of_report(&errors).unwrap_or(0)] } else { &errors };
    messages::shortened(process.output().lines().chain(own.lines()), 100)
}

impl Subject for Runner<'_> {
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop> {
        self.run(dungeon, limits, None)
    }

    fn restart(&mut self) {
        self.driver = None;
    }

    fn work(&self) -> Duration {
        self.work
    }

    fn as_editable(&mut self) -> Option<&mut dyn Editable> {
        Some(self)
    }

    fn shares_a_process(&self) -> bool {
        self.code.as_ref().is_some_and(|code| !code.form.is_program())
    }
}

impl Solution for Runner<'_> {
    fn load(&mut self, limits: Limits) -> Result<Option<Reply>, Stop> {
        self.start_driver(limits, false)
    }

    fn use_layout(&mut self, layout: Layout) {
        self.layout = layout;
    }
}

impl Editable for Runner<'_> {
    fn form(&self) -> Option<&Form> {
        self.code.as_ref().map(|code| &code.form)
    }

    fn build_drafts(&mut self, drafts: &[String]) -> Result<Vec<bool>, Stop> {
        let Some(code) = &mut self.code else { return Ok(vec![false; drafts.len()]) };
        self.driver = None;
        Ok(code.build_drafts(drafts)?)
    }

    fn switch(&mut self, version: Version) -> Result<bool, Stop> {
        let Some(code) = &mut self.code else { return Ok(matches!(version, Version::Original)) };
        // The drafts of a part share a process, unless one of them has damaged the files.
        let is_same_part = code.part(version).is_some_and(|it| code.current_part() == Some(it));
        if !is_same_part || code.workspace().is_damaged() {
            self.driver = None;
        }
        Ok(code.switch(version)?)
    }

    fn try_draft(
        &mut self,
        attempt: &Attempt,
        limits: Limits,
    ) -> Result<(Run, Option<Tried>), Stop> {
        let numbers: Vec<_> = attempt.numbers().iter().map(i32::to_string).collect();
        let body = format!("1 {}\n{}\n", numbers.len(), numbers.join(" "));
        let draft = self.code.as_ref().and_then(Code::draft).unwrap_or(0);
        let request = channel::request("try", draft, attempt.turns, body.as_bytes());
        self.call(request, limits, None)
    }

    fn observe(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<(Reply, Observed), Stop> {
        let mut observed = Observed::default();
        self.driver = None;
        Ok((self.run(dungeon, limits, Some(&mut observed))?.reply, observed))
    }
}

//! Timed calls through a driver, and timed runs of a whole program.

use std::fmt::Write;
use std::time::{Duration, Instant};

use dungeon_diagnosis::{Answer, Ending, Frame, Limits, Reply, Solution, Stop};
use dungeon_game::Dungeon;

use super::variants::Change;
use crate::channel::request;
use crate::process::Event;
use crate::runner::{IDLE, Runner};

#[derive(Default)]
pub(super) struct Timed {
    /// One for each call, up to the first that gave no answer.
    pub(super) replies: Vec<Reply>,
    pub(super) time: Duration,
    pub(super) peak_bytes: Option<u64>,
}

/// Has a fresh driver keep these dungeons. If the solution does not load, the reply says why.
pub(super) fn keep(
    runner: &mut Runner,
    dungeons: &[Dungeon],
    limits: Limits,
) -> Result<Option<Reply>, Stop> {
    runner.driver = None;
    let unloaded = runner.load(limits)?;
    if let Some(driver) = &runner.driver {
        for dungeon in dungeons {
            driver.channel.send(request("keep", 0, 0, b""));
            driver.channel.send(runner.layout.input(dungeon));
        }
    }
    Ok(unloaded)
}

/// Makes the changes, and the calls among them, within `limits`. With `alone`, there is one call,
/// which has that long from when its grid is ready, and whose memory is measured.
pub(super) fn call(
    runner: &mut Runner,
    changes: &[Change],
    limits: Limits,
    alone: Option<Duration>,
) -> Result<Timed, Stop> {
    let mut driver = runner.driver.take().expect("dungeons are kept first");
    let mut body = format!("{} 5\n", changes.len());
    for Change { kept, row, col, room, expected, .. } in changes {
        let call = expected.map_or(0, |_| if alone.is_some() { 2 } else { 1 });
        writeln!(body, "{kept} {row} {col} {room} {call}").ok();
    }
    let mut bounds = runner.bounds(limits, driver.process.meter.read().time, IDLE);
    driver.process.forget_output();
    driver.channel.send(request("time", 0, 0, body.as_bytes()));

    let calls = changes.iter().filter(|change| change.expected.is_some()).count();
    let (mut timed, mut held, mut pause) = (Timed::default(), None, alone);
    loop {
        let frames = Some(&driver.channel.frames);
        match driver.process.wait(frames, bounds, runner.launcher.interrupt)? {
            Event::Frame(Frame::Ready) if let Some(time) = pause.take() => {
                let meter = &mut driver.process.meter;
                meter.reset_peak();
                held = Some(meter.peak()).filter(|&bytes| bytes > 0);
                bounds = runner.bounds(Limits { time, ..limits }, meter.read().time, IDLE);
                driver.channel.send(b"0\n".to_vec());
            }
            Event::Frame(Frame::Ended(Ending::Plain(reply))) if timed.replies.len() < calls => {
                timed.replies.push(reply);
            }
            Event::Frame(Frame::Time(time)) if timed.replies.len() == calls => {
                timed.time = time;
                timed.peak_bytes = held.map(|held| driver.process.meter.peak() - held);
                runner.driver = Some(driver);
                return Ok(timed);
            }
            // Undefined behaviour can send a driver anywhere, even round and round.
            Event::Frame(Frame::Ready | Frame::Ended(Ending::Plain(_)) | Frame::Time(_)) => {
                let message =
                    "Its process replied out of turn, as it may after a missing `return`.";
                return Ok(Timed { replies: vec![Reply::Crash(message.into(), None)], ..timed });
            }
            event => {
                timed.replies.truncate(calls - 1);
                timed.replies.push(runner.reply(event, &driver.process)?);
                return Ok(timed);
            }
        }
    }
}

/// Runs a whole program once, from its start to its end.
pub(super) fn run(runner: &Runner, dungeon: &Dungeon, limits: Limits) -> Result<Timed, Stop> {
    /// The memory of a program is looked at every few milliseconds, so a short one is not seen.
    const SEEN: Duration = Duration::from_millis(20);

    let mut process = runner.start_program(runner.layout.input(dungeon), limits, false)?;
    let bounds = runner.bounds(limits, Duration::ZERO, IDLE);
    let event = process.wait(None, bounds, runner.launcher.interrupt)?;
    let reply = runner.program_reply(event, &process)?;
    let time = process.ended().unwrap_or_else(Instant::now) - process.started;
    let peak_bytes = Some(process.meter.peak()).filter(|&bytes| bytes > 0 && time > SEEN);
    Ok(Timed { replies: vec![reply], time, peak_bytes })
}

pub(super) fn is_right(reply: &Reply, right: Option<dungeon_game::Health>) -> bool {
    Some(reply) == right.map(|right| Reply::Answer(Answer::Number(right))).as_ref()
}

//! Counting the rooms that a solution reads, in a watched run that is not timed.

use std::time::Duration;

use dungeon_diagnosis::{Editable, Ending, Frame, Limits, Reads, Solution, Stop, Version};
use dungeon_game::{Dungeon, Health};
use dungeon_source::Fix;

use super::calls::is_right;
use super::{MEMORY, Timer};
use crate::channel::request;
use crate::process::Event;
use crate::runner::{IDLE, Runner};

const LIMITS: Limits = Limits { time: Duration::from_secs(5), memory: MEMORY };

impl Timer<'_> {
    /// There is a count only if the solution can be watched, and then still gives the `right` answer.
    pub fn rooms_read(&mut self, dungeon: &Dungeon, right: Health) -> Option<u64> {
        let runner = self.runner.as_mut().ok().filter(|_| dungeon.area() <= Reads::MOST_ROOMS)?;
        let can_be_watched = *self.can_be_watched.get_or_insert_with(|| {
            let drafts = runner.form().and_then(|form| form.watched(&[&Fix::default()]));
            drafts.is_some_and(|it| runner.build_drafts(&it).is_ok_and(|built| built == [true]))
        });
        let count = can_be_watched.then(|| watch(runner, dungeon, right));
        runner.switch(Version::Original).ok()?;
        count?.ok()?
    }
}

fn watch(runner: &mut Runner, dungeon: &Dungeon, right: Health) -> Result<Option<u64>, Stop> {
    runner.switch(Version::Draft(0))?;
    runner.load(LIMITS)?;
    let Some(mut driver) = runner.driver.take() else { return Ok(None) };
    let bounds = runner.bounds(LIMITS, Duration::ZERO, IDLE);
    driver.channel.send(request("call", 0, Reads::MOST_EVENTS, &runner.layout.input(dungeon)));
    let mut reads = Reads::of(dungeon.clone());
    loop {
        let frames = Some(&driver.channel.frames);
        match driver.process.wait(frames, bounds, runner.launcher.interrupt)? {
            Event::Frame(Frame::Event(event)) => reads.add(event),
            Event::Frame(Frame::Ended(Ending::Plain(reply))) if is_right(&reply, Some(right)) => {
                return Ok(reads.count());
            }
            _ => return Ok(None),
        }
    }
}

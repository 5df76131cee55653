//! The diagnosis, on solutions that are closures and with a clock that only they move.

mod ideas;
mod messages;
mod score;
mod search;
mod trial;

use std::time::Duration;

use dungeon_diagnosis::{Answer, Attempt, Limits, Part, Reply, Run, Stop, Subject, Tried};
use dungeon_game::{Dungeon, Needs};

/// The closure is given the dungeon, and how many came before it in this process.
struct Fake<F> {
    solve: F,
    before: usize,
    now: Duration,
}

fn fake<F: FnMut(&Dungeon, usize) -> Reply>(solve: F) -> Fake<F> {
    Fake { solve, before: 0, now: Duration::ZERO }
}

impl<F: FnMut(&Dungeon, usize) -> Reply> Subject for Fake<F> {
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop> {
        let reply = (self.solve)(dungeon, self.before);
        let time = if reply == Reply::TimedOut { limits.time } else { Duration::from_micros(10) };
        (self.before, self.now) = (self.before + 1, self.now + time);
        Ok(Run::new(reply, time))
    }

    fn restart(&mut self) {
        self.before = 0;
    }

    fn work(&self) -> Duration {
        self.now
    }
}

/// Does what a driver does with a draft.
fn ask_each(
    subject: &mut dyn Subject,
    attempt: &Attempt,
    limits: Limits,
) -> Result<(Run, Option<Tried>), Stop> {
    let mut outcomes = Vec::new();
    for dungeon in attempt.dungeons {
        let reply = subject.ask(dungeon, limits)?.reply;
        outcomes.push(if let Reply::Answer(answer) = reply { Some(answer) } else { None });
    }
    Ok((
        Run::new(Reply::Stalled, Duration::ZERO),
        Some(Tried { outcomes, turns_left: attempt.turns }),
    ))
}

/// The right answer, or one too many.
fn answer(dungeon: &Dungeon, is_wrong: bool) -> Reply {
    Reply::Answer(Answer::Number(Needs::of(dungeon).health() + i64::from(is_wrong)))
}

fn words(parts: &[Part]) -> String {
    let text = |part: &Part| match part {
        Part::Prose(text) | Part::Verbatim(text) | Part::Headline(_, text) => text.clone(),
        Part::Tables(tables) => format!("{}\n{}", tables.sentence(), tables.picture()),
        Part::Hint { hint, .. } => (*hint).into(),
        other => format!("{other:?}"),
    };
    parts.iter().map(text).collect::<Vec<_>>().join("\n")
}

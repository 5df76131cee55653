//! The diagnosis, on solutions that are closures and with a clock that only they move.

mod ideas;
mod messages;
mod score;
mod search;
mod trial;

use std::time::Duration;

use dungeon_diagnosis::{Answer, Limits, Part, Reply, Run, Stop, Subject};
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

    fn now(&self) -> Duration {
        self.now
    }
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

//! Asking a solution about a few tiny dungeons. The work is bounded by their number, not by a clock.

use std::collections::HashMap;
use std::time::Duration;

use dungeon_game::{Dungeon, Health};
use dungeon_source::Language;

use crate::{Answer, Editable, Limits, Reply, Stop};

/// The processor time for a tiny dungeon. One that takes longer ends the questions.
const TIME: Duration = Duration::from_millis(500);

pub(crate) struct Asker<'a> {
    subject: &'a mut dyn Editable,
    limits: Limits,
    /// Whether each dungeon gets a new process.
    is_afresh: bool,
    pub(crate) left: usize,
    known: HashMap<Dungeon, Option<Health>>,
}

impl<'a> Asker<'a> {
    /// It may ask as many dungeons as take about half a second.
    pub(crate) fn new(subject: &'a mut dyn Editable, limits: Limits, is_afresh: bool) -> Self {
        let language = subject.form().map(dungeon_source::Form::language);
        let left = match language {
            _ if subject.shares_a_process() && !is_afresh => 200,
            Some(Language::Java | Language::JavaScript | Language::TypeScript) | None => 9,
            Some(_) => 18,
        };
        let limits = Limits { time: TIME.min(limits.time), ..limits };
        Self { subject, limits, is_afresh, left, known: HashMap::new() }
    }

    /// Its answer, if that is a number and may still be asked for.
    pub(crate) fn ask(&mut self, dungeon: &Dungeon) -> Result<Option<Health>, Stop> {
        if self.left == 0 || self.known.contains_key(dungeon) {
            return Ok(self.known.get(dungeon).copied().flatten());
        }
        if self.is_afresh {
            self.subject.restart();
        }
        let reply = self.subject.ask(dungeon, self.limits)?.reply;
        self.left = if reply.is_late() { 0 } else { self.left - 1 };
        let answer = if let Reply::Answer(Answer::Number(it)) = reply { Some(it) } else { None };
        self.known.insert(dungeon.clone(), answer);
        Ok(answer)
    }
}

/// Whether an easy dungeon changes its answer to the next, as a global best or memo makes it.
pub(crate) fn keeps_state(subject: &mut dyn Editable, limits: Limits) -> Result<bool, Stop> {
    if !subject.shares_a_process() {
        return Ok(false);
    }
    let (easy, hard) = (Dungeon::new(5, 5, vec![-1; 25])?, Dungeon::new(5, 5, vec![-9; 25])?);
    let mut asker = Asker::new(subject, limits, false);
    asker.ask(&easy)?;
    let after = asker.ask(&hard)?;
    Ok(after.is_some() && after != Asker::new(subject, limits, true).ask(&hard)?)
}

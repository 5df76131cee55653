//! A solution that the page runs for us. `assets/js/solution/worker.js`, in `web`, is the other side.

use std::time::Duration;

use dungeon_diagnosis::messages::Translator;
use dungeon_diagnosis::program::Layout;
use dungeon_diagnosis::{
    Editable, Frame, Limits, Observed, Reply, Run, Solution, Stop, Subject, Version, Write,
    turns_for,
};
use dungeon_game::Dungeon;
use dungeon_source::Form;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ask_the_page;

pub(crate) struct Runner {
    form: Form,
    drafts: Vec<String>,
    code: String,
    is_original: bool,
    is_loaded: bool,
    /// The page's clock at its latest reply, if there has been one. With no other clock, a check
    /// can be replayed from the replies.
    now: Option<Duration>,
    /// Each line that the original ran on the first dungeon observed, with its variables.
    pub(crate) lines: Option<Vec<(usize, String)>>,
}

/// A frame, and what else the worker saw. Times are in milliseconds.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Seen {
    kind: String,
    text: String,
    read_input: bool,
    time: f64,
    now: f64,
    printed: String,
    writes: Vec<String>,
    lines: Vec<(usize, String)>,
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default()
}

impl Runner {
    pub(crate) fn new(form: Form) -> Self {
        let code = form.text(None);
        let (drafts, now) = (Vec::new(), None);
        Self { form, drafts, code, is_original: true, is_loaded: false, now, lines: None }
    }

    fn send(&mut self, request: &Value) -> Result<(Frame, Seen), Stop> {
        let seen: Seen = ask_the_page(request)?;
        self.now = Some(duration(seen.now));
        Ok((Frame::parse(&seen.kind, &seen.text).ok_or("the worker's reply is unknown")?, seen))
    }

    fn call(
        &mut self,
        dungeon: &Dungeon,
        limits: Limits,
        observe: bool,
    ) -> Result<(Reply, Seen), Stop> {
        if let Some(reply) = self.load(limits)? {
            return Ok((reply, Seen::default()));
        }
        let (frame, seen) = self.send(&json!({
            "do": "call",
            "rooms": dungeon.to_string(),
            "observe": observe,
            "time": limits.time.as_millis(),
            "memory": limits.memory,
            "turns": turns_for(dungeon.area()),
        }))?;
        let reply = self.reply(frame)?;
        // As on the command line, only a solution that ended by itself goes on with its state.
        self.is_loaded = matches!(reply, Reply::Answer(_) | Reply::Crash(..)) && !observe;
        Ok((if seen.read_input { reply.after_reading_input(&self.form) } else { reply }, seen))
    }

    fn reply(&self, frame: Frame) -> Result<Reply, Stop> {
        let own_name = &self.form.file_name().to_lowercase();
        let translator = Translator { form: &self.form, folders: Vec::new(), own_name };
        Ok(frame.reply(self.is_original.then_some(&translator))?)
    }
}

impl Solution for Runner {
    fn load(&mut self, limits: Limits) -> Result<Option<Reply>, Stop> {
        if self.is_loaded {
            return Ok(None);
        }
        let language = self.form.language();
        let draft = format!("draft#.{}", language.extensions()[0]);
        let (frame, _) = self.send(&json!({
            "do": "load",
            "code": self.code,
            "file": if self.is_original { self.form.file_name() } else { draft },
            "options": self.form.arguments(),
            "modules": if self.now.is_none() { language.modules() } else { &[] },
            "time": if self.is_original { 3000 } else { 500 },
            "memory": limits.memory,
            "turns": turns_for(1000),
        }))?;
        self.is_loaded = frame == Frame::Ready;
        (!self.is_loaded).then(|| self.reply(frame)).transpose()
    }

    /// The page runs no whole programs.
    fn use_layout(&mut self, _: Layout) {}
}

impl Subject for Runner {
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop> {
        let (reply, seen) = self.call(dungeon, limits, false)?;
        Ok(Run::new(reply, duration(seen.time)))
    }

    fn restart(&mut self) {
        self.is_loaded = false;
    }

    fn now(&self) -> Duration {
        self.now.unwrap_or_default()
    }
}

impl Editable for Runner {
    fn form(&self) -> Option<&Form> {
        Some(&self.form)
    }

    fn build_drafts(&mut self, drafts: &[String], _: Duration) -> Result<Vec<bool>, Stop> {
        self.drafts = drafts.to_vec();
        Ok(vec![true; drafts.len()])
    }

    fn switch(&mut self, version: Version, _: Duration) -> Result<bool, Stop> {
        self.code = match version {
            Version::Original => self.form.text(None),
            Version::Draft(index) => self.drafts[index].clone(),
            Version::Edited(edit) => self.form.text(Some(edit)),
        };
        (self.is_original, self.is_loaded) = (matches!(version, Version::Original), false);
        Ok(true)
    }

    fn observe(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Observed, Stop> {
        self.is_loaded = false;
        let (_, seen) = self.call(dungeon, limits, true)?;
        self.lines.get_or_insert(seen.lines);
        let writes = seen.writes.iter().filter_map(|text| Write::parse(text)).collect();
        Ok(Observed { printed: seen.printed, writes })
    }
}

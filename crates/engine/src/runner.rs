//! A solution that the page runs for us. `assets/js/solution/worker.js`, in `web`, is the other side.

use std::time::Duration;

use dungeon_diagnosis::{
    Answer, Editable, Limits, Observed, Reply, Run, Stop, Subject, Version, Write,
};
use dungeon_game::Dungeon;
use dungeon_source::Form;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ask_the_page;

pub(crate) struct Runner {
    form: Form,
    drafts: Vec<String>,
    /// The version that is run.
    code: String,
    is_original: bool,
    is_loaded: bool,
    /// The page's clock at its latest reply. With no other, a check can be replayed from the replies.
    now: Duration,
    /// Each line that the original ran on the first dungeon observed, with its variables.
    pub(crate) lines: Option<Vec<(usize, String)>>,
}

/// Times are in milliseconds.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Frame {
    kind: String,
    text: String,
    line: Option<usize>,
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
        let (drafts, now) = (Vec::new(), Duration::ZERO);
        Self { form, drafts, code, is_original: true, is_loaded: false, now, lines: None }
    }

    /// Loads the code afresh, unless it is loaded. If that fails, the reply says why.
    pub(crate) fn load(&mut self) -> Result<Option<Reply>, Stop> {
        if self.is_loaded {
            return Ok(None);
        }
        let frame = self.send(&json!({
            "do": "load",
            "code": self.code,
            "is_original": self.is_original,
            "options": self.form.arguments(),
            "modules": if self.now.is_zero() { self.form.language().modules() } else { &[] },
            "time": if self.is_original { 3000 } else { 500 },
            "memory": 256 << 20,
        }))?;
        self.is_loaded = frame.kind == "ready";
        (!self.is_loaded).then(|| self.reply(&frame)).transpose()
    }

    fn send(&mut self, request: &Value) -> Result<Frame, Stop> {
        let frame: Frame = ask_the_page(request)?;
        self.now = duration(frame.now);
        Ok(frame)
    }

    fn call(
        &mut self,
        dungeon: &Dungeon,
        limits: Limits,
        observe: bool,
    ) -> Result<(Reply, Frame), Stop> {
        if let Some(reply) = self.load()? {
            return Ok((reply, Frame::default()));
        }
        let frame = self.send(&json!({
            "do": "call",
            "rooms": dungeon.to_string(),
            "observe": observe,
            "time": limits.time.as_millis(),
            "memory": limits.memory,
        }))?;
        // As on the command line, only a solution that ended by itself goes on with its state.
        self.is_loaded = ["number", "other", "crash"].contains(&frame.kind.as_str()) && !observe;
        Ok((self.reply(&frame)?, frame))
    }

    fn reply(&self, Frame { kind, text, line, .. }: &Frame) -> Result<Reply, Stop> {
        let line = line.filter(|&line| self.form.line(line).is_some());
        Ok(match kind.as_str() {
            "number" => Reply::Answer(Answer::parse(text)),
            "other" => Reply::Answer(Answer::Other(text.clone())),
            "late" => Reply::TimedOut,
            "flood" => Reply::Flooded,
            "memory" => Reply::OutOfMemory,
            "input" => Reply::ReadInput(self.form.line_that_reads().or(line)),
            "missing" if self.is_original => {
                return Err(format!(
                    "It needs the library `{text}`, which the page does not have."
                )
                .into());
            }
            "unfit" if self.is_original => return Err(text.as_str().into()),
            _ => Reply::Crash(text.clone(), line),
        })
    }
}

impl Subject for Runner {
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop> {
        let (reply, frame) = self.call(dungeon, limits, false)?;
        Ok(Run::new(reply, duration(frame.time)))
    }

    fn restart(&mut self) {
        self.is_loaded = false;
    }

    fn now(&self) -> Duration {
        self.now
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
        let (_, frame) = self.call(dungeon, limits, true)?;
        self.lines.get_or_insert(frame.lines);
        let writes = frame.writes.iter().filter_map(|text| Write::parse(text)).collect();
        Ok(Observed { printed: frame.printed, writes })
    }
}

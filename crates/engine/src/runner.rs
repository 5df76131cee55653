//! A solution that the page runs for us. `assets/js/solution/worker.js`, in `web`, is the other side.

use std::time::Duration;

use dungeon_diagnosis::messages::Translator;
use dungeon_diagnosis::program::Layout;
use dungeon_diagnosis::{
    Answer, Attempt, Editable, Event, Frame, Limits, Loaded, MOST_EVENTS, Observed, Reads, Reply,
    Run, Solution, Stop, Subject, Tried, Unloaded, Version, Write, turns_for,
};
use dungeon_game::{Dungeon, Health};
use dungeon_source::{Fix, Form};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::ask_the_page;

/// What each run of a whole program counts as, in its work. It stands for the start of a process.
const START: Duration = Duration::from_millis(5);

pub(crate) struct Runner {
    form: Form,
    layout: Layout,
    drafts: Vec<String>,
    code: String,
    is_original: bool,
    is_loaded: bool,
    /// It comes from the replies alone, so a check can be replayed from them.
    work: Duration,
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
    printed: String,
    writes: Vec<String>,
    events: Vec<String>,
    lines: Vec<(usize, String)>,
}

impl Runner {
    /// A whole program is only compiled, since to load it is to run it.
    pub(crate) fn build(form: Form, limits: Limits) -> Result<Loaded<Self>, Stop> {
        let runner = Self {
            code: form.text(&Fix::default()),
            form,
            layout: Layout::default(),
            drafts: Vec::new(),
            is_original: true,
            is_loaded: false,
            work: Duration::ZERO,
            lines: None,
        };
        if runner.form.is_program() {
            let (frame, _) = Self::send(&runner.loading("compile", limits))?;
            if let Reply::Crash(message, line) = runner.reply(frame)? {
                return Ok(Err(Unloaded { message, line }));
            }
        }
        Ok(Ok(runner))
    }

    /// How it was given its dungeons, if it is a whole program.
    pub(crate) fn layout_note(&self) -> Option<String> {
        self.form.is_program().then(|| self.layout.note())
    }

    /// There is a count only if it can be watched, and then still gives the `right` answer.
    pub(crate) fn rooms_read(
        &mut self,
        dungeon: &Dungeon,
        right: Health,
        limits: Limits,
    ) -> Result<Option<u64>, Stop> {
        let drafts = self.form.watched(&[&Fix::default()]);
        let Some(drafts) = drafts.filter(|_| dungeon.area() <= Reads::MOST_ROOMS) else {
            return Ok(None);
        };
        self.build_drafts(&drafts)?;
        self.switch(Version::Draft(0))?;
        let (run, seen) = self.call(self.asking(dungeon, Reads::MOST_EVENTS, limits), limits)?;
        self.switch(Version::Original)?;
        let mut reads = Reads::of(dungeon.clone());
        seen.events.iter().filter_map(|text| Event::parse(text)).for_each(|it| reads.add(it));
        let is_right = matches!(run.reply, Reply::Answer(Answer::Number(it)) if it == right);
        Ok(reads.count().filter(|_| is_right))
    }

    /// The request that loads the code as a `function`, runs it as a `program`, or is to `compile` it.
    fn loading(&self, mode: &str, limits: Limits) -> Value {
        let language = self.form.language();
        let draft = format!("draft#.{}", language.extensions()[0]);
        json!({
            "do": "load",
            "mode": mode,
            "code": self.code,
            "file": if self.drafts.contains(&self.code) { draft } else { self.form.file_name() },
            "options": self.form.arguments(),
            "modules": if self.work.is_zero() { language.modules() } else { &[] },
            "time": if self.is_original { 3000 } else { 500 },
            "memory": limits.memory,
            "turns": turns_for(1000),
        })
    }

    /// The request that gives it a dungeon.
    fn asking(&self, dungeon: &Dungeon, turns: u64, limits: Limits) -> Value {
        let mut request = json!({"do": "call", "rooms": dungeon.to_string()});
        if self.form.is_program() {
            request = self.loading("program", limits);
            request["input"] = json!(String::from_utf8_lossy(&self.layout.input(dungeon)));
        }
        (request["area"], request["turns"]) = (json!(dungeon.area()), json!(turns));
        request
    }

    fn send(request: &Value) -> Result<(Frame, Seen), Stop> {
        let seen: Seen = ask_the_page(request)?;
        Ok((Frame::parse(&seen.kind, &seen.text).ok_or("the worker's reply is unknown")?, seen))
    }

    /// Loads the code if need be, and sends a request.
    fn call(&mut self, mut request: Value, limits: Limits) -> Result<(Run, Seen), Stop> {
        if let Some(reply) = self.load(limits)? {
            return Ok((Run::new(reply, Duration::ZERO), Seen::default()));
        }
        (request["time"], request["memory"]) =
            (json!(limits.time.as_millis()), json!(limits.memory));
        let (frame, seen) = Self::send(&request)?;
        let mut reply = self.reply(frame)?;
        // As on the command line, only a solution that ended by itself goes on with its state.
        self.is_loaded = matches!(reply, Reply::Answer(_) | Reply::Crash(..));
        if seen.read_input {
            reply = reply.after_reading_input(&self.form);
        }
        let run =
            Run::new(reply, Duration::try_from_secs_f64(seen.time / 1000.0).unwrap_or_default());
        Ok((run, seen))
    }

    fn reply(&self, frame: Frame) -> Result<Reply, Stop> {
        if let Frame::Printed(text) = &frame {
            return Ok(Reply::Answer(self.layout.answer_in(text)));
        }
        let own_name = &self.form.file_name().to_lowercase();
        let translator = Translator { form: &self.form, folders: Vec::new(), own_name };
        Ok(frame.reply(self.is_original.then_some(&translator))?)
    }
}

impl Solution for Runner {
    fn load(&mut self, limits: Limits) -> Result<Option<Reply>, Stop> {
        if self.is_loaded || self.form.is_program() {
            return Ok(None);
        }
        let (frame, _) = Self::send(&self.loading("function", limits))?;
        self.is_loaded = frame == Frame::Ready;
        (!self.is_loaded).then(|| self.reply(frame)).transpose()
    }

    fn use_layout(&mut self, layout: Layout) {
        self.layout = layout;
    }
}

impl Subject for Runner {
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop> {
        let request = self.asking(dungeon, turns_for(dungeon.area()), limits);
        let (run, _) = self.call(request, limits)?;
        self.work += run.work(dungeon.area(), limits);
        if self.form.is_program() {
            self.work += START;
        }
        Ok(run)
    }

    fn restart(&mut self) {
        self.is_loaded = false;
    }

    fn work(&self) -> Duration {
        self.work
    }

    fn shares_a_process(&self) -> bool {
        !self.form.is_program()
    }

    fn as_editable(&mut self) -> Option<&mut dyn Editable> {
        Some(self)
    }
}

impl Editable for Runner {
    fn form(&self) -> Option<&Form> {
        Some(&self.form)
    }

    fn build_drafts(&mut self, drafts: &[String]) -> Result<Vec<bool>, Stop> {
        self.drafts = drafts.to_vec();
        Ok(vec![true; drafts.len()])
    }

    fn switch(&mut self, version: Version) -> Result<bool, Stop> {
        self.code = match version {
            Version::Original => self.form.text(&Fix::default()),
            Version::Draft(index) => self.drafts[index].clone(),
            Version::Edited(fix) => self.form.text(fix),
        };
        (self.is_original, self.is_loaded) = (matches!(version, Version::Original), false);
        Ok(true)
    }

    fn try_draft(
        &mut self,
        attempt: &Attempt,
        limits: Limits,
    ) -> Result<(Run, Option<Tried>), Stop> {
        let request = json!({"do": "try", "numbers": attempt.numbers(), "turns": attempt.turns});
        let (run, seen) = self.call(request, limits)?;
        Ok((run, (seen.kind == "tried").then(|| Tried::parse(&seen.text))))
    }

    fn observe(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<(Reply, Observed), Stop> {
        self.is_loaded = false;
        let mut request = self.asking(dungeon, MOST_EVENTS, limits);
        request["observe"] = json!(true);
        let (run, seen) = self.call(request, limits)?;
        self.is_loaded = false;
        if self.is_original {
            self.lines.get_or_insert(seen.lines);
        }
        let writes = seen.writes.iter().filter_map(|text| Write::parse(text)).collect();
        let events = seen.events.iter().filter_map(|text| Event::parse(text)).collect();
        let is_only_its_answer = seen.kind == "printed" && seen.printed.lines().count() == 1;
        let printed = if is_only_its_answer { String::new() } else { seen.printed };
        Ok((run.reply, Observed { printed, writes, events }))
    }
}

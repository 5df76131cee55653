//! Running many versions of a solution, within a budget of work. No clock has a part in that, so a
//! busy machine gets as far as an idle one.

use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_source::{Fix, Form, Language, Pick};

use crate::ladder::Outcome;
use crate::{Attempt, Editable, Limits, Reply, Stop, Trial, Version};

/// What things take on an idle machine, roughly, and how much of that a search may use.
struct Prices {
    budget: Duration,
    /// A compilation, and each draft in it.
    build: Duration,
    draft: Duration,
    /// Each 100 bytes of a version's code.
    code: Duration,
    /// Each 100 calls or turns of a loop.
    turns: Duration,
    /// The most drafts in a compilation. The first may have three times as many.
    later_drafts: usize,
}

impl Prices {
    fn of(form: &Form) -> Self {
        let (ms, us) = (Duration::from_millis, Duration::from_micros);
        let script = Self {
            budget: ms(2000),
            build: ms(0),
            draft: us(100),
            code: us(40),
            turns: us(25),
            later_drafts: usize::MAX,
        };
        match form.language() {
            Language::Python => script,
            Language::JavaScript | Language::TypeScript => Self { turns: us(15), ..script },
            Language::Cpp | Language::Java if !form.is_program() => Self {
                budget: ms(7500),
                build: ms(1400),
                draft: ms(10),
                code: us(25),
                turns: us(5),
                later_drafts: 14,
            },
            _ => Self { budget: ms(18_000), build: ms(600), draft: ms(40), ..script },
        }
    }
}

/// How a version is run.
pub(crate) enum Built {
    Draft(Pick),
    /// This language or form has no drafts.
    Alone,
    Not,
}

pub(crate) struct Bench<'a> {
    trial: &'a Trial<'a>,
    subject: &'a mut dyn Editable,
    form: &'a Form,
    prices: Prices,
    /// The subject's work at the start, and our own since then.
    start: Duration,
    spent: Duration,
    /// The processor time of the drafts. It binds only if they do much that is not counted.
    time: Duration,
    has_drafts: bool,
    most_drafts: usize,
    /// The turns that the solution takes on any dungeon, as when it fills a table of a fixed size.
    overhead: u64,
    /// The turns that it may take for each room. A search over the health needs many passes.
    pace: u64,
    progress: &'a mut dyn FnMut(f64),
}

impl<'a> Bench<'a> {
    pub(crate) fn new(
        trial: &'a Trial,
        subject: &'a mut dyn Editable,
        form: &'a Form,
        progress: &'a mut dyn FnMut(f64),
    ) -> Self {
        let (prices, start, spent) = (Prices::of(form), subject.work(), Duration::ZERO);
        let pace = if form.signs().halves || form.original.contains("while") { 100 } else { 20 };
        Self {
            trial,
            subject,
            form,
            start,
            spent,
            time: Duration::ZERO,
            has_drafts: true,
            most_drafts: prices.later_drafts.saturating_mul(3),
            overhead: 0,
            pace,
            progress,
            prices,
        }
    }

    fn used(&self) -> f64 {
        let work = self.spent + self.subject.work().saturating_sub(self.start);
        work.max(self.time / 3).div_duration_f64(self.prices.budget)
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.used() >= 1.0
    }

    pub(crate) fn can_build(&self) -> bool {
        self.used() + self.prices.build.div_duration_f64(self.prices.budget) < 1.0
    }

    /// How many versions to build at once. Rust is slow to build, and the likeliest come first.
    pub(crate) fn batch(&self) -> usize {
        if self.form.language() == Language::Rust { 120 } else { usize::MAX }
    }

    /// Builds these versions of the code, in place of any earlier ones.
    pub(crate) fn build(&mut self, versions: &[String]) -> Result<Vec<Built>, Stop> {
        if self.has_drafts {
            // The author's own code comes first. If that cannot be a draft, nothing can.
            let own = self.form.code(&Fix::default());
            let (mut drafts, picks) = self.form.drafts(&[&[own], versions].concat());
            drafts.truncate(self.most_drafts);
            self.most_drafts = self.prices.later_drafts;
            let built = self.subject.build_drafts(&drafts)?;
            self.has_drafts = built[0];
            if self.has_drafts {
                let bytes = versions.iter().map(String::len).sum::<usize>();
                self.spent += self.prices.build + times(self.prices.draft, drafts.len());
                // However long the file is, some work must be left for running what was built.
                self.spent += times(self.prices.code, bytes / 100).min(self.prices.budget / 3);
                let place = |pick: Pick| {
                    if built.get(pick.draft) == Some(&true) {
                        Built::Draft(pick)
                    } else {
                        Built::Not
                    }
                };
                return Ok(picks.into_iter().skip(1).map(place).collect());
            }
        }
        Ok(versions.iter().map(|_| Built::Alone).collect())
    }

    /// Makes a version the one that is run, unless it does not compile.
    pub(crate) fn choose(&mut self, fix: &Fix, built: &Built) -> Result<bool, Stop> {
        let used = self.used();
        (self.progress)(used.min(1.0));
        match built {
            Built::Draft(pick) => self.subject.switch(Version::Draft(pick.draft)),
            Built::Alone => {
                self.spent += self.prices.build;
                self.subject.switch(Version::Edited(fix))
            }
            Built::Not => Ok(false),
        }
    }

    /// Learns the overhead from the author's own code, which must be the chosen version.
    pub(crate) fn calibrate(&mut self, built: &Built, dungeon: &Dungeon) -> Result<(), Stop> {
        self.overhead = 200_000;
        let (outcomes, turns) = self.attempt(built, std::slice::from_ref(dungeon))?;
        self.overhead = if outcomes[0].is_some() { turns } else { 0 };
        Ok(())
    }

    /// What the chosen version makes of each of these dungeons in turn.
    pub(crate) fn run(
        &mut self,
        built: &Built,
        dungeons: &[Dungeon],
    ) -> Result<Vec<Outcome>, Stop> {
        Ok(self.attempt(built, dungeons)?.0)
    }

    fn attempt(
        &mut self,
        built: &Built,
        dungeons: &[Dungeon],
    ) -> Result<(Vec<Outcome>, u64), Stop> {
        let (mut outcomes, mut used) = (Vec::new(), 0);
        match built {
            Built::Draft(pick) if self.form.has_full_driver() => {
                let steps = dungeons.iter().map(|it| self.trial.problem.steps(it));
                let turns = steps.map(|steps| self.overhead + self.pace * (steps + 3)).sum();
                let time = Duration::from_millis(300) + times(self.prices.turns, turns / 20);
                let attempt = Attempt { texts: &pick.texts, dungeons, turns };
                let (run, tried) =
                    self.subject.try_draft(&attempt, Limits { time, ..self.trial.limits })?;
                self.time += run.time;
                match tried {
                    Some(tried) => {
                        (outcomes, used) = (tried.outcomes, turns.saturating_sub(tried.turns_left));
                    }
                    None => self.spent += run.work(0, self.trial.limits).min(time),
                }
                let rooms: u64 = dungeons.iter().map(|it| it.area() + 4).sum();
                self.spent += times(self.prices.turns, (used + rooms / 2).div_ceil(100));
            }
            _ => {
                for dungeon in dungeons {
                    match self
                        .subject
                        .ask(dungeon, self.trial.share_for(dungeon, self.subject))?
                        .reply
                    {
                        Reply::Answer(answer) => outcomes.push(Some(answer)),
                        // Any of these may cost a new process, so the rest is not tried.
                        _ => break,
                    }
                }
            }
        }
        outcomes.resize(dungeons.len(), None);
        Ok((outcomes, used))
    }

    /// Builds a version as the original was, and gives the place of the first dungeon that it fails,
    /// with its reply. This is the only test that proves a fix.
    pub(crate) fn prove(
        &mut self,
        fix: &Fix,
        suite: &[Dungeon],
    ) -> Result<Option<(usize, Reply)>, Stop> {
        self.spent += self.prices.build;
        if !self.subject.switch(Version::Edited(fix))? {
            return Ok(Some((0, Reply::Crash(String::new(), None))));
        }
        self.subject.restart();
        for (place, dungeon) in suite.iter().enumerate() {
            let reply = self.subject.ask(dungeon, self.trial.limits_for(dungeon))?.reply;
            if !self.trial.is_right(dungeon, &reply) {
                return Ok(Some((place, reply)));
            }
        }
        Ok(None)
    }
}

fn times(price: Duration, count: impl TryInto<u32>) -> Duration {
    price.saturating_mul(count.try_into().unwrap_or(u32::MAX))
}

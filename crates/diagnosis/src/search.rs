//! Finding the line by repairing it: try small edits until one passes the whole suite.
//!
//! Nearly every edit is wrong, so each meets the cheapest test first. A quickly built draft gets a
//! few dungeons, and then all the small ones. Only what survives is built properly and gets them all.

use std::time::Duration;

use dungeon_game::Dungeon;
use dungeon_source::{Edit, Form};

use crate::{Editable, Limits, Stop, Trial, Verdict, Version};

/// The first batch of drafts is small, since the likeliest edits are in it. Each costs a compilation.
const BATCHES: [usize; 2] = [120, 240];
const MOST_PAIRS: usize = 1500;
const SMALL: u64 = 600;

pub(crate) struct Search<'a> {
    trial: &'a Trial<'a>,
    subject: &'a mut dyn Editable,
    form: &'a Form,
    suite: Vec<Dungeon>,
    /// The dungeons that every edit gets first. One that stops an edit later is added.
    screen: Vec<Dungeon>,
    has_drafts: bool,
    start: Duration,
    budget: Duration,
    progress: &'a mut dyn FnMut(f64),
    pub(crate) tried: usize,
}

/// How far an edit got.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reached {
    Nothing,
    /// It passed this many dungeons of the screen.
    Screen(usize),
    End,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        trial: &'a Trial,
        subject: &'a mut dyn Editable,
        form: &'a Form,
        failed: &Dungeon,
        progress: &'a mut dyn FnMut(f64),
    ) -> Self {
        let mut suite = trial.suite(subject);
        suite.sort_by_key(Dungeon::area);
        let shapes = [(2, 3), (3, 2), (1, 1), (3, 4), (1, 3), (4, 4)];
        let of_shape = |shape| suite.iter().find(|it| (it.rows(), it.cols()) == shape).cloned();
        let mut screen: Vec<_> = shapes.into_iter().filter_map(of_shape).collect();
        screen.insert(if failed.area() <= 20 { 0 } else { screen.len() }, failed.clone());
        // A little is kept back, so that what is running at the end cannot overstep the promise.
        let budget = Duration::from_millis(if form.language().is_script() { 4700 } else { 19_000 });
        let start = subject.now();
        Self {
            trial,
            subject,
            form,
            suite,
            screen,
            has_drafts: true,
            start,
            budget,
            progress,
            tried: 0,
        }
    }

    fn left(&self) -> Duration {
        (self.start + self.budget).saturating_sub(self.subject.now())
    }

    pub(crate) fn is_out_of_time(&self) -> bool {
        self.left().is_zero()
    }

    /// Whether the edit makes the answer right on this dungeon.
    pub(crate) fn fixes(&mut self, edit: &Edit, dungeon: &Dungeon) -> Result<bool, Stop> {
        let is_draft =
            self.subject.build_drafts(&[self.form.draft(Some(edit), 0)], self.left())?[0];
        let version = if is_draft { Version::Draft(0) } else { Version::Edited(edit) };
        Ok(self.subject.switch(version, self.left())?
            && self.passes(dungeon, self.trial.limits_for(dungeon))?)
    }

    /// The smallest edit found that passes the whole suite. A `wide` one, which changes many places,
    /// is the last of the first batch.
    pub(crate) fn repair(
        &mut self,
        verdict: &Verdict,
        wide: Option<Edit>,
    ) -> Result<Option<Edit>, Stop> {
        let mut singles = self.form.edits();
        if !matches!(verdict, Verdict::WrongAnswer { .. } | Verdict::Crash { .. }) {
            singles.sort_by_key(|edit| !edit.is_structural());
        }
        singles.splice(singles.len().min(BATCHES[0] - 1)..singles.len().min(BATCHES[0] - 1), wide);
        let reached = self.try_all(&singles)?;
        if reached.last() == Some(&Reached::End) {
            return Ok(Some(singles.swap_remove(reached.len() - 1)));
        }
        let mut pairs = pairs(self.form, &singles, &reached);
        let reached = self.try_all(&pairs)?;
        Ok((reached.last() == Some(&Reached::End)).then(|| pairs.swap_remove(reached.len() - 1)))
    }

    /// Tries edits in their order, up to the first that passes or the end of the time.
    fn try_all(&mut self, edits: &[Edit]) -> Result<Vec<Reached>, Stop> {
        let mut reached = Vec::new();
        while reached.len() < edits.len() && !self.is_out_of_time() {
            let rest = &edits[reached.len()..];
            let batch = &rest[..rest.len().min(BATCHES[usize::from(self.tried > 0)])];
            let built = self.build(batch)?;
            for (index, edit) in batch.iter().enumerate() {
                if self.is_out_of_time() {
                    break;
                }
                let fraction = 1.0 - self.left().div_duration_f64(self.budget);
                (self.progress)(fraction);
                self.tried += 1;
                reached.push(match built.get(index) {
                    Some(false) => Reached::Nothing,
                    Some(true) => self.try_one(edit, Version::Draft(index + 1))?,
                    None => self.try_one(edit, Version::Edited(edit))?,
                });
                if reached.last() == Some(&Reached::End) {
                    return Ok(reached);
                }
            }
        }
        Ok(reached)
    }

    /// Which edits have a draft, or nothing if even the unedited code cannot be built as one.
    fn build(&mut self, batch: &[Edit]) -> Result<Vec<bool>, Stop> {
        if !self.has_drafts {
            return Ok(Vec::new());
        }
        let edits = [None].into_iter().chain(batch.iter().map(Some));
        let drafts: Vec<_> =
            edits.enumerate().map(|(number, edit)| self.form.draft(edit, number)).collect();
        let built = self.subject.build_drafts(&drafts, self.left())?;
        self.has_drafts = built[0];
        Ok(if built[0] { built[1..].to_vec() } else { Vec::new() })
    }

    fn try_one(&mut self, edit: &Edit, first: Version) -> Result<Reached, Stop> {
        if !self.subject.switch(first, self.left())? {
            return Ok(Reached::Nothing);
        }
        for index in 0..self.screen.len() {
            let dungeon = self.screen[index].clone();
            if !self.passes(&dungeon, self.trial.share_for(&dungeon, self.subject))? {
                return Ok(Reached::Screen(index));
            }
        }
        let screened = Reached::Screen(self.screen.len());
        if matches!(first, Version::Draft(_))
            && !(self.passes_suite(SMALL)?
                && self.subject.switch(Version::Edited(edit), self.left())?)
        {
            return Ok(screened);
        }
        self.subject.restart();
        Ok(if self.passes_suite(u64::MAX)? { Reached::End } else { screened })
    }

    fn passes_suite(&mut self, most_rooms: u64) -> Result<bool, Stop> {
        for index in 0..self.suite.partition_point(|it| it.area() <= most_rooms) {
            let dungeon = self.suite[index].clone();
            if !self.passes(&dungeon, self.trial.limits_for(&dungeon))? {
                self.screen.push(dungeon);
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn passes(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<bool, Stop> {
        let limits = Limits { time: limits.time.min(self.left()), ..limits };
        Ok(!limits.time.is_zero()
            && self.trial.is_right(dungeon, &self.subject.ask(dungeon, limits)?.reply))
    }
}

/// Two edits on one line. The list is in order of size, and edits that got further come sooner.
fn pairs(form: &Form, singles: &[Edit], reached: &[Reached]) -> Vec<Edit> {
    let least = reached.iter().filter(|it| **it > Reached::Nothing).min();
    let mut usable: Vec<_> = (singles.iter().zip(reached).enumerate())
        .filter(|(_, (_, reached))| **reached > Reached::Nothing)
        .map(|(rank, (edit, reached))| {
            (edit.place(form).0, if Some(reached) > least { rank / 4 } else { rank }, edit)
        })
        .collect();
    usable.sort_by_key(|&(line, ..)| line);
    let mut pairs = Vec::new();
    for line in usable.chunk_by(|a, b| a.0 == b.0) {
        for (index, &(_, rank, first)) in line.iter().enumerate().take(200) {
            pairs.extend(
                line[..index].iter().map(|&(_, other, second)| (rank + other, second, first)),
            );
        }
    }
    pairs.sort_by_key(|&(rank, ..)| rank);
    pairs.into_iter().filter_map(|(_, first, second)| first.and(second)).take(MOST_PAIRS).collect()
}

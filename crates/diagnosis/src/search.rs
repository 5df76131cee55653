//! Finding the slips by mending them, one after another.
//!
//! Each small edit is scored on a ladder of tiny dungeons. The best few that answer differently are
//! kept, their code is read again, and the search goes on from there. A version that is right on the
//! whole ladder gets the small dungeons of the suite, and then, properly built, all of them.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use dungeon_game::Dungeon;
use dungeon_source::{Fix, Form};

use crate::bench::{Bench, Built};
use crate::ladder::{Ladder, Outcome};
use crate::{Answer, Stop, Trial};

/// How many versions each round tries, in a script. There is a round for each slip.
pub(crate) const ROUNDS: [usize; 4] = [1500, 1100, 900, 500];
/// How many of a round's versions the next one starts from.
const WIDTH: usize = 5;
/// The credit that a version must gain to make up for each point of its cost.
const DOUBT: u32 = 12;
/// A draft gets the suite's dungeons up to this many rooms.
const SMALL: u64 = 600;

/// A version of the solution, and how far it got.
#[derive(Clone)]
pub(crate) struct Node {
    pub(crate) fix: Fix,
    /// On the ladder, or on its first dungeons if it lost ground there.
    pub(crate) outcomes: Vec<Outcome>,
    credit: u32,
    /// After a perfect ladder: the place in the suite of a dungeon that it fails, or else its length.
    cleared: usize,
    /// Whether it gave no answer on that dungeon.
    is_stopped: bool,
}

impl Node {
    pub(crate) fn ground(&self) -> (u32, usize) {
        (self.credit, self.cleared)
    }

    /// An unlikely edit often gains by luck, so it must gain more.
    fn promise(&self) -> (usize, u32) {
        (self.cleared, self.credit.saturating_sub(DOUBT * self.fix.cost()))
    }
}

pub(crate) struct Search<'a> {
    trial: &'a Trial<'a>,
    pub(crate) bench: Bench<'a>,
    form: &'a Form,
    pub(crate) ladder: Ladder,
    suite: Vec<Dungeon>,
    /// The place in the suite of the dungeon that the solution failed.
    failed: usize,
    /// The places in the suite of the dungeons that have stopped a version, in order.
    hurdles: Vec<usize>,
    /// Every version that was tried, by its code.
    known: HashMap<String, Option<Node>>,
    /// Those that gained ground, in the order in which they were found.
    pub(crate) gains: Vec<Node>,
    /// Whether edits that save time or clear state come first.
    pub(crate) prefers_structure: bool,
}

impl<'a> Search<'a> {
    pub(crate) fn new(
        trial: &'a Trial,
        bench: Bench<'a>,
        form: &'a Form,
        mut suite: Vec<Dungeon>,
        failed: &Dungeon,
    ) -> Self {
        suite.push(failed.clone());
        suite.sort_by_key(Dungeon::area);
        let (ladder, known) = (Ladder::new(trial.problem, failed), HashMap::new());
        let failed = suite.iter().position(|it| it == failed).unwrap_or(0);
        let (hurdles, gains) = (Vec::new(), Vec::new());
        Self {
            trial,
            bench,
            form,
            ladder,
            suite,
            failed,
            hurdles,
            known,
            gains,
            prefers_structure: false,
        }
    }

    pub(crate) fn are_lists(&self) -> bool {
        self.trial.problem.suite.bounds.are_lists()
    }

    pub(crate) fn tried(&self) -> usize {
        self.known.len().saturating_sub(1)
    }

    /// How a version did, if it was tried and could be built.
    pub(crate) fn node(&self, fix: &Fix) -> Option<&Node> {
        self.known.get(&self.form.code(fix))?.as_ref()
    }

    /// Whether a version that was tried is right on the dungeon that the solution failed.
    pub(crate) fn mends_the_failure(&self, fix: &Fix) -> bool {
        let is_on_the_ladder = self.ladder.dungeons[0] == self.suite[self.failed];
        self.node(fix).is_some_and(|node| {
            node.cleared > self.failed
                || is_on_the_ladder && self.ladder.is_right(&node.outcomes, 0)
        })
    }

    /// The likeliest fix of so many moves at most that passes the whole suite. `extra` is one more
    /// first move.
    pub(crate) fn repair(
        &mut self,
        moves: usize,
        extra: Option<&Fix>,
    ) -> Result<Option<Fix>, Stop> {
        let mut beam = vec![Fix::default()];
        let mut seen = HashSet::new();
        // What is slow takes long to fail. The first version to try the suite finds a smaller hurdle.
        self.hurdles.extend((!self.prefers_structure).then_some(self.failed));
        for (round, most) in ROUNDS.into_iter().enumerate().take(moves) {
            let mut fixes = self.next_fixes(&beam);
            // Once it is built, compiled code is much quicker to try.
            fixes.truncate(most * if self.form.language().is_script() { 1 } else { 2 });
            if round == 0 {
                fixes.splice(..0, [Fix::default()].into_iter().chain(extra.cloned()));
            }
            let earlier = self.gains.len();
            if let Some(fix) = self.first_that_passes(&fixes, &beam)? {
                return self.smallest(fix).map(Some);
            }
            let mut best = self.gains[earlier..].to_vec();
            best.sort_by_key(|node| Reverse(node.promise()));
            best.retain(|node| seen.insert((node.outcomes.clone(), node.cleared)));
            best.truncate(WIDTH);
            beam = best.into_iter().map(|node| node.fix).collect();
        }
        Ok(None)
    }

    /// Each further move from each of these, the likeliest first.
    fn next_fixes(&self, beam: &[Fix]) -> Vec<Fix> {
        let mut ranked = Vec::new();
        for (place, parent) in (0..).zip(beam) {
            for fix in self.form.fixes_after(parent).into_iter().take(2 * ROUNDS[0]) {
                let is_later = self.prefers_structure && !fix.is_structural();
                ranked.push(((is_later, 2 * (fix.cost() - parent.cost()) + place), fix));
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        ranked.into_iter().map(|(_, fix)| fix).collect()
    }

    /// Tries the fixes in their order. One gains ground if it does better than some of `parents`.
    fn first_that_passes(&mut self, fixes: &[Fix], parents: &[Fix]) -> Result<Option<Fix>, Stop> {
        for batch in fixes.chunks(self.bench.batch()) {
            if !self.bench.can_build() {
                break;
            }
            for (fix, code, built) in self.build(batch)? {
                if self.bench.is_spent() {
                    break;
                }
                let parents: Vec<_> = parents.iter().filter_map(|it| self.node(it)).collect();
                let start = |node: &&Node| self.ladder.credit(&node.outcomes[..self.ladder.first]);
                let least = parents.iter().map(start).min().unwrap_or(0);
                let ground = parents.iter().map(|it| it.ground()).min();
                let node = self.measure(fix, code, &built, least)?;
                if self.passes(node.as_ref()) {
                    return Ok(Some(fix.clone()));
                }
                self.gains
                    .extend(node.filter(|it| ground.is_some_and(|ground| it.ground() > ground)));
            }
        }
        Ok(None)
    }

    fn passes(&self, node: Option<&Node>) -> bool {
        node.is_some_and(|it| it.cleared == self.suite.len())
    }

    /// Those of the fixes that give new code, each with that code and with how it is run.
    fn build<'f>(&mut self, fixes: &'f [Fix]) -> Result<Vec<(&'f Fix, String, Built)>, Stop> {
        let mut seen = HashSet::new();
        let with_code = fixes.iter().map(|fix| (fix, self.form.code(fix)));
        let new = with_code
            .filter(|(_, code)| !self.known.contains_key(code) && seen.insert(code.clone()));
        let (fixes, codes): (Vec<_>, Vec<_>) = new.unzip();
        let built = if codes.is_empty() { Vec::new() } else { self.bench.build(&codes)? };
        Ok(fixes
            .into_iter()
            .zip(codes)
            .zip(built)
            .map(|((fix, code), built)| (fix, code, built))
            .collect())
    }

    /// Takes a version as far as it gets. With less credit than `least` on the first dungeons, it ends there.
    fn measure(
        &mut self,
        fix: &Fix,
        code: String,
        built: &Built,
        least: u32,
    ) -> Result<Option<Node>, Stop> {
        let is_original = self.known.is_empty();
        let mut node = None;
        if self.bench.choose(fix, built)? {
            let (first, rest) = self.ladder.dungeons.split_at(self.ladder.first);
            if is_original {
                self.bench.calibrate(built, &rest[0])?;
            }
            let mut outcomes = self.bench.run(built, first)?;
            if self.ladder.credit(&outcomes) >= least {
                outcomes.extend(self.bench.run(built, rest)?);
            }
            let credit = self.ladder.credit(&outcomes);
            let (cleared, is_stopped) = match self.ladder.masters(&outcomes, |_| true) {
                true if is_original => (self.failed, false),
                true => self.clear(fix, built)?,
                false => (0, false),
            };
            node = Some(Node { fix: fix.clone(), outcomes, credit, cleared, is_stopped });
        }
        self.known.insert(code, node.clone());
        Ok(node)
    }

    /// How much of the suite it clears, and whether it then gives no answer. The cheapest tests come first.
    fn clear(&mut self, fix: &Fix, built: &Built) -> Result<(usize, bool), Stop> {
        let small =
            self.suite.iter().take_while(|it| self.trial.problem.steps(it) <= SMALL).count();
        let hurdles = self.hurdles.iter().map(|&place| place..place + 1);
        // A few at a time, so that the turns of many dungeons are not spent on one.
        let runs = (0..small).step_by(100).map(|start| start..small.min(start + 100));
        let mut failure = None;
        for places in hurdles.chain(runs).filter(|_| matches!(built, Built::Draft(_))) {
            let outcomes = self.bench.run(built, &self.suite[places.clone()])?;
            let is_wrong = |(place, got): &(usize, Outcome)| {
                *got != self.trial.problem.answer(&self.suite[*place]).map(Answer::Number)
            };
            if let Some((place, got)) = places.zip(outcomes).find(is_wrong) {
                failure = Some((place, got.is_none()));
                break;
            }
        }
        if failure.is_none() {
            failure =
                self.bench.prove(fix, &self.suite)?.map(|(place, reply)| (place, reply.is_late()));
        }
        let Some((place, _)) = failure else { return Ok((self.suite.len(), false)) };
        if let Err(index) = self.hurdles.binary_search(&place) {
            self.hurdles.insert(index, place);
        }
        Ok(failure.unwrap_or_default())
    }

    /// The fix, without any edit that can be left out.
    fn smallest(&mut self, fix: Fix) -> Result<Fix, Stop> {
        let parts: Vec<_> = fix.parts().into_iter().flat_map(|(own, rest)| [rest, own]).collect();
        for (part, code, built) in self.build(&parts)? {
            let node = self.measure(part, code, &built, 0)?;
            if self.passes(node.as_ref()) {
                return self.smallest(part.clone());
            }
        }
        Ok(fix)
    }

    /// A fix with which it is right until a dungeon gets no answer in time, and that dungeon.
    pub(crate) fn right_but_slow(&mut self) -> Result<Option<(Fix, Dungeon)>, Stop> {
        let stopped = self.gains.iter().filter(|it| it.is_stopped);
        let Some(fix) = stopped.min_by_key(|it| Reverse(it.cleared)).map(|it| it.fix.clone())
        else {
            return Ok(None);
        };
        // Those between take long, and tell nothing more.
        let mut suite = self.suite.clone();
        suite.retain(|it| !(100..400).contains(&it.area()));
        let failure = self.bench.prove(&fix, &suite)?.filter(|(_, reply)| reply.is_late());
        Ok(failure.map(|(place, _)| (fix, suite.swap_remove(place))))
    }
}

//! Recognising a wrong idea in a solution that may have slips too. A wrong name is worse than none.
//!
//! The solution is given probes, which are dungeons on which most slips do not show. They are
//! square, so rows and columns may be confused. The first and last rooms are 0, so those may be
//! skipped or counted twice. Rooms are multiples of 10, so an answer may be off by one or two. The
//! best total is negative, so an `abs` at the end does nothing. And an answer's sign is ignored.
//!
//! Each probe is chosen so that the variant which fits best so far is wrong on it, and differs from
//! its nearest rival. So a few probes are enough.

mod memos;
mod variants;

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Health};
pub use variants::{Catalogue, Idea, Variant, forward, greedy, of_the_classic};

use crate::no_clamp;
pub use crate::ties::{DOWN, RIGHT, Step};

/// The rooms of a probe are multiples of this.
pub const SCALE: i32 = 10;

/// A variant may miss one answer in this many, since no list has every way to write an idea.
const ONE_MISS_IN: usize = 7;

/// This many wrong answers that a variant predicts are enough to name it.
const ENOUGH: usize = 10;

const CANDIDATES: usize = 400;

/// How well a variant fits a solution's answers.
pub struct Match<'a> {
    pub variant: &'a Variant,
    /// The probes on which it is wrong and the solution agreed, each with the solution's answer.
    pub evidence: Vec<(Dungeon, Health)>,
    misses: usize,
}

impl Catalogue {
    /// The variant that the solution behaves like, if just one wrong idea fits. `ask` is called at most
    /// `probes` times, and says `None` where the solution gives no number.
    pub fn identify<E>(
        &self,
        probes: usize,
        mut ask: impl FnMut(&Dungeon) -> Result<Option<Health>, E>,
    ) -> Result<Option<Match<'_>>, E> {
        let record = |variant| Match { variant, evidence: Vec::new(), misses: 0 };
        let mut records: Vec<_> = self.variants.iter().map(record).collect();
        let (mut candidates, mut answered) = (candidates(), 0);
        for _ in 0..probes {
            let probe = self.telling(&records, &mut candidates);
            // A slip may crash on some dungeons, and those say nothing about the idea.
            let Some(answer) = ask(&probe)? else { continue };
            let right = self.right(&probe);
            answered += 1;
            for found in &mut records {
                let claims = found.variant.claims(&probe);
                if !found.variant.allows(&claims, answer) {
                    found.misses += 1;
                } else if found.variant.is_clearly_apart(&claims, &[right]) {
                    found.evidence.push((probe.clone(), answer));
                }
            }
            records.sort_by_key(|record| record.misses);
            if records[0].misses > probes / ONE_MISS_IN {
                return Ok(None);
            }
        }
        let best = records.remove(0);
        let is_alone = rival(&records, best.variant).is_none_or(|it| it.misses > best.misses + 1);
        let is_shown =
            best.misses <= answered / ONE_MISS_IN && best.evidence.len() >= ENOUGH.min(probes / 2);
        Ok((is_alone && is_shown).then_some(best))
    }

    /// A probe that defeats the leading wrong idea, and if possible parts it from its rival too.
    fn telling(
        &self,
        records: &[Match],
        candidates: &mut impl Iterator<Item = Dungeon>,
    ) -> Dungeon {
        let mut variants = records.iter().map(|record| record.variant);
        let leader = variants.find(|it| it.idea != Idea::Right).expect("there are wrong ideas");
        let rival = rival(records, leader).expect("the right idea is one").variant;
        let mut fallback = candidates.next().expect("they never end");
        for probe in candidates.take(CANDIDATES) {
            let claims = leader.claims(&probe);
            if leader.is_clearly_apart(&claims, &[self.right(&probe)]) {
                if leader.is_clearly_apart(&claims, &rival.claims(&probe)) {
                    return probe;
                }
                fallback = probe;
            }
        }
        fallback
    }
}

/// The first record of another idea.
fn rival<'a, 'b>(records: &'a [Match<'b>], variant: &Variant) -> Option<&'a Match<'b>> {
    records.iter().find(|record| record.variant.idea != variant.idea)
}

/// Dungeons that can serve as probes, always the same ones.
fn candidates() -> impl Iterator<Item = Dungeon> {
    const SIDE: usize = 5;
    let make = |seed| {
        let recipe = Recipe::new(Family::Hostile, SIDE, SIDE).range(-20, 14).seed(seed);
        let mut rooms: Vec<_> = recipe.rooms().ok()?.map(|room| room * SCALE).collect();
        (rooms[0], rooms[SIDE * SIDE - 1]) = (0, 0);
        let has_equal_exits = rooms.iter().zip(&rooms[SIDE - 1..]).any(|(a, b)| a == b);
        let probe = Dungeon::new(SIDE, SIDE, rooms).ok()?;
        (!has_equal_exits && no_clamp::claim(&probe, &mut ()) > 1).then_some(probe)
    };
    (0..).filter_map(make)
}

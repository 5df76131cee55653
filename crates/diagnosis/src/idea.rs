//! Which wrong idea a solution holds, if any, and a small dungeon that shows it.

use dungeon_game::{Dungeon, Health, Route};
use dungeon_pitfalls::Pitfall;
use dungeon_pitfalls::ideas::{Catalogue, Idea, Match, SCALE, Variant};
use dungeon_source::{Form, Signs};

use crate::asker::Asker;
use crate::shrink::shrink;
use crate::{Answer, Editable, Stop, Trial, Verdict};

const PROBES: usize = 28;

/// The questions that are kept back from probing, to find the dungeon to show.
const TO_SHOW: usize = 2;

/// A wrong idea, on a dungeon that shows it.
#[derive(Clone, Debug)]
pub(crate) struct Shown {
    pub(crate) idea: Idea,
    pub(crate) as_if: &'static str,
    pub(crate) dungeon: Dungeon,
    /// The solution's own answer there.
    pub(crate) got: Health,
    pub(crate) expected: Health,
    /// The route that the idea takes, if it takes one.
    pub(crate) route: Option<Route>,
    /// Whether the idea also accounts for the failure that the verdict gives.
    pub(crate) explains_the_verdict: bool,
}

impl Shown {
    pub(crate) fn pitfall(&self) -> Option<Pitfall> {
        if let Idea::Wrong(pitfall) = self.idea { Some(pitfall) } else { None }
    }
}

pub(crate) struct Recogniser<'a> {
    trial: &'a Trial<'a>,
    verdict: &'a Verdict,
    catalogue: Catalogue,
}

impl<'a> Recogniser<'a> {
    /// None if the problem has no known ideas, or the verdict leaves no room for one.
    pub(crate) fn new(trial: &'a Trial, verdict: &'a Verdict) -> Option<Self> {
        let failure = verdict.failure().filter(|it| it.is_steady && !it.read_input)?;
        let is_limit = matches!(verdict, Verdict::TimeLimit { .. } | Verdict::MemoryLimit { .. });
        let problem = trial.problem;
        // What runs out of time or memory has been right on the smaller dungeons.
        let wrong = (problem.wrong_ideas)();
        if wrong.is_empty() || is_limit && failure.dungeon.area() >= 8 {
            return None;
        }
        let right = move |dungeon: &Dungeon| problem.answer(dungeon).unwrap_or_default();
        let catalogue = Catalogue::new(right, problem.twist_of.is_some(), wrong);
        Some(Self { trial, verdict, catalogue })
    }

    /// The wrong idea that the solution seems to hold. A repair may yet overrule it.
    pub(crate) fn suspect(
        &self,
        subject: &mut dyn Editable,
        is_afresh: bool,
    ) -> Result<Option<Shown>, Stop> {
        let signs = subject.form().map(Form::signs);
        let asker = &mut Asker::new(subject, self.trial.limits, is_afresh);
        let probes = PROBES.min(asker.left - TO_SHOW);
        let found = self.catalogue.identify(probes, |probe| asker.ask(probe))?;
        let named = found.filter(|it| may_be_named(it.variant.idea, signs));
        named.map(|it| self.show(&it, asker)).transpose()
    }

    fn show(&self, found: &Match, asker: &mut Asker) -> Result<Shown, Stop> {
        let Match { variant, .. } = found;
        let (dungeon, got) = self.smallest(found, asker)?;
        let claims = variant.claims(&dungeon);
        let claim = claims.iter().find(|&&claim| variant.allows(&[claim], got));
        Ok(Shown {
            idea: variant.idea,
            as_if: variant.as_if,
            got,
            expected: self.catalogue.right(&dungeon),
            route: claim.and_then(|&claim| variant.route(&dungeon, claim)),
            dungeon,
            explains_the_verdict: self.explains_the_verdict(variant),
        })
    }

    fn explains_the_verdict(&self, variant: &Variant) -> bool {
        let Verdict::WrongAnswer { failure, got: Answer::Number(got), .. } = self.verdict else {
            return false;
        };
        failure.dungeon.route_length() > 12 || variant.claims(&failure.dungeon).contains(got)
    }

    /// A small dungeon on which the idea fails, with the solution's answer. That is exactly the
    /// idea's if possible. If not, the rooms are large enough to dwarf the slip.
    fn smallest(&self, found: &Match, asker: &mut Asker) -> Result<(Dungeon, Health), Stop> {
        let Match { variant, evidence, .. } = found;
        let is_exact = evidence.iter().all(|(probe, got)| variant.claims(probe).contains(got));
        let small = [false, true].map(|has_empty_ends| self.shrunk(found, has_empty_ends));
        let small = small.into_iter().flatten();
        let scaled = small.clone().map(|it| map_rooms(&it, |room| room * SCALE));
        for dungeon in small.filter(|_| is_exact).chain(scaled) {
            let Some(got) = asker.ask(&dungeon)? else { continue };
            let (claims, right) = (variant.claims(&dungeon), self.catalogue.right(&dungeon));
            let is_near =
                variant.allows(&claims, got) && variant.is_clearly_apart(&claims, &[right]);
            if got != right && claims.contains(&got) || is_near && !is_exact {
                return Ok((dungeon, got));
            }
        }
        Ok(evidence[0].clone())
    }

    /// The smallest dungeon found that defeats the variant once its rooms are scaled up.
    fn shrunk(
        &self,
        Match { variant, evidence, .. }: &Match,
        has_empty_ends: bool,
    ) -> Option<Dungeon> {
        let defeats = |dungeon: &Dungeon| {
            let rooms = dungeon.rooms();
            let scaled = map_rooms(dungeon, |room| room * SCALE);
            (!has_empty_ends || rooms[0] == 0 && rooms.ends_with(&[0]))
                && variant.slipless.is_none_or(|pitfall| pitfall.is_defeated_by(dungeon))
                && variant
                    .is_clearly_apart(&variant.claims(&scaled), &[self.catalogue.right(&scaled)])
        };
        let bounds = &self.trial.problem.suite.bounds;
        let known =
            if let Idea::Wrong(it) = variant.idea { Some(it.counterexample()) } else { None };
        let probes = evidence.iter().take(4).map(|(it, _)| map_rooms(it, |room| room / SCALE));
        let starts =
            known.filter(|it| bounds.contains(it)).into_iter().chain(probes).filter(defeats);
        let size =
            |it: &Dungeon| (it.area(), it.rooms().iter().map(|room| room.abs()).sum::<i32>());
        starts.map(|start| shrink(start, bounds, |it| Some(defeats(it)))).min_by_key(size)
    }
}

fn map_rooms(dungeon: &Dungeon, change: fn(i32) -> i32) -> Dungeon {
    let rooms = dungeon.rooms().iter().copied().map(change).collect();
    Dungeon::new(dungeon.rows(), dungeon.cols(), rooms).expect("the same size")
}

/// A right idea that lacks its floor of 1, or its test for death, has the very answers of
/// `final-total`. A binary search that forgets to take the better of two arrivals has those of
/// `partial-key`. Only the code can tell them apart.
fn may_be_named(idea: Idea, signs: Option<Signs>) -> bool {
    match idea {
        Idea::Wrong(Pitfall::FinalTotal) => {
            signs.is_some_and(|it| !(it.halves || it.looks_ahead && it.seeks_a_need))
        }
        Idea::Wrong(Pitfall::PartialKey) => signs.is_none_or(|it| !it.halves || it.remembers),
        Idea::Wrong(_) | Idea::Classic => true,
        Idea::Right | Idea::FixedRoute => false,
    }
}

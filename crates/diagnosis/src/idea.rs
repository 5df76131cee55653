//! Which wrong idea a solution holds, if any, and a small dungeon that shows it.

use std::time::Duration;

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Health, Route};
use dungeon_pitfalls::Pitfall;
use dungeon_pitfalls::ideas::{Catalogue, Idea, Match, SCALE, Variant};
use dungeon_source::{Edit, Form};

use crate::asker::Asker;
use crate::shrink::shrink;
use crate::{Answer, Editable, Reply, Stop, Trial, Verdict, Version};

/// The most probes for one version of a solution.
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
    /// The line that had to be changed before the idea showed.
    pub(crate) edited_line: Option<usize>,
}

impl Shown {
    pub(crate) fn pitfall(&self) -> Option<Pitfall> {
        if let Idea::Wrong(pitfall) = self.idea { Some(pitfall) } else { None }
    }
}

enum Seen {
    Right,
    Wrong(Shown),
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

    /// The idea of the solution as it was written. A repair may yet overrule it.
    pub(crate) fn suspect(
        &self,
        subject: &mut dyn Editable,
        is_afresh: bool,
    ) -> Result<Option<Shown>, Stop> {
        Ok(match self.recognise(subject, is_afresh)? {
            Some(Seen::Wrong(shown)) if may_be_named(&shown, subject.form()) => Some(shown),
            Some(_) | None => None,
        })
    }

    /// The last word, after a search that found no repair. If one of the edits that came `nearest`
    /// shows the right idea, there is none. Otherwise it is the suspect, or what those edits show.
    pub(crate) fn confirm(
        &self,
        subject: &mut dyn Editable,
        suspect: Option<Shown>,
        nearest: &[Edit],
    ) -> Result<Option<Shown>, Stop> {
        let Some(form) = subject.form().filter(|_| !nearest.is_empty()).cloned() else {
            return Ok(suspect);
        };
        let limit = Duration::from_mins(1);
        let draft = |(number, edit)| form.draft(Some(edit), number);
        let drafts: Vec<_> = nearest.iter().enumerate().map(draft).collect();
        let built = subject.build_drafts(&drafts, limit)?;
        let mut shown = Vec::new();
        for (number, edit) in nearest.iter().enumerate() {
            // A version with no draft costs a whole build, so only the nearest gets one.
            let version = match (built[number], number) {
                (true, _) => Version::Draft(number),
                (false, 0) => Version::Edited(edit),
                (false, _) => continue,
            };
            if !subject.switch(version, limit)? {
                continue;
            }
            match self.recognise(subject, false)? {
                // Without its memo or its pruning, a wrong idea may be right but hopelessly slow.
                Some(Seen::Right) if self.is_quick(subject)? => return Ok(None),
                Some(Seen::Wrong(found)) => {
                    shown.push(Shown { edited_line: Some(edit.place(&form).0), ..found });
                }
                Some(Seen::Right) | None => {}
            }
        }
        let is_agreed = shown.iter().all(|it| it.idea == shown[0].idea);
        let revealed = shown.into_iter().next();
        Ok(suspect.or(revealed.filter(|it| is_agreed && may_be_named(it, Some(&form)))))
    }

    fn is_quick(&self, subject: &mut dyn Editable) -> Result<bool, Stop> {
        let dungeon = Recipe::new(Family::Deadly, 60, 60).build()?;
        let limits = self.trial.share_for(&dungeon, subject);
        let reply = subject.ask(&dungeon, limits)?.reply;
        Ok(matches!(reply, Reply::Answer(_)))
    }

    fn recognise(&self, subject: &mut dyn Editable, is_afresh: bool) -> Result<Option<Seen>, Stop> {
        let asker = &mut Asker::new(subject, self.trial.limits, is_afresh);
        let probes = PROBES.min(asker.left - TO_SHOW);
        let Some(found) = self.catalogue.identify(probes, |probe| asker.ask(probe))? else {
            return Ok(None);
        };
        Ok(Some(match found.variant.idea {
            Idea::Right => Seen::Right,
            Idea::Classic | Idea::Wrong(_) | Idea::FixedRoute => {
                Seen::Wrong(self.show(&found, asker)?)
            }
        }))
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
            edited_line: None,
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
        let Match { variant, evidence } = found;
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
    fn shrunk(&self, Match { variant, evidence }: &Match, has_empty_ends: bool) -> Option<Dungeon> {
        let defeats = |dungeon: &Dungeon| {
            let rooms = dungeon.rooms();
            let scaled = map_rooms(dungeon, |room| room * SCALE);
            (!has_empty_ends || rooms[0] == 0 && rooms.ends_with(&[0]))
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
/// `final-total`, and one with a wrong floor those of `damage-only`. Only the code can tell.
fn may_be_named(shown: &Shown, form: Option<&Form>) -> bool {
    let signs = form.map(Form::signs);
    let is_edited = shown.edited_line.is_some();
    match shown.idea {
        Idea::Wrong(Pitfall::FinalTotal) => {
            signs.is_some_and(|it| !(it.halves || it.looks_ahead && (it.subtracts || is_edited)))
        }
        Idea::Wrong(Pitfall::DamageOnly) => signs.is_some_and(|it| !(it.looks_ahead && is_edited)),
        Idea::Wrong(_) => true,
        // The edit may be just what took the twist away.
        Idea::Classic => !is_edited,
        Idea::Right | Idea::FixedRoute => false,
    }
}

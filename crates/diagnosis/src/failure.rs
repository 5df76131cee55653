//! A dungeon has failed. Is that the solution's fault, of what kind, and on how small a dungeon?

use std::collections::HashMap;
use std::mem::discriminant;
use std::time::Duration;

use dungeon_game::{Dungeon, Health};
use dungeon_pitfalls::recognise;
use dungeon_problems::{Effort, Problem, WrongIdea};

use crate::{
    Answer, Cause, Failure, Limits, Reply, Run, Slowness, Stop, Subject, Trial, Verdict, advice,
    shrink,
};

pub(crate) enum Outcome {
    Rejected(Box<Verdict>),
    /// It was late once, and not when the same was tried again.
    Excused,
}

pub(crate) struct Inquiry<'a> {
    trial: &'a Trial<'a>,
    subject: &'a mut dyn Subject,
    suite: &'a [Dungeon],
    /// Every number answered, as evidence of which mistake was made.
    answers: HashMap<Dungeon, Health>,
    /// Whether its work has been counted, and what that showed.
    is_counted: bool,
    slowness: Option<Box<Slowness>>,
}

fn fails_alike(a: &Reply, b: &Reply) -> bool {
    discriminant(a) == discriminant(b) || a.is_late() && b.is_late()
}

/// The problem to which all of these answers are right, if at least three are wrong for `asked`.
fn other_problem<'a>(
    asked: Problem,
    answers: &(impl Iterator<Item = (&'a Dungeon, Health)> + Clone),
) -> Option<Problem> {
    Problem::ALL.iter().copied().find(|&other| {
        // Most answers fit a very short list by chance, and a long one can have a huge table.
        let is_telling =
            |it: &Dungeon| (4..=50).contains(&it.cols()) && other.refusal(it).is_none();
        let compared = answers.clone().filter(|(it, _)| other.lists.is_none() || is_telling(it));
        let wrong_for = |problem: Problem| {
            compared.clone().filter(move |&(it, got)| problem.answer(it) != Some(got))
        };
        wrong_for(asked).nth(2).is_some() && wrong_for(other).next().is_none()
    })
}

/// The idea of a problem on lists that gives all of these answers, several of them wrong.
fn idea_on_lists<'a>(
    problem: Problem,
    answers: &(impl Iterator<Item = (&'a Dungeon, Health)> + Clone),
) -> Option<&'static WrongIdea> {
    let explains = |idea: &&WrongIdea| {
        let claims = answers.clone().filter_map(|(it, got)| Some((it, got, (idea.claim)(it)?)));
        let mut wrong = claims.clone().filter(|&(it, got, _)| problem.answer(it) != Some(got));
        claims.clone().all(|(_, got, claim)| got == claim) && wrong.nth(2).is_some()
    };
    problem.lists?.wrong_ideas.iter().find(explains)
}

impl<'a> Inquiry<'a> {
    pub(crate) fn new(
        trial: &'a Trial,
        subject: &'a mut dyn Subject,
        suite: &'a [Dungeon],
    ) -> Self {
        Self { trial, subject, suite, answers: HashMap::new(), is_counted: false, slowness: None }
    }

    /// Why it is slow. Its work is counted only the first time.
    pub(crate) fn cause(&mut self) -> Result<Option<Cause>, Stop> {
        if let Some(subject) = self.subject.as_editable().filter(|_| !self.is_counted) {
            self.slowness = Slowness::find(self.trial, subject)?.map(Box::new);
            self.is_counted = true;
        }
        Ok(self.slowness.as_ref().map(|it| it.cause))
    }

    pub(crate) fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop> {
        let run = self.subject.ask(dungeon, limits)?;
        if let Reply::Answer(Answer::Number(health)) = run.reply {
            self.answers.insert(dungeon.clone(), health);
        }
        Ok(run)
    }

    fn ask_afresh(&mut self, dungeon: &Dungeon) -> Result<Run, Stop> {
        self.subject.restart();
        self.ask(dungeon, self.trial.limits_for(dungeon))
    }

    /// Looks into the failure of the suite's dungeon at `index`.
    pub(crate) fn look_into(
        &mut self,
        index: usize,
        first: Run,
        tries_every_route: bool,
    ) -> Result<Outcome, Stop> {
        let (dungeon, untried) = (&self.suite[index], &self.suite[index + 1..]);
        let is_too_much = match &first.reply {
            Reply::Crash(message, _) => advice::is_past_a_size_limit(message),
            reply => matches!(reply, Reply::TimedOut | Reply::OutOfMemory),
        };
        let cause = if is_too_much && dungeon.area() > 9 { self.cause()? } else { None };
        let tries_every_route = match cause {
            Some(Cause::NoMemo | Cause::MemoUnused) => true,
            Some(Cause::CountsUp) => false,
            Some(Cause::StateTooLarge) | None => tries_every_route,
        };
        // With that settled, there is no need to wait for the limit again and again.
        let was_predicted = cause.is_some() || first.reply == Reply::TimedOut && tries_every_route;
        let afresh = if was_predicted { first.clone() } else { self.ask_afresh(dungeon)? };
        if self.trial.is_right(dungeon, &afresh.reply) {
            return self.right_when_alone(index, first, afresh.time);
        }
        if matches!(afresh.reply, Reply::Answer(_)) {
            self.gather_evidence(dungeon, untried)?;
        }
        let (small, run) =
            if was_predicted { (dungeon.clone(), afresh) } else { self.smallest(dungeon, afresh)? };
        let variant = self.passed_variant(dungeon)?;
        let slowness = self.slowness.take().filter(|_| cause.is_some());
        let failure = Failure { variant, slowness, ..self.failure(index, small, &run)? };
        Ok(Outcome::Rejected(Box::new(self.verdict(failure, run.reply, tries_every_route))))
    }

    /// A judge's variant that forbids the dungeon that failed, and whose whole suite passes.
    /// Those judges take programs, so a function was not written for one.
    fn passed_variant(&mut self, failed: &Dungeon) -> Result<Option<Problem>, Stop> {
        if self.subject.shares_a_process() {
            return Ok(None);
        }
        for &variant in Problem::ALL {
            let may_excuse = variant.variant_of == Some(self.trial.problem)
                && !variant.suite.bounds.contains(failed);
            if may_excuse && self.passes(variant)? {
                return Ok(Some(variant));
            }
        }
        Ok(None)
    }

    fn passes(&mut self, problem: Problem) -> Result<bool, Stop> {
        let trial = Trial { problem, ..*self.trial };
        for dungeon in problem.suite.dungeons(trial.seed, Effort::Brief) {
            let run = self.subject.ask(&dungeon, trial.limits)?;
            if !trial.is_right(&dungeon, &run.reply) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// State is blamed only if the same dungeons before it bring the same failure again.
    fn right_when_alone(
        &mut self,
        index: usize,
        first: Run,
        time_alone: Duration,
    ) -> Result<Outcome, Stop> {
        let dungeon = &self.suite[index];
        let again = self.replay(index)?;
        let repeats = again.is_some_and(|again| {
            again == first.reply
                || !matches!(again, Reply::Answer(_)) && fails_alike(&again, &first.reply)
        });
        if first.reply.is_late() && !repeats {
            return Ok(Outcome::Excused);
        }
        let failure = self.failure(index, dungeon.clone(), &first)?;
        let is_near_the_limit =
            first.reply.is_late() && time_alone > self.trial.limits_for(dungeon).time / 4;
        let is_leftover =
            repeats && index > 0 && self.subject.shares_a_process() && !is_near_the_limit;
        Ok(Outcome::Rejected(Box::new(match first.reply {
            reply @ Reply::OutOfMemory => {
                self.verdict(Failure { is_steady: false, ..failure }, reply, false)
            }
            reply
                if is_leftover
                    && self.trial.is_right(dungeon, &self.ask_afresh(dungeon)?.reply) =>
            {
                let got = if let Reply::Answer(got) = reply { Some(got) } else { None };
                Verdict::LeftoverState { failure, got }
            }
            reply => self.verdict(Failure { is_steady: false, ..failure }, reply, false),
        })))
    }

    /// The reply at `index` when all before it are given again, unless one of those fails.
    fn replay(&mut self, index: usize) -> Result<Option<Reply>, Stop> {
        self.subject.restart();
        let earlier = if self.subject.shares_a_process() { &self.suite[..index] } else { &[] };
        for dungeon in earlier {
            let run = self.ask(dungeon, self.trial.limits_for(dungeon))?;
            if !self.trial.is_right(dungeon, &run.reply) {
                return Ok(None);
            }
        }
        let dungeon = &self.suite[index];
        Ok(Some(self.ask(dungeon, self.trial.limits_for(dungeon))?.reply))
    }

    fn failure(&self, index: usize, dungeon: Dungeon, run: &Run) -> Result<Failure, Stop> {
        let own_case = (index < self.trial.cases.len()).then_some(index + 1);
        let problem = self.trial.problem;
        let expected = problem.answer(&dungeon).ok_or("the problem has no answer for a dungeon")?;
        Ok(Failure {
            problem,
            dungeon,
            expected,
            own_case,
            is_steady: true,
            variant: None,
            idea: None,
            slowness: None,
            read_input: matches!(run.reply, Reply::ReadInput(_)),
        })
    }

    fn verdict(&self, failure: Failure, reply: Reply, tries_every_route: bool) -> Verdict {
        let limits = self.trial.limits_for(&failure.dungeon);
        match reply {
            Reply::TimedOut | Reply::Flooded | Reply::Stalled => Verdict::TimeLimit {
                failure,
                limit: limits.time,
                tries_every_route,
                flooding: reply == Reply::Flooded,
                waiting: reply == Reply::Stalled,
            },
            Reply::ReadInput(line) => {
                Verdict::Crash { message: advice::READS_INPUT.into(), failure, line }
            }
            Reply::OutOfMemory => Verdict::MemoryLimit { failure, limit: limits.memory },
            Reply::Crash(message, line) => {
                Verdict::Crash { message: advice::explain_crash(&message, &failure), failure, line }
            }
            Reply::Answer(got) => {
                let numeric = matches!(got, Answer::Number(_));
                // Past the bounds, a right solution may overflow, and look like any mistake.
                let answers = self
                    .answers
                    .iter()
                    .filter(|(dungeon, _)| failure.problem.suite.bounds.contains(dungeon))
                    .map(|(dungeon, health)| (dungeon, *health));
                let has_pitfalls = numeric && failure.problem.has_strategies;
                let mistake = has_pitfalls.then(|| recognise(answers.clone())).flatten();
                let solves = numeric.then(|| other_problem(failure.problem, &answers)).flatten();
                let idea = numeric.then(|| idea_on_lists(failure.problem, &answers)).flatten();
                Verdict::WrongAnswer { failure: Failure { idea, ..failure }, got, mistake, solves }
            }
        }
    }

    /// The work that each part of the search for an explanation may do.
    fn patience(&self) -> Duration {
        Duration::from_secs(if self.subject.shares_a_process() { 2 } else { 12 })
    }

    /// The largest dungeons take most of the time, and tell nothing new about a failure on a tiny one.
    fn gather_evidence(&mut self, failed: &Dungeon, untried: &[Dungeon]) -> Result<(), Stop> {
        let end = self.subject.work() + self.patience();
        let untried = untried.iter().filter(|it| failed.area() > 100 || it.area() <= 600);
        for dungeon in untried {
            let limits = self.trial.share_for(dungeon, self.subject);
            if self.ask(dungeon, limits)?.reply.is_late() || self.subject.work() > end {
                break;
            }
        }
        Ok(())
    }

    /// A small dungeon that fails in the same way in a fresh process, and the run on it.
    fn smallest(&mut self, dungeon: &Dungeon, run: Run) -> Result<(Dungeon, Run), Stop> {
        // One process and a short limit for all candidates are quick, but can mislead.
        let Some((small, _)) = self.shrink(dungeon, &run.reply, false)? else {
            return Ok((dungeon.clone(), run));
        };
        let new = self.ask_afresh(&small)?;
        if fails_alike(&new.reply, &run.reply) && !self.trial.is_right(&small, &new.reply) {
            return Ok((small, new));
        }
        Ok(self.shrink(dungeon, &run.reply, true)?.unwrap_or((dungeon.clone(), run)))
    }

    /// The last dungeon that failed like `reply`, if any did.
    fn shrink(
        &mut self,
        dungeon: &Dungeon,
        reply: &Reply,
        is_careful: bool,
    ) -> Result<Option<(Dungeon, Run)>, Stop> {
        // Each step that keeps a late solution late costs its whole share of the time.
        let end = self.subject.work()
            + self.patience() * if reply.is_late() && !is_careful { 2 } else { 1 };
        let mut smallest = Ok(None);
        shrink::shrink(dungeon.clone(), &self.trial.problem.suite.bounds, |candidate| {
            if self.trial.problem.answer(candidate).is_none() {
                return Some(false);
            }
            let mut limits = self.trial.share_for(candidate, self.subject);
            if is_careful {
                self.subject.restart();
            }
            if is_careful || *reply == Reply::OutOfMemory {
                limits = self.trial.limits_for(candidate);
            }
            let run = (self.subject.work() < end).then(|| self.ask(candidate, limits))?;
            let run = run.map_err(|stop| smallest = Err(stop)).ok()?;
            let fails =
                fails_alike(&run.reply, reply) && !self.trial.is_right(candidate, &run.reply);
            if fails {
                smallest = Ok(Some((candidate.clone(), run)));
            }
            Some(fails)
        });
        smallest
    }
}

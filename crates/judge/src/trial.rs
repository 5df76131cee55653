//! The course of a check: test until something fails, and then find out what kind of failure it is.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use dungeon_game::{Dungeon, Health, Needs};
use dungeon_pitfalls::{clue, recognise};

use crate::runner::{Reply, Runner};
use crate::{Answer, Failure, JudgeError, Verdict, growth, shrink, suite};

struct Trial<'a> {
    runner: Runner<'a>,
    limit: Duration,
    /// Every number answered, as evidence of which mistake was made.
    answers: HashMap<Dungeon, Health>,
}

fn right_answer(dungeon: &Dungeon) -> Reply {
    Reply::Answer(Answer::Number(Needs::of(dungeon).health()))
}

fn failure(dungeon: Dungeon) -> Failure {
    Failure { expected: Needs::of(&dungeon).health(), dungeon }
}

pub(crate) fn run(
    runner: Runner,
    seed: u64,
    limit: Duration,
    progress: &mut dyn FnMut(f64),
) -> Result<Verdict, JudgeError> {
    let suite = suite::dungeons(seed, runner.is_driven());
    let overhead = if runner.is_driven() { 50 } else { 20_000 };
    let weight = |dungeons: &[Dungeon]| {
        dungeons.iter().map(|dungeon| dungeon.area() + overhead).sum::<u64>() as f64
    };
    let mut trial = Trial { runner, limit, answers: HashMap::new() };
    let mut passed = Vec::new();

    for (index, dungeon) in suite.iter().enumerate() {
        progress(weight(&suite[..index]) / weight(&suite));
        let (reply, time) = trial.ask(dungeon, limit)?;
        if reply != right_answer(dungeon) {
            let tries_every_route = growth::follows_the_routes(&passed, dungeon, limit);
            return trial.diagnose(dungeon, reply, &suite[index + 1..], tries_every_route);
        }
        passed.push((dungeon, time));
    }
    Ok(Verdict::Accepted { dungeons: suite.len() })
}

impl Trial<'_> {
    fn ask(&mut self, dungeon: &Dungeon, limit: Duration) -> Result<(Reply, Duration), JudgeError> {
        let (reply, time) = self.runner.ask(dungeon, limit)?;
        if let Reply::Answer(Answer::Number(health)) = reply {
            self.answers.insert(dungeon.clone(), health);
        }
        Ok((reply, time))
    }

    fn ask_afresh(&mut self, dungeon: &Dungeon) -> Result<(Reply, Duration), JudgeError> {
        self.runner.restart();
        self.ask(dungeon, self.limit)
    }

    /// How long each part of the search for an explanation may go on.
    fn patience(&self) -> Duration {
        Duration::from_secs(if self.runner.is_driven() { 2 } else { 12 })
    }

    /// The explanation needs no answer that is slow in coming.
    fn short_limit(&self) -> Duration {
        if self.runner.is_driven() { self.limit.min(Duration::from_secs(1)) } else { self.limit }
    }

    fn diagnose(
        mut self,
        dungeon: &Dungeon,
        mut reply: Reply,
        untried: &[Dungeon],
        tries_every_route: bool,
    ) -> Result<Verdict, JudgeError> {
        let timed_out = matches!(reply, Reply::TimedOut { .. });
        let had_a_past =
            self.runner.is_driven() && self.answers.keys().any(|other| other != dungeon);
        if had_a_past && !(timed_out && tries_every_route) {
            let (afresh, time) = self.ask_afresh(dungeon)?;
            if afresh != right_answer(dungeon) {
                reply = afresh;
            } else if !timed_out || time < self.limit / 4 {
                let got = if let Reply::Answer(got) = reply { Some(got) } else { None };
                return Ok(Verdict::LeftoverState { failure: failure(dungeon.clone()), got });
            }
        }

        let mut dungeon = dungeon.clone();
        if matches!(reply, Reply::Answer(_)) {
            self.gather_evidence(untried)?;
        }
        if !matches!(reply, Reply::TimedOut { .. }) {
            (dungeon, reply) = self.smallest(dungeon, reply)?;
        }
        let failure = failure(dungeon);
        Ok(match reply {
            Reply::TimedOut { flooding } => {
                Verdict::TimeLimit { failure, limit: self.limit, tries_every_route, flooding }
            }
            Reply::Crash(message) => Verdict::Crash { failure, message },
            Reply::Answer(got) => {
                let numeric = matches!(got, Answer::Number(_));
                let answers = self.answers.iter().map(|(dungeon, health)| (dungeon, *health));
                let mistake = numeric.then(|| recognise(answers.clone())).flatten();
                let clue = (numeric && mistake.is_none()).then(|| clue(answers)).flatten();
                Verdict::WrongAnswer { failure, got, mistake, clue }
            }
        })
    }

    fn gather_evidence(&mut self, untried: &[Dungeon]) -> Result<(), JudgeError> {
        let start = Instant::now();
        for dungeon in untried {
            let (reply, _) = self.ask(dungeon, self.short_limit())?;
            if matches!(reply, Reply::TimedOut { .. }) || start.elapsed() > self.patience() {
                break;
            }
        }
        Ok(())
    }

    /// A small dungeon that fails in the same way in a fresh process, and the reply to it.
    fn smallest(&mut self, dungeon: Dungeon, reply: Reply) -> Result<(Dungeon, Reply), JudgeError> {
        let same_way = |candidate: &Dungeon, new: &Reply| {
            std::mem::discriminant(new) == std::mem::discriminant(&reply)
                && *new != right_answer(candidate)
        };
        // One process for all candidates is quick, but misleads if it keeps state between them.
        for afresh in [false, true] {
            let (start, mut stopped) = (Instant::now(), None);
            let small = shrink::shrink(dungeon.clone(), |candidate| {
                if afresh {
                    self.runner.restart();
                }
                let asked = (start.elapsed() < self.patience())
                    .then(|| self.ask(candidate, self.short_limit()))?;
                asked
                    .map_err(|error| stopped = Some(error))
                    .ok()
                    .map(|(new, _)| same_way(candidate, &new))
            });
            stopped.map_or(Ok(()), Err)?;
            let (new, _) = self.ask_afresh(&small)?;
            if same_way(&small, &new) {
                return Ok((small, new));
            }
        }
        Ok((dungeon, reply))
    }
}

//! A score from 0 to 100, by groups of the suite's dungeons.

use dungeon_problems::{Group, Problem};

use crate::{Reply, Stop, Subject, Trial, Verdict};

/// A crash may cost a new process, which is too slow to pay for every dungeon.
const MOST_CRASHES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub group: &'static Group,
    pub dungeons: u32,
    pub right: u32,
}

impl Tally {
    /// The points that were earned, by [`Score::RULE`].
    pub fn earned(&self) -> u32 {
        match self.right {
            0 => 0,
            right if right == self.dungeons => self.group.points,
            right => self.group.points * right / self.dungeons / 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score(Vec<Tally>);

impl Score {
    pub const RULE: &str = "A group with every answer right earns all its points. Any other earns \
        half of them, times the share of right answers, rounded down. A group ends when time or \
        memory runs out, or at its tenth crash. A solution that sleeps or waits is tried no further.";

    pub fn zero(problem: Problem) -> Self {
        Self(
            problem
                .suite
                .groups
                .iter()
                .map(|group| Tally { group, dungeons: 0, right: 0 })
                .collect(),
        )
    }

    /// The groups, from small dungeons to large.
    pub fn groups(&self) -> &[Tally] {
        &self.0
    }

    /// From 0 to 100. Only an accepted solution has 100.
    pub fn total(&self) -> u32 {
        self.0.iter().map(Tally::earned).sum()
    }
}

impl Trial<'_> {
    /// Scores a solution that has this verdict. A rejected one is given the suite again, and this
    /// time goes on after a wrong answer.
    pub fn score(&self, subject: &mut dyn Subject, verdict: &Verdict) -> Result<Score, Stop> {
        let (suite, mut score) = (self.suite(subject), Score::zero(self.problem));
        let group_of = |dungeon| self.problem.suite.group_of(dungeon);
        for dungeon in &suite {
            score.0[group_of(dungeon)].dungeons += 1;
        }
        let Some(failure) = verdict.failure() else {
            if matches!(verdict, Verdict::Accepted { .. }) {
                score.0.iter_mut().for_each(|group| group.right = group.dungeons);
            }
            return Ok(score);
        };
        for (place, group) in score.0.iter_mut().enumerate() {
            subject.restart();
            let mut crashes = 0;
            for dungeon in suite.iter().filter(|it| group_of(it) == place) {
                match subject.ask(dungeon, self.limits_for(dungeon))?.reply {
                    reply if self.is_right(dungeon, &reply) => group.right += 1,
                    Reply::Answer(_) => {}
                    Reply::Crash(..) | Reply::ReadInput(_) if crashes + 1 < MOST_CRASHES => {
                        crashes += 1;
                    }
                    Reply::Stalled => return Ok(score),
                    _ => break,
                }
            }
        }
        // The failure that was seen counts, even if it did not come again.
        if score.0.iter().all(|group| group.right == group.dungeons) {
            score.0[group_of(&failure.dungeon)].right -= 1;
        }
        Ok(score)
    }
}

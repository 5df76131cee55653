//! A score from 0 to 100, by groups of the suite's dungeons.

use dungeon_game::Dungeon;

use crate::{Reply, Stop, Subject, Trial, Verdict};

/// Each group's name, its dungeons and its points. [`group_of`] gives the places in this list.
const GROUPS: [(&str, &str, u32); 5] = [
    ("one room", "1 x 1", 10),
    ("one row", "1 x 2 to 1 x 200", 10),
    ("one column", "2 x 1 to 200 x 1", 10),
    ("small", "2 x 2 to 8 x 8", 40),
    ("large", "the rest, up to 200 x 200", 30),
];

/// A crash may cost a new process, which is too slow to pay for every dungeon.
const MOST_CRASHES: usize = 10;

fn group_of(dungeon: &Dungeon) -> usize {
    match (dungeon.rows(), dungeon.cols()) {
        (1, 1) => 0,
        (1, _) => 1,
        (_, 1) => 2,
        (..=8, ..=8) => 3,
        _ => 4,
    }
}

/// How a solution did on one group of dungeons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Group {
    /// Its name, such as `one row`.
    pub name: &'static str,
    /// The sizes of its dungeons.
    pub sizes: &'static str,
    /// The points that it is worth.
    pub points: u32,
    /// How many dungeons it has.
    pub dungeons: u32,
    /// How many of them were answered rightly.
    pub right: u32,
}

impl Group {
    /// The points that were earned, by [`Score::RULE`].
    pub fn earned(&self) -> u32 {
        match self.right {
            0 => 0,
            right if right == self.dungeons => self.points,
            right => self.points * right / self.dungeons / 2,
        }
    }
}

/// How a solution did on every group. The default is the score of one that does not run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score([Group; GROUPS.len()]);

impl Default for Score {
    fn default() -> Self {
        Self(GROUPS.map(|(name, sizes, points)| Group {
            name,
            sizes,
            points,
            dungeons: 0,
            right: 0,
        }))
    }
}

impl Score {
    /// How points are given, in words.
    pub const RULE: &str = "A group with every answer right earns all its points. Any other earns \
        half of them, times the share of right answers, rounded down. A group ends when time or \
        memory runs out, or at its tenth crash. A solution that sleeps or waits is tried no further.";

    /// The groups, from small dungeons to large.
    pub fn groups(&self) -> &[Group] {
        &self.0
    }

    /// From 0 to 100. Only an accepted solution has 100.
    pub fn total(&self) -> u32 {
        self.0.iter().map(Group::earned).sum()
    }
}

impl Trial<'_> {
    /// Scores a solution that has this verdict. A rejected one is given the suite again, and this
    /// time goes on after a wrong answer.
    ///
    /// # Errors
    /// If the subject stops.
    pub fn score(&self, subject: &mut dyn Subject, verdict: &Verdict) -> Result<Score, Stop> {
        let (suite, mut score) = (self.suite(subject), Score::default());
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
                    reply if reply == self.right_answer(dungeon) => group.right += 1,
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

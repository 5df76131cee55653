//! A score from 0 to 100, by groups of the suite's dungeons.

use std::collections::HashSet;

use dungeon_game::Dungeon;
use dungeon_problems::{FirstAnswer, Group, Problem};
use dungeon_source::Fix;

use crate::repair::Reach;
use crate::{Editable, Repair, Reply, Stop, Subject, Trial, Verdict, Version};

/// A crash may cost a new process, which is too slow to pay for every dungeon.
const MOST_CRASHES: usize = 10;

/// What the teacher gives points for.
#[derive(Clone, Debug)]
pub struct Points {
    /// For each group of the suite. They add up to 100.
    groups: Vec<u32>,
    /// What is taken off for each line that a repair changes.
    repair: u32,
}

impl Points {
    /// Reads a list such as `one-row=5,large=50,repair=10`. What it leaves out stays as usual.
    pub fn new(problem: Problem, list: &str) -> Result<Self, String> {
        let groups = problem.suite.groups;
        let names: Vec<_> = groups.iter().map(|it| it.name.replace(' ', "-")).collect();
        let mut weights: Vec<_> = groups.iter().map(|it| it.points).collect();
        let mut repair = 5;
        for item in list.split_terminator(',') {
            let (name, number) = item.split_once('=').unwrap_or((item, ""));
            let name = name.trim().replace(' ', "-");
            let points = match names.iter().position(|it| *it == name) {
                Some(place) => &mut weights[place],
                None if name == "repair" => &mut repair,
                None => return Err(format!("`{name}` is none of {}, repair", names.join(", "))),
            };
            let number = number.trim().parse().ok().filter(|it| *it <= 100);
            *points = number.ok_or(format!("`{name}` needs = and a whole number up to 100"))?;
        }
        let all: u32 = weights.iter().sum();
        if all == 0 {
            return Err("no group has any points".into());
        }
        // Rounding the running sum keeps the total at 100.
        let up_to = |place: usize| (100 * weights[..place].iter().sum::<u32>() + all / 2) / all;
        let groups = (0..weights.len()).map(|place| up_to(place + 1) - up_to(place)).collect();
        Ok(Self { groups, repair })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub group: &'static Group,
    pub points: u32,
    pub earned: u32,
    pub dungeons: u32,
    pub right: u32,
    /// The dungeons that take real work to get right, and how many of those it did.
    telling: u32,
    telling_right: u32,
    is_too_slow: bool,
}

impl Tally {
    /// What its own answers are worth.
    fn worth(&self) -> u32 {
        match self.right {
            0 => 0,
            _ if self.is_too_slow => 0,
            right if right == self.dungeons => self.points,
            _ => self.points * self.telling_right / self.telling.max(1) / 2,
        }
    }

    pub fn sentence(&self) -> String {
        let Self { right, dungeons, group, .. } = self;
        match dungeons {
            0 => "It could not be run.".into(),
            _ if self.is_too_slow => format!("Out of time or memory: {}.", group.sizes),
            _ => format!("Right on {right} of {dungeons} dungeons: {}.", group.sizes),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Score {
    /// From small dungeons to large.
    pub groups: Vec<Tally>,
    /// How many lines were changed, if the groups are those of a repaired solution.
    pub repaired_lines: u32,
    pub deduction: u32,
}

impl Score {
    pub const RULE: &str = "A group with every answer right earns all its points, and one that runs \
        out of time or memory earns none. Any other earns half, times the share of right answers, \
        rounded down. That share leaves out the easy dungeons, which the starter gets right or, \
        in another problem, the classic's solution. A group with only easy dungeons is scaled by the share \
        that the others earn. A constant, or the answer to another problem, scores 0. If small changes \
        repair a solution, the repaired one is scored, less some points for each changed line.";

    pub fn zero(problem: Problem, points: &Points) -> Self {
        let tally = |(group, &points)| Tally {
            group,
            points,
            earned: 0,
            dungeons: 0,
            right: 0,
            telling: 0,
            telling_right: 0,
            is_too_slow: false,
        };
        let groups = problem.suite.groups.iter().zip(&points.groups).map(tally).collect();
        Self { groups, repaired_lines: 0, deduction: 0 }
    }

    pub fn total(&self) -> u32 {
        self.groups.iter().map(|it| it.earned).sum::<u32>().saturating_sub(self.deduction)
    }

    /// A sentence about the repair, if one was scored.
    pub fn repair(&self) -> Option<String> {
        let (lines, points) = (self.repaired_lines, self.deduction);
        let plural = if lines == 1 { "" } else { "s" };
        (lines > 0).then(|| {
            format!(
                "It was scored after a repair of {lines} line{plural}, which costs {points} points."
            )
        })
    }

    /// Turns the counts into points, by [`Self::RULE`].
    fn award(&mut self) {
        let telling = || self.groups.iter().filter(|it| it.telling > 0);
        let earned: u32 = telling().map(Tally::worth).sum();
        let possible: u32 = telling().map(|it| it.points).sum();
        for group in &mut self.groups {
            let share = (group.worth() * earned).checked_div(possible);
            group.earned = share.filter(|_| group.telling == 0).unwrap_or(group.worth());
        }
    }
}

impl Trial<'_> {
    /// Scores a solution that has this verdict.
    pub fn score(
        &self,
        subject: &mut dyn Subject,
        verdict: &Verdict,
        points: &Points,
    ) -> Result<Score, Stop> {
        let Some(failure) = verdict.failure() else { return Ok(self.full_score(subject, points)) };
        let mut score = self.measure(subject, points)?;
        // The failure that was seen counts, even if it did not come again.
        if score.groups.iter().all(|group| group.right == group.dungeons) {
            score.groups[self.problem.suite.group_of(&failure.dungeon)].right -= 1;
            score.award();
        }
        if verdict.solves().is_some() {
            score.groups.iter_mut().for_each(|group| group.earned = 0);
        }
        Ok(score)
    }

    /// Scores it with its slips repaired. A cache that the repair adds is left out: that is no slip,
    /// but the idea which trying every route lacks.
    pub(crate) fn score_repaired(
        &self,
        subject: &mut dyn Editable,
        repair: &Repair,
        points: &Points,
    ) -> Result<Option<Score>, Stop> {
        let Some(form) = subject.form() else { return Ok(None) };
        let caches = |code: &str| code.matches("lru_cache").count();
        let adds_a_cache =
            |fix: &Fix| caches(&form.code(fix)) > caches(&form.code(&Fix::default()));
        let cache = repair.edits.parts().into_iter().find(|(edit, _)| adds_a_cache(edit));
        let slips = cache.as_ref().map_or(&repair.edits, |(_, others)| others);
        let repaired_lines = u32::try_from(slips.lines(&form.original).len())?;

        let score = if repair.reach == Reach::Passes && cache.is_none() {
            self.full_score(subject, points)
        } else if repaired_lines > 0 && subject.switch(Version::Edited(slips))? {
            self.measure(subject, points)?
        } else {
            return Ok(None);
        };
        Ok(Some(Score { repaired_lines, deduction: repaired_lines * points.repair, ..score }))
    }

    fn full_score(&self, subject: &dyn Subject, points: &Points) -> Score {
        let mut score = Score::zero(self.problem, points);
        for dungeon in &self.suite(subject) {
            score.groups[self.problem.suite.group_of(dungeon)].dungeons += 1;
        }
        for group in &mut score.groups {
            (group.right, group.earned) = (group.dungeons, group.points);
        }
        score
    }

    /// Gives it the suite, and goes on after a wrong answer.
    fn measure(&self, subject: &mut dyn Subject, points: &Points) -> Result<Score, Stop> {
        let (suite, mut score) = (self.suite(subject), Score::zero(self.problem, points));
        let mut groups = vec![Vec::new(); score.groups.len()];
        for (dungeon, is_telling) in suite.iter().zip(telling(self.problem, &suite)) {
            let place = self.problem.suite.group_of(dungeon);
            groups[place].push((dungeon, is_telling));
            score.groups[place].dungeons += 1;
            score.groups[place].telling += u32::from(is_telling);
        }
        let mut right_answers = HashSet::new();
        'suite: for (tally, dungeons) in score.groups.iter_mut().zip(groups) {
            subject.restart();
            let mut crashes = 0;
            for (dungeon, is_telling) in dungeons {
                match subject.ask(dungeon, self.limits_for(dungeon))?.reply {
                    reply if self.is_right(dungeon, &reply) => {
                        tally.right += 1;
                        tally.telling_right += u32::from(is_telling);
                        right_answers.insert(self.problem.answer(dungeon));
                    }
                    Reply::Answer(_) => {}
                    Reply::Crash(..) | Reply::ReadInput(_) => crashes += 1,
                    Reply::Stalled => break 'suite,
                    // How far it gets before that depends on the machine, so it must not count.
                    Reply::TimedOut | Reply::Flooded | Reply::OutOfMemory => {
                        tally.is_too_slow = true;
                    }
                }
                if tally.is_too_slow || crashes == MOST_CRASHES {
                    break;
                }
            }
        }
        // A constant is right only where the answer happens to be that number.
        if right_answers.len() > 1 {
            score.award();
        }
        Ok(score)
    }
}

/// For each dungeon, whether both the starter and the course's own code get it wrong.
fn telling(problem: Problem, suite: &[Dungeon]) -> Vec<bool> {
    let known = problem.twist_of.unwrap_or_default();
    let differs: Vec<_> = suite.iter().map(|it| known.answer(it) != problem.answer(it)).collect();
    let is_the_same_problem = !differs.contains(&true);
    let is_telling = |(dungeon, differs): (&Dungeon, bool)| {
        let first = dungeon.room(0, 0);
        let starter = match problem.starter.answer {
            FirstAnswer::Room => first,
            FirstAnswer::Need => (1 - first).max(1),
        };
        problem.answer(dungeon) != Some(starter) && (differs || is_the_same_problem)
    };
    suite.iter().zip(differs).map(is_telling).collect()
}

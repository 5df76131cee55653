//! The tiny dungeons on which versions of a solution are compared, and the credit that each earns.

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Health};
use dungeon_problems::{Effort, Problem};

use crate::Answer;

/// Every version gets these. Each needs a little more of a solution to be right than the one before.
const FIRST: &[&[&[i32]]] = &[
    &[&[-7]],
    &[&[9]],
    &[&[-4, -13]],
    &[&[-6], &[-19]],
    &[&[-5, 30, -8]],
    &[&[-9], &[24], &[-3]],
    &[&[-3, -17], &[-28, -6]],
    &[&[4, -21, -2], &[-11, -5, 14]],
    &[&[-8, -1], &[-26, 7], &[-4, -16]],
];

/// Only a version that does well on those gets these shapes too, each with several ranges of rooms.
const SHAPES: [(usize, usize); 10] =
    [(1, 1), (1, 2), (2, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2), (3, 3), (3, 4)];
const RANGES: [(i32, i32); 3] = [(-30, 15), (-12, 9), (-2, 2)];

/// The credit for a right answer.
const FULL: u32 = 20;

/// What a version made of a dungeon. It has no answer if it crashed, or seemed endless.
pub(crate) type Outcome = Option<Answer>;

/// Says which dungeons are meant.
pub(crate) type Kind = fn(&Dungeon) -> bool;

pub(crate) struct Ladder {
    pub(crate) dungeons: Vec<Dungeon>,
    pub(crate) expected: Vec<Health>,
    /// How many of the dungeons every version gets.
    pub(crate) first: usize,
}

impl Ladder {
    /// It starts with the dungeon that failed, if that is tiny too.
    pub(crate) fn new(problem: Problem, failed: &Dungeon) -> Self {
        let allowed = |dungeon: Dungeon| {
            let dungeon = problem.suite.bounds.nearest(&dungeon)?;
            problem.answer(&dungeon).map(|expected| (dungeon, expected))
        };
        let own = Some(failed.clone()).filter(|it| it.area() <= 20);
        let [first, rest] = if problem.suite.bounds.are_lists() || problem.is_from_a_file {
            own_suite(problem)
        } else {
            grids()
        };
        let mut rungs: Vec<_> = own.into_iter().chain(first).filter_map(allowed).collect();
        let first = rungs.len();
        rungs.extend(rest.into_iter().filter_map(allowed));
        let (dungeons, expected) = rungs.into_iter().unzip();
        Self { dungeons, expected, first }
    }

    /// For as many dungeons as there are outcomes.
    pub(crate) fn credit(&self, outcomes: &[Outcome]) -> u32 {
        outcomes.iter().zip(&self.expected).map(|(got, &expected)| credit(got, expected)).sum()
    }

    pub(crate) fn is_right(&self, outcomes: &[Outcome], rung: usize) -> bool {
        outcomes.get(rung) == Some(&Some(Answer::Number(self.expected[rung])))
    }

    /// Whether it is right on every dungeon of a kind. There must be some.
    pub(crate) fn masters(&self, outcomes: &[Outcome], kind: Kind) -> bool {
        let mut rungs = (0..self.dungeons.len()).filter(|&it| kind(&self.dungeons[it])).peekable();
        rungs.peek().is_some() && rungs.all(|rung| self.is_right(outcomes, rung))
    }
}

/// The dungeons that every version gets, and the others.
fn grids() -> [Vec<Dungeon>; 2] {
    let made = (0..).zip(SHAPES).flat_map(|(seed, (rows, cols))| {
        let recipe = Recipe::new(Family::Hostile, rows, cols).seed(seed);
        RANGES.into_iter().flat_map(move |(min, max)| recipe.range(min, max).build())
    });
    [FIRST.iter().flat_map(|rows| Dungeon::from_rows(*rows)).collect(), made.collect()]
}

/// The same from the smallest of the problem's own suite.
fn own_suite(problem: Problem) -> [Vec<Dungeon>; 2] {
    let mut short = problem.suite.dungeons(0, Effort::Brief);
    short.retain(|it| problem.steps(it) <= 100);
    short.truncate(40);
    [short.iter().step_by(4).cloned().collect(), short]
}

/// A miss by one or two is the mark of a single further slip. Any answer is better than a crash.
fn credit(got: &Outcome, expected: Health) -> u32 {
    match got {
        None => 0,
        Some(Answer::Other(_)) => 2,
        Some(Answer::Number(got)) => match got.abs_diff(expected) {
            0 => FULL,
            // A constant is near many small answers, so those prove little.
            1..=2 if expected.abs() > 3 => 13,
            1..=100 => 4,
            _ => 3,
        },
    }
}

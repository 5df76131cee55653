//! What the problems on lists share. A list is a dungeon of one row, and two lists are one of two.

use std::fmt::Arguments;

use dungeon_game::families::{Family, Recipe, seeds};
use dungeon_game::{Dungeon, Health, Position};

use crate::classic::TWIST;
use crate::{Definition, Effort, FirstAnswer, Group, Starter};

/// A table of more steps than this would take too much time or memory.
const MOST_STEPS: u64 = 25_000_000;

/// Is told of each cell that a table fills: its place, its value, the cells that it read, and the
/// working in words. Any row or column before the first of these cells holds 0.
pub(crate) type Probe<'a> = &'a mut dyn FnMut(Position, Health, &[Position], Arguments);

pub struct Lists {
    /// What each row is called.
    pub names: &'static [&'static str],
    /// What the table has one number for.
    pub state: &'static str,
    pub table: fn(&Dungeon, Probe) -> Health,
    /// Whether the table has rows and columns. If not, all its cells are in row 0.
    pub has_rows: bool,
    /// About how many steps the table takes.
    pub steps: fn(&Dungeon) -> u64,
    pub wrong_ideas: &'static [WrongIdea],
}

#[derive(Debug)]
pub struct WrongIdea {
    pub name: &'static str,
    /// What follows "It behaves as if it".
    pub as_if: &'static str,
    pub counterexample: &'static [&'static [i32]],
    /// Its answer, unless that depends on how the idea is written, as it does after a tie.
    pub claim: fn(&Dungeon) -> Option<Health>,
}

/// What a problem on lists has, unless it says otherwise.
pub(crate) const ON_LISTS: Definition = Definition {
    starter: Starter {
        camel_case: "solve",
        snake_case: "solve",
        task: "This reads only the start of the dungeon. Make it solve the problem.",
        answer: FirstAnswer::Room,
    },
    twist_of: None,
    ..TWIST
};

pub(crate) const ONE_ROW: &[&[&[i32]]] =
    &[&[&[4, 7]], &[&[2, 7, 9, 3, 11]], &[&[6, 1, 8]], &[&[5]]];

pub(crate) const TWO_ROWS: &[&[&[i32]]] =
    &[&[&[4, 7], &[7, 9]], &[&[2, 3, 1, 4], &[2, 1, 4, 8]], &[&[1, 5], &[3, 6]], &[&[5], &[5]]];

pub(crate) const GROUPS: &[Group] = &[
    Group { name: "tiny", sizes: "1 or 2 rooms in a row", most: (2, 2), points: 10 },
    Group { name: "small", sizes: "3 to 10 rooms in a row", most: (2, 10), points: 50 },
    Group { name: "large", sizes: "the rest", most: (2, usize::MAX), points: 40 },
];

impl Definition {
    /// Why a problem has no answer for this dungeon, if it has none.
    pub fn refusal(&self, dungeon: &Dungeon) -> Option<String> {
        if self.is_from_a_file && (self.answers)(dungeon).is_none() {
            return Some("a problem file has answers only for its own dungeons".into());
        }
        let (lists, name) = (self.lists?, self.name);
        let size = format!("{} x {}", dungeon.rows(), dungeon.cols());
        if dungeon.rows() != lists.names.len() {
            let rows = lists.names.join("], [");
            return Some(format!("`{name}` takes a dungeon as [[{rows}]], and this one is {size}"));
        }
        if let Some(rule) = self.suite.bounds.rule {
            let mut allowed = dungeon.rooms().to_vec();
            (rule.enforce)(&mut allowed);
            if let Some(room) = allowed.iter().zip(dungeon.rooms()).position(|(a, b)| a != b) {
                let (words, found) = (rule.words, dungeon.rooms()[room]);
                return Some(format!("`{name}` takes a dungeon {words}; room {room} is {found}"));
            }
        }
        let steps = (lists.steps)(dungeon);
        (steps > MOST_STEPS).then(|| {
            format!(
                "`{name}` takes {steps} steps on this {size} dungeon; the limit is {MOST_STEPS}"
            )
        })
    }
}

pub(crate) fn pairs_of_rooms(dungeon: &Dungeon) -> u64 {
    (dungeon.cols() as u64).pow(2)
}

/// A suite: many short lists, a few long ones, and the counterexample of each wrong idea.
pub(crate) fn dungeons(problem: &Definition, seed: u64, effort: Effort) -> Vec<Dungeon> {
    let bounds = &problem.suite.bounds;
    let (rows, longest) = (*bounds.rows.end(), *bounds.cols.end());
    let (least, most) = (*bounds.rooms.start(), *bounds.rooms.end());
    let mut seeds = seeds(seed);
    let mut random = |cols, (min, max): (i32, i32)| {
        let recipe = Recipe::new(Family::Uniform, rows, cols).range(min.max(least), max);
        let recipe = recipe.seed(seeds.next().expect("seeds never end"));
        recipe.build().expect("the recipe is valid").to_rows()
    };

    let mut all = Vec::new();
    // Narrow ranges bring equal rooms, and wide ones bring none.
    let ranges = [(-2, 3), (1, 4), (-9, 9), (1, 9), (1, most / 2), (1, most), (least, most)];
    let copies = if effort == Effort::Thorough { 8 } else { 1 };
    let short = (1..=10).cycle().take(10 * copies);
    for cols in short.chain([16, 50, longest / 2]) {
        all.extend(ranges.map(|range| random(cols, range)));
    }
    // In a sorted list the most choices are open, so trying them all takes longest.
    for cols in [40, longest] {
        let mut rising = random(cols, (least, most));
        for row in &mut rising {
            row.sort_unstable();
        }
        let falling = rising[0].iter().rev().copied().collect();
        all.extend([vec![falling; rows], rising]);
    }
    all.extend([(1, 4), (least, most), (least, least)].map(|range| random(longest, range)));
    all.extend([longest - 1, longest].map(|cols| random(cols, (most, most))));

    let ideas = problem.lists.iter().flat_map(|lists| lists.wrong_ideas);
    let known = ideas.flat_map(|idea| Dungeon::from_rows(idea.counterexample));
    let all = known.chain(all.into_iter().flat_map(Dungeon::from_rows));
    all.filter_map(|dungeon| bounds.nearest(&dungeon)).collect()
}

/// The places of a list's items, from the greatest key down, unless two keys are equal.
pub(crate) fn best_first(count: usize, key: impl Fn(usize) -> f64) -> Option<Vec<usize>> {
    let mut order: Vec<_> = (0..count).collect();
    order.sort_by(|&a, &b| key(b).total_cmp(&key(a)));
    order.is_sorted_by(|&a, &b| key(a) > key(b)).then_some(order)
}

//! The greatest value within half the total weight. A resource becomes an index.
//!
//! **Idea.** What he can still take depends on the weight that is still allowed. So let
//! `best(i, w)` be the greatest value of the first `i` items, within a weight of `w`. He leaves the
//! last of those items, or takes it if it fits:
//!
//! ```text
//! best(i, w) = max(best(i-1, w), best(i-1, w - weight(i-1)) + value(i-1))
//! ```
//!
//! **Invariant.** A row reads only the row above it, so no item is taken twice.

use dungeon_game::{Dungeon, Health};

use crate::lists::{self, GROUPS, ON_LISTS, Probe, TWO_ROWS};
use crate::{Bounds, Definition, Lists, Rule, Suite, WrongIdea};

/// Fills the table an item at a time, in O(n·W) for a limit of W.
fn table(dungeon: &Dungeon, probe: Probe) -> Health {
    let (count, limit) = (dungeon.cols(), limit(dungeon));
    let mut best = vec![vec![0; limit + 1]; count + 1];

    for (i, (weight, value)) in (1..).zip(items(dungeon)) {
        for allowed in 0..=limit {
            let leave = best[i - 1][allowed];
            if let Some(rest) = allowed.checked_sub(weight) {
                let take = best[i - 1][rest] + value;
                best[i][allowed] = leave.max(take);
                let working = format_args!("leaving the item gives {leave}, and taking it {take}");
                probe((i, allowed), best[i][allowed], &[(i - 1, allowed), (i - 1, rest)], working);
            } else {
                best[i][allowed] = leave;
                let working = format_args!("the item weighs {weight}, which is too much");
                probe((i, allowed), leave, &[(i - 1, allowed)], working);
            }
        }
    }
    best[count][limit]
}

/// Each item's weight and value.
fn items(dungeon: &Dungeon) -> Vec<(usize, Health)> {
    let item = |col: usize| (dungeon.row(0)[col].unsigned_abs() as usize, dungeon.room(1, col));
    (0..dungeon.cols()).map(item).collect()
}

fn limit(dungeon: &Dungeon) -> usize {
    items(dungeon).iter().map(|(weight, _)| weight).sum::<usize>() / 2
}

/// Takes each item that still fits, from the greatest `worth` of a weight and a value down.
fn greedy(dungeon: &Dungeon, worth: fn(f64, f64) -> f64) -> Option<Health> {
    let (items, mut allowed, mut total) = (items(dungeon), limit(dungeon), 0);
    let key = |place: usize| worth(items[place].0 as f64, items[place].1 as f64);
    for place in lists::best_first(items.len(), key)? {
        let (weight, value) = items[place];
        if weight <= allowed {
            allowed -= weight;
            total += value;
        }
    }
    Some(total)
}

fn used_twice(dungeon: &Dungeon) -> Option<Health> {
    let mut best = vec![0; limit(dungeon) + 1];
    for (weight, value) in items(dungeon) {
        for allowed in weight..best.len() {
            best[allowed] = best[allowed].max(best[allowed - weight] + value);
        }
    }
    best.pop()
}

fn give_each_a_weight(rooms: &mut [i32]) {
    let count = rooms.len() / 2;
    rooms[..count].iter_mut().for_each(|weight| *weight = (*weight).max(1));
}

pub(crate) static KNAPSACK: Definition = Definition {
    name: "knapsack",
    summary: "the greatest value within half the total weight",
    paragraphs: &[
        "The knight finds 1 to 100 treasures. The dungeon is two rows: their weights, from 1 to \
         100, and below those their values, from 0 to 100. He can carry half of the total weight, \
         rounded down.",
        "Return the greatest value that he can carry. He takes each treasure whole, and at most once.",
        "Example: [[1, 3, 4, 2], [3, 7, 8, 4]]",
        "The answer is 11. He can carry 5, and takes the weights 3 and 2.",
    ],
    answers: &|dungeon| Some(table(dungeon, &mut |_, _, _, _| {})),
    suite: &Suite {
        bounds: Bounds {
            rows: 2..=2,
            cols: 1..=100,
            rooms: 0..=100,
            rule: Some(Rule { words: "with weights of 1 or more", enforce: give_each_a_weight }),
        },
        make: &|seed, effort| lists::dungeons(&KNAPSACK, seed, effort),
        probes: TWO_ROWS,
        groups: GROUPS,
    },
    lesson: Some("docs/course/09c-the-knapsack.md"),
    lists: Some(&Lists {
        names: &["weights", "values"],
        state: "each count of items and each weight that is still allowed",
        table,
        has_rows: true,
        steps: |dungeon| (dungeon.cols() as u64).saturating_mul(limit(dungeon) as u64 + 1),
        wrong_ideas: &[
            WrongIdea {
                name: "value-first",
                as_if: "always took the most valuable item that still fits",
                counterexample: &[&[2, 1, 1], &[4, 3, 2]],
                claim: |dungeon| greedy(dungeon, |_, value| value),
            },
            WrongIdea {
                name: "best-ratio",
                as_if: "always took the item with the most value for its weight",
                counterexample: &[&[1, 2, 2], &[3, 4, 1]],
                claim: |dungeon| greedy(dungeon, |weight, value| value / weight),
            },
            WrongIdea {
                name: "used-twice",
                as_if: "could take an item more than once",
                counterexample: &[&[1, 3], &[1, 1]],
                claim: used_twice,
            },
        ],
    }),
    ..ON_LISTS
};

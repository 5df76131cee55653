//! The greatest sum of rooms of which no two are neighbours. Each room is taken or skipped.
//!
//! **Idea.** Let `best(i)` be the answer for the first `i` rooms. He skips the last of those, or
//! takes it and must skip the one before:
//!
//! ```text
//! best(i) = max(best(i-1), best(i-2) + room(i-1))
//! ```
//!
//! **Invariant.** Shorter lists come first, so both choices are settled before they are compared.

use dungeon_game::{Dungeon, Health};

use crate::lists::{self, GROUPS, ON_LISTS, ONE_ROW, Probe};
use crate::{Bounds, Definition, Lists, Suite, WrongIdea};

/// Fills the table from left to right, in O(n).
fn table(dungeon: &Dungeon, probe: Probe) -> Health {
    let count = dungeon.cols();
    let mut best = vec![0; count + 1];

    for i in 1..=count {
        let (room, before) = (dungeon.room(0, i - 1), i.saturating_sub(2));
        let (skip, take) = (best[i - 1], best[before] + room);
        best[i] = skip.max(take);
        let working = format_args!("skipping the {room} gives {skip}, and taking it gives {take}");
        probe((0, i), best[i], &[(0, i - 1), (0, before)], working);
    }
    best[count]
}

fn richest_first(dungeon: &Dungeon) -> Option<Health> {
    let rooms = dungeon.row(0);
    let mut taken: Vec<usize> = Vec::new();
    for place in lists::best_first(rooms.len(), |place| rooms[place].into())? {
        if taken.iter().all(|other| other.abs_diff(place) > 1) {
            taken.push(place);
        }
    }
    has_only_gold(dungeon).then(|| taken.iter().map(|&place| dungeon.room(0, place)).sum())
}

fn every_second(dungeon: &Dungeon) -> Option<Health> {
    let from = |first| (first..dungeon.cols()).step_by(2).map(|it| dungeon.room(0, it)).sum();
    has_only_gold(dungeon).then(|| Health::max(from(0), from(1)))
}

/// A wrong idea can be written with or without a test for the other rooms.
fn has_only_gold(dungeon: &Dungeon) -> bool {
    dungeon.rooms().iter().all(|&room| room > 0)
}

pub(crate) static APART: Definition = Definition {
    name: "apart",
    summary: "the greatest sum of rooms of which no two are neighbours",
    paragraphs: &[
        "The dungeon is one row of 1 to 200 rooms. Each holds gold or a debt: a number from -1000 \
         to 1000. If the knight empties two rooms that are neighbours, the guards wake up.",
        "Return the greatest sum of rooms of which no two are neighbours. Taking none gives 0.",
        "Example: [[4, 5, 4, 1, 2, 6]]",
        "The answer is 14. He takes 4, 4 and 6.",
    ],
    answers: &|dungeon| Some(table(dungeon, &mut |_, _, _, _| {})),
    suite: &Suite {
        bounds: Bounds { rows: 1..=1, cols: 1..=200, rooms: -1000..=1000, rule: None },
        make: &|seed, effort| lists::dungeons(&APART, seed, effort),
        probes: ONE_ROW,
        groups: GROUPS,
    },
    lesson: Some("docs/course/09a-one-list.md"),
    lists: Some(&Lists {
        names: &["rooms"],
        state: "each prefix of the row",
        table,
        has_rows: false,
        steps: Dungeon::area,
        wrong_ideas: &[
            WrongIdea {
                name: "richest-first",
                as_if: "always took the richest room that is still allowed",
                counterexample: &[&[3, 4, 2]],
                claim: richest_first,
            },
            WrongIdea {
                name: "every-second",
                as_if: "took every second room, from the first or from the second",
                counterexample: &[&[2, 1, 1, 2]],
                claim: every_second,
            },
        ],
    }),
    ..ON_LISTS
};

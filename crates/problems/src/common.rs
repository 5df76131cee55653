//! The longest common subsequence of two lists. The state is two prefixes.
//!
//! **Idea.** Let `shared(i, j)` be the answer for the first `i` rooms of one row and the first `j`
//! of the other. If their last rooms are equal, they make a pair. If not, one of them is in no pair:
//!
//! ```text
//! shared(i, j) = shared(i-1, j-1) + 1                  if first(i-1) = second(j-1)
//! shared(i, j) = max(shared(i-1, j), shared(i, j-1))   if not
//! ```
//!
//! **Invariant.** Cells are filled top to bottom and left to right, so shorter prefixes come first.

use dungeon_game::{Dungeon, Health};

use crate::lists::{self, GROUPS, ON_LISTS, Probe, TWO_ROWS};
use crate::{Bounds, Definition, Lists, Suite, WrongIdea};

/// Fills the table from the empty prefixes on, in O(n²).
fn table(dungeon: &Dungeon, probe: Probe) -> Health {
    let count = dungeon.cols();
    let mut shared = vec![vec![0; count + 1]; count + 1];

    for i in 1..=count {
        for j in 1..=count {
            let (first, second) = (dungeon.room(0, i - 1), dungeon.room(1, j - 1));
            if first == second {
                shared[i][j] = shared[i - 1][j - 1] + 1;
                let working = format_args!("both end in {first}, which makes one more pair");
                probe((i, j), shared[i][j], &[(i - 1, j - 1)], working);
            } else {
                shared[i][j] = shared[i - 1][j].max(shared[i][j - 1]);
                let working = format_args!("they end in {first} and {second}, and one must go");
                probe((i, j), shared[i][j], &[(i - 1, j), (i, j - 1)], working);
            }
        }
    }
    shared[count][count]
}

fn first_match(dungeon: &Dungeon) -> Health {
    let (mut rest, mut pairs) = (dungeon.row(1), 0);
    for room in dungeon.row(0) {
        if let Some(place) = rest.iter().position(|other| other == room) {
            rest = &rest[place + 1..];
            pairs += 1;
        }
    }
    pairs
}

fn unbroken(dungeon: &Dungeon) -> Option<Health> {
    let (first, second, count) = (dungeon.row(0), dungeon.row(1), dungeon.cols());
    let run = |i: usize, j: usize| {
        first[i..].iter().zip(&second[j..]).take_while(|(a, b)| a == b).count()
    };
    (0..count).flat_map(|i| (0..count).map(move |j| run(i, j))).max()?.try_into().ok()
}

pub(crate) static COMMON: Definition = Definition {
    name: "common",
    summary: "the longest common subsequence of two rows",
    paragraphs: &[
        "The dungeon is two rows, each of 1 to 200 rooms. Each room holds a rune: a number from \
         0 to 1000. Two knights walk from left to right, one in each row. Each may pass any rune, \
         and reads the others aloud. The gate opens if both read the same runes in the same order.",
        "Return the most runes that each can read: the length of the longest common subsequence.",
        "Example: [[1, 2, 3, 4], [2, 4, 3, 4]]",
        "The answer is 3. Both read 2, 3 and 4.",
    ],
    answers: &|dungeon| Some(table(dungeon, &mut |_, _, _, _| {})),
    suite: &Suite {
        bounds: Bounds { rows: 2..=2, cols: 1..=200, rooms: 0..=1000, rule: None },
        make: &|seed, effort| lists::dungeons(&COMMON, seed, effort),
        probes: TWO_ROWS,
        groups: GROUPS,
    },
    lesson: Some("docs/course/09b-two-lists.md"),
    lists: Some(&Lists {
        names: &["first", "second"],
        state: "each pair of prefixes, one from each row",
        table,
        has_rows: true,
        steps: lists::pairs_of_rooms,
        wrong_ideas: &[
            WrongIdea {
                name: "first-match",
                as_if: "paired each room of the first row with the next equal room of the second",
                counterexample: &[&[1, 2, 3], &[2, 3, 1]],
                claim: |dungeon| Some(first_match(dungeon)),
            },
            WrongIdea {
                name: "unbroken",
                as_if: "counted only pairs that follow each other with no gap",
                counterexample: &[&[1, 2, 3], &[1, 4, 3]],
                claim: unbroken,
            },
        ],
    }),
    ..ON_LISTS
};

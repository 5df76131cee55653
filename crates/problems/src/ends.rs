//! Two players take rooms from either end of a row. The state is an interval.
//!
//! **Idea.** What is left is always the rooms from some `l` to some `r`. Let `lead(l, r)` be how
//! much more of them the player to move gets than the other. After his move, the other has the lead:
//!
//! ```text
//! lead(l, r) = max(room(l) - lead(l+1, r), room(r) - lead(l, r-1))
//! ```
//!
//! The two totals add up to the sum of the row and differ by the lead, which gives the first.
//!
//! **Invariant.** Short intervals are filled before long ones, so both moves lead to a settled cell.

use std::cmp::Ordering::{Equal, Greater, Less};

use dungeon_game::{Dungeon, Health};

use crate::lists::{self, GROUPS, ON_LISTS, ONE_ROW, Probe};
use crate::{Bounds, Definition, Lists, Suite, WrongIdea};

/// Fills the table a diagonal at a time, in O(n²).
fn table(dungeon: &Dungeon, probe: Probe) -> Health {
    let (count, room) = (dungeon.cols(), |place| dungeon.room(0, place));
    let mut lead = vec![vec![0; count]; count];

    for (only, row) in lead.iter_mut().enumerate() {
        row[only] = room(only);
        probe((only, only), row[only], &[], format_args!("one room is left, and he takes it"));
    }
    for width in 1..count {
        for (l, r) in (0..).zip(width..count) {
            let (left, right) = (room(l) - lead[l + 1][r], room(r) - lead[l][r - 1]);
            lead[l][r] = left.max(right);
            let working =
                format_args!("the left end gives a lead of {left}, and the right {right}");
            probe((l, r), lead[l][r], &[(l + 1, r), (l, r - 1)], working);
        }
    }
    Health::midpoint((0..count).map(room).sum(), lead[0][count - 1])
}

fn greater_end(dungeon: &Dungeon) -> Option<Health> {
    let (mut rooms, mut taken) = (dungeon.row(0), Vec::new());
    while let [left, .., right] = rooms {
        taken.push(*left.max(right));
        rooms = match left.cmp(right) {
            Greater => &rooms[1..],
            Less => &rooms[..rooms.len() - 1],
            Equal => return None,
        };
    }
    Some(taken.iter().chain(rooms).step_by(2).copied().map(Health::from).sum())
}

pub(crate) static ENDS: Definition = Definition {
    name: "ends",
    summary: "the first player's total, when two take rooms from either end",
    paragraphs: &[
        "The dungeon is one row of 1 to 200 rooms. Each holds gold or a debt: a number from -1000 \
         to 1000. The knight and a dragon take turns, and the knight begins. In a turn, a player \
         must take the room at the left end or the right end of what is left.",
        "Each plays for the greatest total of their own, and makes no mistake. Return the knight's \
         total when no room is left.",
        "Example: [[3, 9, 1, 2]]",
        "The answer is 11. He takes the 2. Whichever end the dragon takes, he then gets the 9.",
    ],
    answers: &|dungeon| Some(table(dungeon, &mut |_, _, _, _| {})),
    suite: &Suite {
        bounds: Bounds { rows: 1..=1, cols: 1..=200, rooms: -1000..=1000, rule: None },
        make: &|seed, effort| lists::dungeons(&ENDS, seed, effort),
        probes: ONE_ROW,
        groups: GROUPS,
    },
    lesson: Some("docs/course/09d-intervals.md"),
    lists: Some(&Lists {
        names: &["rooms"],
        state: "each interval of rooms that can be left",
        table,
        has_rows: true,
        steps: lists::pairs_of_rooms,
        wrong_ideas: &[WrongIdea {
            name: "greater-end",
            as_if: "let both players always take the greater end",
            counterexample: &[&[3, 9, 1, 2]],
            claim: greater_end,
        }],
    }),
    ..ON_LISTS
};

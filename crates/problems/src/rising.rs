//! The longest strictly rising subsequence. The state says where it ends.
//!
//! **Idea.** Whether a room can be added depends on the last room that was kept. So let `ending(i)`
//! be the longest that ends in room `i`. The room before it is any lower one, or none:
//!
//! ```text
//! ending(i) = 1 + max(0, ending(j) for each j < i with room(j) < room(i))
//! ```
//!
//! **Invariant.** Rooms are filled left to right, so each earlier ending is settled. The longest
//! of all may end anywhere.

use dungeon_game::{Dungeon, Health};

use crate::lists::{self, GROUPS, ON_LISTS, ONE_ROW, Probe};
use crate::{Bounds, Definition, Lists, Suite, WrongIdea};

/// Fills the table from left to right, in O(n²).
fn table(dungeon: &Dungeon, probe: Probe) -> Health {
    let rooms = dungeon.row(0);
    let mut ending = vec![0; rooms.len()];

    for (i, &room) in rooms.iter().enumerate() {
        let lower: Vec<_> = (0..i).filter(|&j| rooms[j] < room).map(|j| (0, j)).collect();
        let before = lower.iter().map(|&(_, j)| ending[j]).max().unwrap_or(0);
        ending[i] = before + 1;
        let working = format_args!("the longest that ends lower than this {room} has {before}");
        probe((0, i), ending[i], &lower, working);
    }
    ending.into_iter().max().unwrap_or(0)
}

fn neighbours_only(dungeon: &Dungeon) -> Option<Health> {
    dungeon.row(0).chunk_by(|a, b| a < b).map(<[_]>::len).max()?.try_into().ok()
}

fn every_rise(dungeon: &Dungeon) -> Option<Health> {
    let mut kept = dungeon.row(0).to_vec();
    kept.dedup_by(|room, last| room <= last);
    kept.len().try_into().ok()
}

pub(crate) static RISING: Definition = Definition {
    name: "rising",
    summary: "the longest strictly rising subsequence",
    paragraphs: &[
        "The dungeon is one row of 1 to 200 rooms. Each holds a demon, whose strength is a number \
         from -1000 to 1000. The knight walks from left to right. He may pass any demon, and he \
         fights one only if it is stronger than the last that he fought.",
        "Return the most demons that he can fight: the length of the longest strictly rising \
         subsequence.",
        "Example: [[3, 8, 4, 1, 5, 9, 2]]",
        "The answer is 4. He fights 3, 4, 5 and 9.",
    ],
    answers: &|dungeon| Some(table(dungeon, &mut |_, _, _, _| {})),
    suite: &Suite {
        bounds: Bounds { rows: 1..=1, cols: 1..=200, rooms: -1000..=1000, rule: None },
        make: &|seed, effort| lists::dungeons(&RISING, seed, effort),
        probes: ONE_ROW,
        groups: GROUPS,
    },
    lesson: Some("docs/course/09a-one-list.md"),
    lists: Some(&Lists {
        names: &["rooms"],
        state: "each room in which a subsequence can end",
        table,
        has_rows: false,
        steps: lists::pairs_of_rooms,
        wrong_ideas: &[
            WrongIdea {
                name: "neighbours-only",
                as_if: "counted only rooms that are neighbours",
                counterexample: &[&[1, 3, 2, 4]],
                claim: neighbours_only,
            },
            WrongIdea {
                name: "every-rise",
                as_if: "kept the first room, and then each one that is higher than the last kept",
                counterexample: &[&[3, 1, 2]],
                claim: every_rise,
            },
        ],
    }),
    ..ON_LISTS
};

//! The classic, under the rules of the judge SPOJ (its problem AMR11A).
//!
//! A program that is right there may ignore the first and last rooms, or count on a second row.

use dungeon_game::Dungeon;

use crate::classic::{CLASSIC, HEALTH, STEPS};
use crate::grid::GRID;
use crate::{Bounds, Definition, Effort, Group, Problem, Rule, Suite};

pub(crate) static SPOJ: Definition = Definition {
    name: "spoj",
    summary: "the classic, on the dungeons that the judge SPOJ allows",
    paragraphs: &[
        "A knight enters the top-left room of a grid, and must reach the bottom-right room. The \
         grid has 2 to 200 rows and columns. The first and last rooms hold 0, and each other room \
         holds a number from -1000 to 1000.",
        STEPS,
        HEALTH,
        "Example: [[0, -3, 3], [-5, -10, 1], [10, 30, 0]]",
        "The answer is 4. He goes right, right, down, down. His health after each room is \
         4, 1, 4, 5, 5.",
    ],
    suite: &SUITE,
    variant_of: Some(Problem(&CLASSIC)),
    ..CLASSIC
};

static SUITE: Suite = Suite {
    bounds: Bounds {
        rows: 2..=200,
        cols: 2..=200,
        rooms: -1000..=1000,
        rule: Some(Rule {
            words: "at least 2 x 2, with 0 in the first and last rooms",
            enforce: empty_both_ends,
        }),
    },
    make: &make,
    probes: &[
        &[&[0, -7], &[-3, 0]],
        &[&[0, -3, 3], &[-5, -10, 1], &[10, 30, 0]],
        &[&[0, -6, -8], &[-9, -2, 0]],
        &[&[0, 5], &[2, 0]],
    ],
    groups: &[
        Group { name: "small", sizes: "2 x 2 to 8 x 8", most: (8, 8), points: 60 },
        Group { name: "large", sizes: "the rest, up to 200 x 200", most: (200, 200), points: 40 },
    ],
};

fn empty_both_ends(rooms: &mut [i32]) {
    rooms[0] = 0;
    rooms[rooms.len() - 1] = 0;
}

fn make(seed: u64, effort: Effort) -> Vec<Dungeon> {
    let classic = GRID.dungeons(seed, effort);
    classic.iter().filter_map(|dungeon| SUITE.bounds.nearest(dungeon)).collect()
}

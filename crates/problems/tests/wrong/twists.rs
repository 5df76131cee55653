//! Wrong solutions to the twists.

use dungeon_game::{Dungeon, Health, Position};

use crate::Wrong;
use crate::methods::{INFINITY, few_turns, mapped, rounded, wrapped};

pub(crate) const RIGHT: &[Wrong] = &[
    ("best-total", |it| total(it, -INFINITY, |_, total| total)),
    ("diagonal", |it| diagonal(it, |_| true, |_, need| need)),
    ("shield", |it| shield(it, |_| true, |_, need| need)),
    ("turns", |it| turns(it, |_| 1, |_, need| need)),
    ("turns", |it| few_turns(it, 400, 1)),
];

pub(crate) const BEST_TOTAL: &[Wrong] = &[
    ("a minus infinity of -190,000", |it| total(it, -190_000, |_, total| total)),
    ("totals of 18 bits", |it| total(it, -INFINITY, |_, total| wrapped(total, 18))),
    ("16 bits of precision", |it| total(it, -INFINITY, |_, total| rounded(total, 16))),
    ("a band of 100", |it| {
        total(it, -INFINITY, |at, total| if is_far(it, at) { -INFINITY } else { total })
    }),
    ("no route that falls to -20,000, in a dungeon with potions", |it| {
        let has_potions = it.rooms().iter().any(|&room| room > 900);
        total(it, -INFINITY, |_, sum| if has_potions && sum < -20_000 { -INFINITY } else { sum })
    }),
    ("no potions on the right of a wide dungeon", |it| {
        total(&wide_without_potions(it), -INFINITY, |_, total| total)
    }),
    ("no potions low in a tall dungeon", |it| {
        total(&wide_without_potions(&it.transposed()), -INFINITY, |_, total| total)
    }),
];

pub(crate) const DIAGONAL: &[Wrong] = &[
    ("always diagonally, past a demon on each side", |it| {
        let is_skipped = |(row, col): Position| {
            let has_rival = row > 0 && col + 1 < it.cols();
            has_rival && row + col > 20 && it.room(row, col).max(it.room(row - 1, col + 1)) < -990
        };
        diagonal(it, |_| true, |at, need| if is_skipped(at) { INFINITY } else { need })
    }),
    ("diagonally only near the diagonal", |it| {
        diagonal(it, |(row, col)| row.abs_diff(col) < 50, |_, need| need)
    }),
    ("diagonally only in 128 columns", |it| diagonal(it, |(_, col)| col < 128, |_, need| need)),
    ("a band of 100", |it| diagonal(it, |_| true, |at, need| banded(it, at, need))),
    ("a need of at most 150,000", |it| diagonal(it, |_| true, |_, need| need.min(150_000))),
    ("no potions on the right of a wide dungeon", |it| {
        diagonal(&wide_without_potions(it), |_| true, |_, need| need)
    }),
    ("no potions low in a tall dungeon", |it| {
        diagonal(&wide_without_potions(&it.transposed()), |_| true, |_, need| need)
    }),
];

pub(crate) const SHIELD: &[Wrong] = &[
    ("only on one of the 100 worst rooms", |it| on_the_worst(it, 100)),
    ("only on one of the 5,000 worst rooms", |it| on_the_worst(it, 5000)),
    ("only in the first 200 steps", |it| shield(it, |(row, col)| row + col < 200, |_, need| need)),
    ("only in the last 200 steps", |it| {
        shield(it, |(row, col)| row + col + 200 > it.rows() + it.cols(), |_, need| need)
    }),
    ("never on the first room of a large dungeon", |it| {
        shield(it, |at| at != (0, 0) || it.area() < 400, |_, need| need)
    }),
    ("a band of 100", |it| shield(it, |_| true, |at, need| banded(it, at, need))),
    ("a need of at most 300,000", |it| shield(it, |_| true, |_, need| need.min(300_000))),
    ("no potions on the right of a wide dungeon", |it| {
        shield(&wide_without_potions(it), |_| true, |_, need| need)
    }),
];

pub(crate) const TURNS: &[Wrong] = &[
    ("at most 10 turns", |it| few_turns(it, 10, 1)),
    ("at most 100 turns", |it| few_turns(it, 100, 1)),
    ("a free turn in the top-right room of a large dungeon", |it| {
        turns(it, |at| Health::from(it.rows() < 20 || at != (0, it.cols() - 1)), |_, need| need)
    }),
    ("a free turn in the bottom-left room of a large dungeon", |it| {
        turns(it, |at| Health::from(it.cols() < 20 || at != (it.rows() - 1, 0)), |_, need| need)
    }),
    ("free turns in rich rooms", |it| {
        turns(it, |(row, col)| Health::from(it.room(row, col) < 990), |_, need| need)
    }),
    ("a band of 100", |it| turns(it, |_| 1, |at, need| banded(it, at, need))),
    ("a need of at most 399,001", |it| turns(it, |_| 1, |_, need| need.min(399_001))),
    ("no potions on the right of a wide dungeon", |it| {
        turns(&wide_without_potions(it), |_| 1, |_, need| need)
    }),
];

/// What is kept of the number that a room has.
trait Store: Fn(Position, Health) -> Health {}
impl<F: Fn(Position, Health) -> Health> Store for F {}

fn backwards(dungeon: &Dungeon) -> impl Iterator<Item = Position> {
    (0..dungeon.rows()).rev().flat_map(|row| (0..dungeon.cols()).rev().map(move |col| (row, col)))
}

fn walls(dungeon: &Dungeon) -> Vec<Vec<Health>> {
    vec![vec![INFINITY; dungeon.cols() + 1]; dungeon.rows() + 1]
}

fn total(dungeon: &Dungeon, border: Health, store: impl Store) -> Health {
    let mut total = vec![border; dungeon.cols() + 1];
    total[1] = 0;
    for row in 0..dungeon.rows() {
        for col in 0..dungeon.cols() {
            let before = total[col].max(total[col + 1]);
            total[col + 1] = store((row, col), before + dungeon.room(row, col));
        }
    }
    total[dungeon.cols()]
}

fn diagonal(dungeon: &Dungeon, may_cut: impl Fn(Position) -> bool, store: impl Store) -> Health {
    let mut need = walls(dungeon);
    need[dungeon.rows()][dungeon.cols()] = 1;
    for (row, col) in backwards(dungeon) {
        let is_last = (row + 1, col + 1) == (dungeon.rows(), dungeon.cols());
        let cut = if is_last || may_cut((row, col)) { need[row + 1][col + 1] } else { INFINITY };
        let exit = need[row + 1][col].min(need[row][col + 1]).min(cut);
        need[row][col] = store((row, col), (exit - dungeon.room(row, col)).max(1));
    }
    need[0][0]
}

fn shield(dungeon: &Dungeon, may_use: impl Fn(Position) -> bool, store: impl Store) -> Health {
    let mut bare = walls(dungeon);
    bare[dungeon.rows()][dungeon.cols() - 1] = 1;
    let mut shielded = bare.clone();
    for (row, col) in backwards(dungeon) {
        let room = dungeon.room(row, col);
        let bare_exit = bare[row + 1][col].min(bare[row][col + 1]);
        let kept = (shielded[row + 1][col].min(shielded[row][col + 1]) - room).max(1);
        let used = if may_use((row, col)) { bare_exit } else { INFINITY };
        bare[row][col] = store((row, col), (bare_exit - room).max(1));
        shielded[row][col] = store((row, col), kept.min(used));
    }
    shielded[0][0]
}

fn on_the_worst(dungeon: &Dungeon, count: usize) -> Health {
    let mut rooms = dungeon.rooms().to_vec();
    rooms.sort_unstable();
    let mildest = Health::from(rooms[count.min(rooms.len()) - 1]);
    shield(dungeon, |(row, col)| dungeon.room(row, col) <= mildest, |_, need| need)
}

fn turns(dungeon: &Dungeon, toll: impl Fn(Position) -> Health, store: impl Store) -> Health {
    let (mut going_right, mut going_down) = (walls(dungeon), walls(dungeon));
    going_right[dungeon.rows() - 1][dungeon.cols()] = 1;
    going_down[dungeon.rows()][dungeon.cols() - 1] = 1;
    for at @ (row, col) in backwards(dungeon) {
        let (right, down) = (going_right[row][col + 1], going_down[row + 1][col]);
        let room = dungeon.room(row, col);
        going_right[row][col] = store(at, (right.min(down + toll(at)) - room).max(1));
        going_down[row][col] = store(at, (down.min(right + toll(at)) - room).max(1));
    }
    going_right[0][0].min(going_down[0][0])
}

/// Whether a room is over 100 columns from the line between the first room and the last.
fn is_far(dungeon: &Dungeon, (row, col): Position) -> bool {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    (row * cols).abs_diff(col * rows) > 100 * rows.max(cols)
}

fn banded(dungeon: &Dungeon, at: Position, need: Health) -> Health {
    if is_far(dungeon, at) { INFINITY } else { need }
}

fn wide_without_potions(dungeon: &Dungeon) -> Dungeon {
    let rows = dungeon.rows();
    mapped(dungeon, |_, col, room| if rows > 8 && col >= rows { room.min(0) } else { room })
}

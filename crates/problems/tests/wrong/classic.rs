//! Wrong solutions to the classic.

use dungeon_game::Dungeon;

use crate::Wrong;
use crate::methods::*;

pub(crate) const RIGHT: &[Wrong] = &[
    ("classic", |it| table(it, |_, need| need)),
    ("classic", |it| reading(it, |row, col| it.room(row, col))),
    ("classic", |it| memo(it, |row, col| row * 200 + col)),
    ("classic", |it| search(it, |_, health| health)),
    ("classic", |it| arrivals(it, |_| {})),
    ("classic", |it| by_steps(it, |_| INFINITY)),
    ("classic", |it| few_turns(it, 400, 0)),
];

pub(crate) const WRONG: &[Wrong] = &[
    // Too few arrivals.
    ("the 2 arrivals of least need", |it| beam(it, 2, |way| way.need)),
    ("the 8 of least need", |it| beam(it, 8, |way| way.need)),
    ("the 64 of least need", |it| beam(it, 64, |way| way.need)),
    ("the 3 of greatest total", |it| beam(it, 3, |way| -way.total)),
    ("the 50 of greatest total", |it| beam(it, 50, |way| -way.total)),
    ("the 10 with most health in hand", |it| beam(it, 10, |way| -way.need - way.total)),
    ("the 10 of best total less need", |it| beam(it, 10, |way| way.need - way.total)),
    ("the safest and the richest", |it| both_ends(it, 1, 1)),
    ("the 2 safest and the richest", |it| both_ends(it, 2, 1)),
    ("the 16 safest and the 16 richest", |it| both_ends(it, 16, 16)),
    ("every second arrival of more than 20", |it| {
        arrivals(it, |here| {
            if here.len() > 20 {
                *here = here.iter().copied().step_by(2).collect();
            }
        })
    }),
    ("one arrival for each 8 points of need", |it| {
        arrivals(it, |here| {
            if here.len() > 4 {
                here.dedup_by_key(|way| way.need / 8);
            }
        })
    }),
    ("no arrival that needs 2000 more than the safest", |it| {
        arrivals(it, |here| {
            let least = here[0].need;
            here.retain(|way| way.need <= least + 2000);
        })
    }),
    ("no arrival with 20,000 less than the richest", |it| {
        arrivals(it, |here| {
            let most = here[here.len() - 1].total;
            here.retain(|way| way.total >= most - 20_000);
        })
    }),
    // Caps.
    ("health at most 1000 above the start", |it| search(it, |start, now| now.min(start + 1000))),
    ("health at most 20,000 above it", |it| search(it, |start, now| now.min(start + 20_000))),
    ("health at most 150,000 above it", |it| search(it, |start, now| now.min(start + 150_000))),
    ("health at most 200,000", |it| search(it, |_, health| health.min(200_000))),
    ("a need of at most 65,535", |it| table(it, |_, need| need.min(65_535))),
    ("a need of at most 1000 for each row and column but 3", |it| {
        let most = 1000 * (it.rows() + it.cols()).saturating_sub(3).max(3);
        table(it, |_, need| need.min(most.try_into().unwrap()))
    }),
    ("a search up to 300,000", |it| bisect(300_000, 64, |start| survives(it, start, |now| now))),
    ("18 halvings", |it| bisect(400_000, 18, |start| survives(it, start, |now| now))),
    // Only some of the routes.
    ("a band of 10 round the diagonal", |it| band(it, 10)),
    ("a band of 64", |it| band(it, 64)),
    ("a band of 150", |it| band(it, 150)),
    ("at most 180 above the diagonal", |it| {
        within(it, |row, col| col <= row + 180 || it.rows() < 20)
    }),
    ("at most 180 below the diagonal", |it| {
        within(it, |row, col| row <= col + 180 || it.cols() < 20)
    }),
    ("never the top-right room of a large dungeon", |it| {
        within(it, |row, col| !is_large(it) || (row, col) != (0, it.cols() - 1))
    }),
    ("never the bottom-left room of a large dungeon", |it| {
        within(it, |row, col| !is_large(it) || (row, col) != (it.rows() - 1, 0))
    }),
    ("at most 6 turns", |it| few_turns(it, 6, 0)),
    ("at most 100 turns", |it| few_turns(it, 100, 0)),
    ("the 10 best rooms of each step", |it| by_steps(it, |needs| needs[9.min(needs.len() - 1)])),
    ("the 40 best rooms of each step", |it| by_steps(it, |needs| needs[39.min(needs.len() - 1)])),
    ("no room 3000 worse than its step's best", |it| by_steps(it, |needs| needs[0] + 3000)),
    // Narrow numbers.
    ("needs of 16 bits", |it| table(it, |_, need| wrapped(need, 16))),
    ("gains of 18 bits", |it| search(it, |start, now| start + wrapped(now - start, 18))),
    ("gains of 16 bits", |it| search(it, |start, now| start + (now - start).min(32_767))),
    ("rooms of 10 bits", |it| reading(it, |row, col| wrapped(it.room(row, col), 10))),
    ("needs with 16 bits of precision", |it| table(it, |_, need| rounded(need, 16))),
    ("exits within a thousandth count as equal", |it| {
        table_by(it, INFINITY, |(row, col), down, right| {
            let exit = if down - right <= right / 1000 { down } else { right };
            (exit - it.room(row, col)).max(1)
        })
    }),
    ("an infinity of 99,999", |it| small_infinity(it, 99_999)),
    ("an infinity of 190,000", |it| small_infinity(it, 190_000)),
    // Keys that collide.
    ("the key row * 100 + col", |it| memo(it, |row, col| row * 100 + col)),
    ("the key row + col * 128", |it| memo(it, |row, col| row + col * 128)),
    ("the key row * 199 + col", |it| memo(it, |row, col| row * 199 + col)),
    ("the key row * max(rows, 64) + col", |it| memo(it, |row, col| row * it.rows().max(64) + col)),
    ("the key row * 31 + col", |it| memo(it, |row, col| row * 31 + col)),
    ("a key of both numbers' digits", |it| {
        memo(it, |row, col| format!("1{row}{col}").parse().unwrap())
    }),
    ("a key of 15 bits", |it| memo(it, |row, col| (row * it.cols() + col) % 32_768)),
    // Fixed sizes, and shapes.
    ("only 128 columns", |it| reading(it, |row, col| it.room(row, col % 128))),
    ("only 199 rows", |it| reading(it, |row, col| it.room(row.min(198), col))),
    ("no potions right of the square of a wide dungeon", |it| {
        no_potions(it, |_, col| it.rows() > 8 && col >= it.rows())
    }),
    ("no potions below the square of a tall dungeon", |it| {
        no_potions(it, |row, _| it.cols() > 8 && row >= it.cols())
    }),
    ("no potions past row 150", |it| no_potions(it, |row, _| row > 150 && it.cols() > 1)),
    ("no floor of 1 far from the start", |it| {
        table_by(it, INFINITY, |(row, col), down, right| {
            let need = down.min(right) - it.room(row, col);
            if row + col > 40 { need } else { need.max(1) }
        })
    }),
    // Early exits.
    ("1, if the start is safe and the rooms are rich", |it| {
        unless(it, (it.room(0, 0) >= 0 && sum(it.rooms()) > 100_000).then_some(1))
    }),
    ("1, if the first 20 steps have no demon", |it| {
        let near = mapped(it, |row, col, room| if row + col < 20 { room } else { 1 });
        unless(it, near.rooms().iter().all(|&room| room >= 0).then_some(1))
    }),
    ("1, if at most 3 rooms of over 100 have a demon", |it| {
        let demons = it.rooms().iter().filter(|&&room| room < 0).count();
        unless(it, (it.area() > 100 && demons <= 3).then_some(1))
    }),
    ("safe for good, once 10,000 ahead", |it| {
        search(it, |start, health| if health > start + 10_000 { INFINITY } else { health })
    }),
    ("only the first 100 steps, if they end in a potion", |it| {
        table(
            it,
            |(row, col), need| {
                if row + col == 100 && it.room(row, col) > 0 { 1 } else { need }
            },
        )
    }),
];

fn is_large(dungeon: &Dungeon) -> bool {
    dungeon.rows().min(dungeon.cols()) > 20
}

/// Only rooms within so many columns of the line from the first room to the last.
fn band(dungeon: &Dungeon, width: usize) -> i64 {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    within(dungeon, |row, col| (row * cols).abs_diff(col * rows) <= width * rows.max(cols))
}

fn small_infinity(dungeon: &Dungeon, infinity: i64) -> i64 {
    table_by(dungeon, infinity, |(row, col), down, right| {
        (down.min(right) - dungeon.room(row, col)).max(1)
    })
}

fn no_potions(dungeon: &Dungeon, is_lost: impl Fn(usize, usize) -> bool) -> i64 {
    reading(dungeon, |row, col| {
        let room = dungeon.room(row, col);
        if is_lost(row, col) { room.min(0) } else { room }
    })
}

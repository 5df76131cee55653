//! More wrong solutions to the classic: shortcuts that are meant to save time or memory.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use dungeon_game::{Dungeon, Health};

use crate::Wrong;
use crate::methods::{
    Arrival, INFINITY, arrivals, beam, bisect, both_ends, by_steps, mapped, memo, reading, search,
    sum, survives, table, table_by, unless, within,
};

pub(crate) const RIGHT: &[Wrong] = &[
    ("classic", |it| best_first(it, usize::MAX)),
    ("classic", |it| queue(it, usize::MAX)),
    ("classic", |it| short_runs(it, 200)),
    ("classic", |it| look_ahead(it, 400)),
    ("classic", |it| forward_beam(it, 200)),
];

pub(crate) const WRONG: &[Wrong] = &[
    ("best first, entering a room at most 5 times", |it| best_first(it, 5)),
    ("best first, entering a room at most 40 times", |it| best_first(it, 40)),
    ("a queue that takes a room at most 10 times", |it| queue(it, 10)),
    ("at most 50 steps in a straight line, if he can turn", |it| short_runs(it, 50)),
    ("greedy, looking 30 steps ahead", |it| look_ahead(it, 30)),
    ("the 25 healthiest rooms of each step", |it| forward_beam(it, 25)),
    ("only the convex hull of the arrivals", |it| {
        arrivals(it, |here| {
            let is_dent = |ways: &[Arrival]| {
                let [a, b, c] = [ways[0], ways[1], ways[2]];
                (b.total - a.total) * (c.need - a.need) < (c.total - a.total) * (b.need - a.need)
            };
            while let Some(index) = here.windows(3).position(is_dent) {
                here.remove(index + 1);
            }
        })
    }),
    ("the safest, the middle and the richest arrival", |it| {
        arrivals(it, |here| *here = vec![here[0], here[here.len() / 2], here[here.len() - 1]])
    }),
    ("32 evenly spaced arrivals", |it| {
        arrivals(it, |here| *here = (0..32).map(|at| here[at * (here.len() - 1) / 31]).collect())
    }),
    ("the 128 arrivals of least need", |it| arrivals(it, |here| here.truncate(128))),
    ("the 250 arrivals of least need", |it| arrivals(it, |here| here.truncate(250))),
    ("the 250 of greatest total", |it| beam(it, 250, |way| -way.total)),
    ("the 128 safest and the 128 richest", |it| both_ends(it, 128, 128)),
    ("arrivals within 1% in need are merged, past 10,000", |it| {
        arrivals(it, |here| {
            here.reverse();
            here.dedup_by(|safer, richer| {
                safer.need > 10_000 && richer.need - safer.need < safer.need / 100
            });
        })
    }),
    ("never a room of -1000 in a large dungeon with potions", |it| {
        let is_choosy = it.rows().min(it.cols()) > 10 && it.rooms().iter().any(|&room| room > 0);
        let avoiding = within(it, |row, col| !is_choosy || it.room(row, col) > -1000);
        unless(it, (avoiding < INFINITY).then_some(avoiding))
    }),
    ("never the worst room of a row of over 50", |it| {
        let worst: Vec<_> = (0..it.rows()).map(|row| *it.row(row).iter().min().unwrap()).collect();
        let avoiding = within(it, |row, col| it.cols() <= 50 || it.row(row)[col] > worst[row]);
        unless(it, (avoiding < INFINITY).then_some(avoiding))
    }),
    ("a row that repeats the one above is skipped, past 10 rows", |it| {
        let mut rows = it.to_rows();
        if it.rows() > 10 && it.cols() > 1 {
            rows.dedup();
        }
        unless(&Dungeon::from_rows(rows).unwrap(), None)
    }),
    ("a search up to the damage along the top and right borders, less its potions", |it| {
        let border =
            mapped(it, |row, col, room| room * i32::from(row == 0 || col + 1 == it.cols()));
        let most = if it.area() > 400 { 5000 - sum(border.rooms()).min(0) } else { 400_000 };
        bisect(most, 64, |start| survives(it, start, |now| now))
    }),
    ("health at most 100 times the start, plus 10,000", |it| {
        search(it, |start, now| now.min(100 * start + 10_000))
    }),
    ("health of 0 survives, once the start is over 50,000", |it| {
        search(it, |start, now| if now == 0 && start > 50_000 { 1 } else { now })
    }),
    ("a need of exactly 1000 is taken for a wall", |it| {
        table(it, |at, need| if need == 1000 && at != (0, 0) { INFINITY } else { need })
    }),
    ("an empty room is taken for a visited one, in a large dungeon", |it| {
        within(it, |row, col| it.area() < 400 || it.room(row, col) != 0)
    }),
    (
        "a tie between the exits is a dead end, far from the start, unless all rooms are equal",
        |it| {
            let is_flat = it.rooms().iter().all(|&room| room == it.rooms()[0]);
            table_by(it, INFINITY, |(row, col), down, right| {
                let is_stuck = down == right && down > 1 && row + col > 50 && !is_flat;
                if is_stuck { INFINITY } else { (down.min(right) - it.room(row, col)).max(1) }
            })
        },
    ),
    ("the key (row * 1009 + col) % 10,007", |it| memo(it, |row, col| (row * 1009 + col) % 10_007)),
    ("the key (row << 7) ^ col", |it| memo(it, |row, col| (row << 7) ^ col)),
    ("a large square is read transposed in its last row", |it| {
        let is_swapped = |row| it.rows() == it.cols() && row >= 100 && row + 1 == it.rows();
        reading(it, |row, col| if is_swapped(row) { it.room(col, row) } else { it.room(row, col) })
    }),
    ("the better half of each step of over 30 rooms", |it| {
        by_steps(it, |needs| {
            let open = needs.partition_point(|&need| need < INFINITY);
            if open > 30 { needs[open / 2] } else { INFINITY }
        })
    }),
];

/// Takes the arrival of least need first, and enters a room only with a greater total than before.
fn best_first(dungeon: &Dungeon, most_visits: usize) -> Health {
    let mut seen = vec![vec![(0, -INFINITY); dungeon.cols()]; dungeon.rows()];
    let first = dungeon.room(0, 0);
    let mut open = BinaryHeap::from([(Reverse((1 - first).max(1)), Reverse(0), first, 0, 0)]);
    while let Some((Reverse(need), _, total, row, col)) = open.pop() {
        let (visits, richest) = seen[row][col];
        if (row + 1, col + 1) == (dungeon.rows(), dungeon.cols()) {
            return need;
        } else if visits == most_visits || total <= richest {
            continue;
        }
        seen[row][col] = (visits + 1, total);
        for (row, col) in exits(dungeon, row, col) {
            let total = total + dungeon.room(row, col);
            open.push((Reverse(need.max(1 - total)), Reverse(row + col), total, row, col));
        }
    }
    INFINITY
}

/// Spreads arrivals through a queue, and drops those that an earlier one in the room beats.
fn queue(dungeon: &Dungeon, most_visits: usize) -> Health {
    let mut seen = vec![vec![Vec::new(); dungeon.cols()]; dungeon.rows()];
    let mut open = VecDeque::from([(1, 0, 0, 0)]);
    while let Some((need, total, row, col)) = open.pop_front() {
        let total: Health = total + dungeon.room(row, col);
        let need = Health::max(need, 1 - total);
        let earlier: &mut Vec<(Health, Health)> = &mut seen[row][col];
        if earlier.len() < most_visits && !earlier.iter().any(|it| it.0 <= need && it.1 >= total) {
            earlier.push((need, total));
            open.extend(exits(dungeon, row, col).map(|(row, col)| (need, total, row, col)));
        }
    }
    seen[dungeon.rows() - 1][dungeon.cols() - 1].iter().map(|it| it.0).min().unwrap()
}

/// The best route with no straight run of over `most` steps, or else the best of all.
fn short_runs(dungeon: &Dungeon, most: usize) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    // The need after a room, when the next run goes right, and when it goes down.
    let mut after = vec![vec![[INFINITY; 2]; cols]; rows];
    after[rows - 1][cols - 1] = [1; 2];
    for (row, col) in (0..rows * cols - 1).rev().map(|index| (index / cols, index % cols)) {
        for (way, room_left) in [cols - 1 - col, rows - 1 - row].into_iter().enumerate() {
            let (mut total, mut need) = (0, 1);
            for length in 1..=most.min(room_left) {
                let (r, c) = if way == 0 { (row, col + length) } else { (row + length, col) };
                total += dungeon.room(r, c);
                need = Health::max(need, 1 - total);
                let whole = need.max(after[r][c][1 - way] - total);
                after[row][col][way] = after[row][col][way].min(whole);
            }
        }
    }
    let need = (after[0][0][0].min(after[0][0][1]) - dungeon.room(0, 0)).max(1);
    unless(dungeon, (need < INFINITY / 2).then_some(need))
}

/// Takes the exit that needs less for the next so many steps.
fn look_ahead(dungeon: &Dungeon, steps: usize) -> Health {
    let outlook = |&(top, left): &(usize, usize)| {
        let rows = (top..dungeon.rows()).take(steps).map(|row| &dungeon.row(row)[left..]);
        let near = Dungeon::from_rows(rows.map(|row| &row[..steps.min(row.len())])).unwrap();
        table(&near, |(row, col), need| if row + col == steps { 1 } else { need })
    };
    let (mut at, mut total, mut need) = (Some((0, 0)), 0, 1);
    while let Some((row, col)) = at {
        total += dungeon.room(row, col);
        need = Health::max(need, 1 - total);
        at = exits(dungeon, row, col).min_by_key(outlook);
    }
    need
}

/// Binary search, in which only so many rooms of each step are kept.
fn forward_beam(dungeon: &Dungeon, width: usize) -> Health {
    bisect(400_000, 64, |start| {
        let mut alive = vec![((0, 0), start + dungeon.room(0, 0))];
        alive.retain(|it| it.1 > 0);
        for _ in 2..dungeon.rows() + dungeon.cols() {
            let onward = alive.iter().flat_map(|&((row, col), health)| {
                exits(dungeon, row, col).map(move |at| (at, health + dungeon.room(at.0, at.1)))
            });
            alive = onward.filter(|it| it.1 > 0).collect();
            alive.sort_by_key(|&(at, health)| (at, -health));
            alive.dedup_by_key(|it| it.0);
            alive.sort_by_key(|it| -it.1);
            alive.truncate(width);
        }
        !alive.is_empty()
    })
}

fn exits(dungeon: &Dungeon, row: usize, col: usize) -> impl Iterator<Item = (usize, usize)> {
    let is_inside = |&(row, col): &_| row < dungeon.rows() && col < dungeon.cols();
    [(row + 1, col), (row, col + 1)].into_iter().filter(is_inside)
}

//! Right ways to solve the classic, each with a place where a flaw can be put in.

use std::collections::HashMap;

use dungeon_game::{Dungeon, Health, Position};

pub(crate) const INFINITY: Health = 1 << 40;

/// The table of needs. `store` is given each room and its need, and says what is kept.
pub(crate) fn table(dungeon: &Dungeon, store: impl Fn(Position, Health) -> Health) -> Health {
    table_by(dungeon, INFINITY, |at, down, right| {
        store(at, (down.min(right) - dungeon.room(at.0, at.1)).max(1))
    })
}

/// A table with this border, whose `rule` is given a room and the needs below it and to its right.
pub(crate) fn table_by(
    dungeon: &Dungeon,
    border: Health,
    rule: impl Fn(Position, Health, Health) -> Health,
) -> Health {
    let mut need = vec![border; dungeon.cols() + 1];
    need[dungeon.cols() - 1] = 1;
    for row in (0..dungeon.rows()).rev() {
        for col in (0..dungeon.cols()).rev() {
            need[col] = rule((row, col), need[col], need[col + 1]);
        }
    }
    need[0]
}

/// The table, on only the rooms that are open.
pub(crate) fn within(dungeon: &Dungeon, is_open: impl Fn(usize, usize) -> bool) -> Health {
    table(dungeon, |(row, col), need| if is_open(row, col) { need } else { INFINITY })
}

/// The table, on rooms as `read` sees them.
pub(crate) fn reading(dungeon: &Dungeon, read: impl Fn(usize, usize) -> Health) -> Health {
    table_by(dungeon, INFINITY, |(row, col), down, right| (down.min(right) - read(row, col)).max(1))
}

/// The table, unless a shortcut claims to know the answer.
pub(crate) fn unless(dungeon: &Dungeon, shortcut: Option<Health>) -> Health {
    shortcut.unwrap_or_else(|| table(dungeon, |_, need| need))
}

/// Recursion, with a memo under this key.
pub(crate) fn memo(dungeon: &Dungeon, key: impl Fn(usize, usize) -> usize) -> Health {
    type Key<'a> = &'a dyn Fn(usize, usize) -> usize;
    fn need(it: &Dungeon, at: Position, key: Key, known: &mut HashMap<usize, Health>) -> Health {
        let (row, col) = at;
        if row == it.rows() || col == it.cols() {
            return if (row + 1, col) == (it.rows(), it.cols()) { 1 } else { INFINITY };
        }
        if let Some(&need) = known.get(&key(row, col)) {
            return need;
        }
        let exit = need(it, (row + 1, col), key, known).min(need(it, (row, col + 1), key, known));
        let need = (exit - it.room(row, col)).max(1);
        known.insert(key(row, col), need);
        need
    }
    need(dungeon, (0, 0), &key, &mut HashMap::new())
}

/// The least start from 1 to `most` that survives, by at most so many halvings.
pub(crate) fn bisect(most: Health, halvings: u32, survives: impl Fn(Health) -> bool) -> Health {
    let (mut low, mut high) = (1, most);
    for _ in 0..halvings {
        let middle = Health::midpoint(low, high);
        if low == high {
            break;
        } else if survives(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    high
}

/// Whether he gets through. `carry` is given his health after each room, and says what he keeps.
pub(crate) fn survives(dungeon: &Dungeon, start: Health, carry: impl Fn(Health) -> Health) -> bool {
    let mut health = vec![0; dungeon.cols() + 1];
    health[1] = start;
    for row in 0..dungeon.rows() {
        for col in 0..dungeon.cols() {
            let before = health[col].max(health[col + 1]);
            health[col + 1] = if before > 0 { carry(before + dungeon.room(row, col)) } else { 0 };
        }
    }
    health[dungeon.cols()] > 0
}

/// Binary search. `carry` is given the start and his health, and says what he keeps.
pub(crate) fn search(dungeon: &Dungeon, carry: impl Fn(Health, Health) -> Health) -> Health {
    bisect(400_000, 64, |start| survives(dungeon, start, |health| carry(start, health)))
}

/// A way into a room.
#[derive(Clone, Copy)]
pub(crate) struct Arrival {
    pub(crate) need: Health,
    pub(crate) total: Health,
}

/// Going forward with the unbeaten arrivals, from the least need up, of which `prune` drops some.
pub(crate) fn arrivals(dungeon: &Dungeon, prune: impl Fn(&mut Vec<Arrival>)) -> Health {
    let mut kept = vec![Vec::new(); dungeon.cols() + 1];
    kept[1].push(Arrival { need: 1, total: 0 });
    for row in 0..dungeon.rows() {
        for col in 0..dungeon.cols() {
            let mut here = [&kept[col][..], &kept[col + 1]].concat();
            for arrival in &mut here {
                arrival.total += dungeon.room(row, col);
                arrival.need = arrival.need.max(1 - arrival.total);
            }
            here.sort_by_key(|it| (it.need, -it.total));
            here.dedup_by(|later, earlier| later.total <= earlier.total);
            prune(&mut here);
            kept[col + 1] = here;
        }
    }
    kept[dungeon.cols()].iter().map(|it| it.need).min().unwrap()
}

/// Keeps the arrivals that come first in this order.
pub(crate) fn beam(dungeon: &Dungeon, width: usize, order: fn(&Arrival) -> Health) -> Health {
    arrivals(dungeon, |here| {
        here.sort_by_key(order);
        here.truncate(width);
    })
}

/// Keeps so many arrivals at each end of the list.
pub(crate) fn both_ends(dungeon: &Dungeon, first: usize, last: usize) -> Health {
    arrivals(dungeon, |here| {
        if here.len() > first + last {
            here.drain(first..here.len() - last);
        }
    })
}

/// Going back a step at a time. `limit` is given the step's sorted needs: any above it is dropped.
pub(crate) fn by_steps(dungeon: &Dungeon, limit: impl Fn(&[Health]) -> Health) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    let mut need = vec![INFINITY; rows + 1];
    need[rows] = 1;
    for step in (0..rows + cols - 1).rev() {
        let mut earlier = vec![INFINITY; rows + 1];
        for row in (0..rows).filter(|&row| row <= step && step - row < cols) {
            earlier[row] = (need[row].min(need[row + 1]) - dungeon.room(row, step - row)).max(1);
        }
        let mut sorted = earlier.clone();
        sorted.sort_unstable();
        let limit = limit(&sorted);
        need = earlier.into_iter().map(|it| if it > limit { INFINITY } else { it }).collect();
    }
    need[0]
}

/// The best route with at most so many turns, each of which costs `toll`.
pub(crate) fn few_turns(dungeon: &Dungeon, most: usize, toll: Health) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    // For each room, its need when he enters going right, and going down.
    let mut fewer = vec![vec![(INFINITY, INFINITY); cols + 1]; rows + 1];
    for _ in 0..=most.min(rows + cols) {
        let mut need = vec![vec![(INFINITY, INFINITY); cols + 1]; rows + 1];
        need[rows - 1][cols].0 = 1;
        need[rows][cols - 1].1 = 1;
        for row in (0..rows).rev() {
            for col in (0..cols).rev() {
                let right = need[row][col + 1].0.min(fewer[row + 1][col].1 + toll);
                let down = need[row + 1][col].1.min(fewer[row][col + 1].0 + toll);
                let room = dungeon.room(row, col);
                need[row][col] = ((right - room).max(1), (down - room).max(1));
            }
        }
        fewer = need;
    }
    fewer[0][0].0.min(fewer[0][0].1)
}

/// The same dungeon, with each room changed.
pub(crate) fn mapped(dungeon: &Dungeon, change: impl Fn(usize, usize, i32) -> i32) -> Dungeon {
    let cols = dungeon.cols();
    let rooms = dungeon.rooms().iter().enumerate();
    let rooms = rooms.map(|(index, &room)| change(index / cols, index % cols, room));
    Dungeon::new(dungeon.rows(), cols, rooms.collect()).unwrap()
}

/// What a signed integer of so many bits makes of a number.
pub(crate) fn wrapped(number: Health, bits: u32) -> Health {
    number << (64 - bits) >> (64 - bits)
}

/// What a float with so many bits of precision makes of a number.
pub(crate) fn rounded(number: Health, bits: u32) -> Health {
    let lost = (64 - number.abs().leading_zeros()).saturating_sub(bits);
    number >> lost << lost
}

pub(crate) fn sum(rooms: &[i32]) -> Health {
    rooms.iter().copied().map(Health::from).sum()
}

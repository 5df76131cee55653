//! What the strategies are measured against.

use std::hint::select_unpredictable;

use dungeon_game::{Dungeon, Health, WALL};

/// What the best public solutions are: a plain, indexed, 32-bit rolling row. It is wrong where
/// [`Dungeon::health_bound`] does not fit in 32 bits.
#[inline(never)]
pub fn baseline(dungeon: &Dungeon) -> Health {
    let cols = dungeon.cols();
    let mut need = vec![i32::MAX; cols + 1];
    need[cols - 1] = 1;
    for row in (0..dungeon.rows()).rev() {
        let rooms = dungeon.row(row);
        for col in (0..cols).rev() {
            need[col] = (need[col].min(need[col + 1]) - rooms[col]).max(1);
        }
    }
    need[0].into()
}

/// The fastest scalar row found: 32 bits, the right-hand need in a register, and no branches. It
/// shows how much of the wavefront's lead is owed to vectors.
#[inline(never)]
pub fn tuned_scalar(dungeon: &Dungeon) -> Health {
    let mut needs = vec![i32::MAX; dungeon.cols()];
    needs[dungeon.cols() - 1] = 1;
    for row in (0..dungeon.rows()).rev() {
        let mut right = i32::MAX;
        for (need, &room) in needs.iter_mut().zip(dungeon.row(row)).rev() {
            let cheaper = select_unpredictable(*need - right < 0, *need, right);
            right = select_unpredictable(cheaper > room, cheaper - room, 1);
            *need = right;
        }
    }
    needs[0].into()
}

/// The loop of `rolling` with its hook taken out, to show what the hook costs.
#[inline(never)]
pub fn rolling_without_hooks(dungeon: &Dungeon) -> Health {
    let cols = dungeon.cols();
    let mut need = vec![WALL; cols + 1];
    need[cols - 1] = 1;
    for row in (0..dungeon.rows()).rev() {
        for col in (0..cols).rev() {
            need[col] = (need[col].min(need[col + 1]) - dungeon.room(row, col)).max(1);
        }
    }
    need[0]
}

/// The limit for one thread: reading every room once, and doing next to nothing with it. It reads
/// eight places at a time, because one stream does not keep the memory system busy.
#[inline(never)]
pub fn read_once(dungeon: &Dungeon) -> i32 {
    let sum = |total: i32, room: &i32| total.wrapping_add(*room);
    let (lines, _) = dungeon.rooms().as_chunks::<16>();
    let length = lines.len() / 8;
    let mut totals = [0_i32; 16];
    for line in 0..length {
        for stream in 0..8 {
            for (total, room) in totals.iter_mut().zip(&lines[stream * length + line]) {
                *total = sum(*total, room);
            }
        }
    }
    totals.iter().chain(&dungeon.rooms()[length * 8 * 16..]).fold(0, sum)
}

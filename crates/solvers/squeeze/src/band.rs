//! The upper bound: a forward pass that keeps to a band.

use std::hint::{black_box, select_unpredictable};

use dungeon_core::{Dungeon, Health, Probe};

use crate::round::Round;

/// So far below zero that no potion brings him back.
const DEAD: Health = Health::MIN / 2;
/// The rows that are fetched from memory together.
const BATCH: usize = 32;

/// Whether a knight who starts with `health` can get through without leaving the round's band.
pub(crate) fn survives<P: Probe + ?Sized>(
    dungeon: &Dungeon,
    round: Round,
    health: Health,
    probe: &mut P,
) -> bool {
    // The most health on leaving each room. The band only moves right, so ahead of it is `DEAD`.
    let mut best = vec![DEAD; dungeon.cols()];
    best[0] = health;

    for row in 0..dungeon.rows() {
        if row % BATCH == 0 {
            fetch(dungeon, round, row);
        }
        let band = round.band(row);
        let (best, rooms) = (&mut best[band.clone()], &dungeon.row(row)[band.clone()]);
        let mut left = DEAD;
        for ((best, &room), col) in best.iter_mut().zip(rooms).zip(band) {
            // Branch-free, because the better way in, and survival, are unpredictable.
            let before = select_unpredictable(left - *best < 0, *best, left);
            let after = before + Health::from(room);
            probe.room_reached((row, col), before, after);
            left = select_unpredictable(after >= 1, after, DEAD);
            *best = left;
        }
        if best.iter().all(|&health| health == DEAD) {
            return false;
        }
    }
    best[dungeon.cols() - 1] != DEAD
}

/// Touches the band in the next rows. Each is far from the last in memory, and waiting for many at
/// once takes little longer than waiting for one.
fn fetch(dungeon: &Dungeon, round: Round, top: usize) {
    for row in top..dungeon.rows().min(top + BATCH) {
        let rooms = &dungeon.row(row)[round.band(row)];
        black_box([rooms[0], rooms[rooms.len() / 2], rooms[rooms.len() - 1]]);
    }
}

//! The upper bound: a forward pass that keeps to a band.

use dungeon_core::{Dungeon, Health, Probe};

use crate::branch_free::{DEAD, alive_or_dead, max};
use crate::prefetch::prefetch;
use crate::round::Round;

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
        prefetch(dungeon, round, row);
        let band = round.band(row);
        // Cut off at the end of the band, they need no bounds check in the loop.
        let (best, rooms) = (&mut best[..band.end], &dungeon.row(row)[..band.end]);
        let mut left = DEAD;
        for col in band.clone() {
            let before = max(left, best[col]);
            let after = before + Health::from(rooms[col]);
            probe.room_reached((row, col), before, after);
            best[col] = alive_or_dead(after);
            left = best[col];
        }
        if best[band].iter().all(|&health| health == DEAD) {
            return false;
        }
    }
    best[dungeon.cols() - 1] != DEAD
}

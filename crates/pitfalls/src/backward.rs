//! The right table with its parts laid open: the frame in which the slips are made.

use dungeon_game::{Dungeon, Health, Position, Probe};

/// Fills a table from the last room back. `border` is what lies outside, other than the way out
/// below the last room, which needs `exit`. `rule` makes a need from the cheaper exit and the room.
pub(crate) fn fill<P: Probe + ?Sized>(
    dungeon: &Dungeon,
    (border, exit): (Health, Health),
    rule: impl Fn(Position, Health, Health) -> Health,
    probe: &mut P,
) -> Health {
    let cols = dungeon.cols();
    let mut need = vec![border; cols + 1];
    need[cols - 1] = exit;
    for row in (0..dungeon.rows()).rev() {
        for col in (0..cols).rev() {
            let (below, right) = (need[col], need[col + 1]);
            need[col] = rule((row, col), below.min(right), dungeon.room(row, col));
            probe.room_settled((row, col), below, right, need[col]);
        }
    }
    need[0]
}

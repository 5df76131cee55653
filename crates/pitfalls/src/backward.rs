//! The right table, with its border and its rule as arguments. Each pitfall changes one of them.

use dungeon_game::{Dungeon, Health, Position, Probe};

/// Fills a table from the last room back. The way out, below the last room, needs `exit`, and the
/// rest of the outside needs `border`. `rule` makes a need from the better exit and the room.
pub(crate) fn fill(
    dungeon: &Dungeon,
    (border, exit): (Health, Health),
    rule: impl Fn(Position, Health, Health) -> Health,
    probe: &mut dyn Probe,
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

//! Stack space for a recursion that is as deep as a route is long.

use dungeon_core::{Dungeon, Health, Position, Probe, Refusal};

/// Calls [`crate::need`]. Every 16 calls deep, it moves to a new 4 MiB of stack if less than
/// 128 KiB is left.
#[inline]
pub(crate) fn need<P: Probe + ?Sized>(
    dungeon: &Dungeon,
    (row, col): Position,
    memo: &mut [Health],
    probe: &mut P,
) -> Health {
    if (row + col) % 16 == 0 {
        grown(|| crate::need(dungeon, (row, col), memo, probe))
    } else {
        crate::need(dungeon, (row, col), memo, probe)
    }
}

#[inline(never)]
fn grown(call: impl FnOnce() -> Health) -> Health {
    stacker::maybe_grow(128 << 10, 4 << 20, call)
}

/// Rows plus columns, which decide the depth of the stack, or a refusal if they are too many.
pub(crate) fn sides(dungeon: &Dungeon) -> Result<u64, Refusal> {
    Refusal::check(dungeon.route_length() + 1, 2_000_000, "rows plus columns")
}

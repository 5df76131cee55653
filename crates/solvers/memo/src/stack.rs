//! Stack space for a recursion that is as deep as a route is long.

use dungeon_core::{Dungeon, Health, Position, Refusal};

/// Looking at the stack takes time, so it is done only at depths that are a multiple of this.
const CALLS_BETWEEN_LOOKS: usize = 16;
/// The bytes that must be left for those calls.
const RESERVE: usize = 128 << 10;
/// The bytes of each new piece of stack.
const PIECE: usize = 4 << 20;

/// Calls `need` for a room, on a new piece of stack if this one is nearly full.
#[inline]
pub(crate) fn with_enough_stack(at: Position, need: impl FnOnce(Position) -> Health) -> Health {
    let depth = at.0 + at.1;
    if depth.is_multiple_of(CALLS_BETWEEN_LOOKS) {
        grow_if_full(move || need(at))
    } else {
        need(at)
    }
}

/// It is kept out of the recursive function, to keep that function's frame small.
#[inline(never)]
fn grow_if_full(call: impl FnOnce() -> Health) -> Health {
    stacker::maybe_grow(RESERVE, PIECE, call)
}

/// Rows plus columns, which decide the depth of the stack, or a refusal if they are too many.
pub(crate) fn sides_within_limit(dungeon: &Dungeon) -> Result<u64, Refusal> {
    Refusal::check(dungeon.route_length() + 1, 2_000_000, "rows plus columns")
}

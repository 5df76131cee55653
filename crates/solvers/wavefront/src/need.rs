//! The two widths of a need.

use std::ops::Sub;

use dungeon_core::{Dungeon, Health, WALL};

/// Whether needs up to `bound` fit in 32 bits, with the greatest value left over for the wall.
pub(crate) fn fits_32_bits(bound: Health) -> bool {
    bound < i32::WALL.into()
}

/// The row under a dungeon: all walls, except for the way out below the last room.
pub(crate) fn under<N: Need>(dungeon: &Dungeon) -> Vec<N> {
    let mut needs = vec![N::WALL; dungeon.cols()];
    needs[dungeon.cols() - 1] = N::from(1);
    needs
}

/// An integer that holds needs: `i32` where they are known to fit, and `i64` otherwise.
///
/// Every room has an exit that is no wall, and the cheaper exit is chosen before the room is
/// subtracted, so nothing is ever subtracted from a wall.
pub(crate) trait Need:
    Copy + Ord + Send + From<i32> + Into<Health> + Sub<Output = Self>
{
    const WALL: Self;

    /// As a probe expects it, with a wall still a wall.
    fn widen(self) -> Health {
        if self == Self::WALL { WALL } else { self.into() }
    }
}

impl Need for i32 {
    const WALL: Self = Self::MAX;
}

impl Need for i64 {
    const WALL: Self = Self::MAX;
}

//! One mild route, for the families that put it between deadly walls.

use dungeon_core::Position;

use crate::Dice;

/// A random route, chosen a move at a time as the rooms are made in reading order. Its running
/// total stays in `-depth..=0`.
pub(crate) struct Passage {
    next: Position,
    end: Position,
    total: i32,
    depth: i32,
    max: i32,
}

impl Passage {
    pub(crate) fn new(start: Position, end: Position, depth: i32, max: i32) -> Self {
        Self { next: start, end, total: 0, depth, max }
    }

    /// The room at `at`, if the route enters it.
    pub(crate) fn room(&mut self, at: Position, dice: &mut Dice) -> Option<i32> {
        if at != self.next {
            return None;
        }
        let (downs, rights) = (self.end.0 - at.0, self.end.1 - at.1);
        if downs + rights > 0 {
            // Weighting by the moves that are left makes every route equally likely.
            let down = dice.below(downs + rights) < downs;
            self.next = if down { (at.0 + 1, at.1) } else { (at.0, at.1 + 1) };
        }
        let room = dice.between(-self.depth - self.total, self.max.min(-self.total));
        self.total += room;
        Some(room)
    }
}

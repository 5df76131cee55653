//! What a forward pass knows about one way into a room.

use crate::Health;

/// The two things that matter about a way from the first room to some room, that room included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrival {
    /// The least starting health that survives so far.
    pub need: Health,
    /// The sum of the rooms so far.
    pub gained: Health,
}

impl Arrival {
    /// At the gate, before the first room.
    pub const START: Self = Self { need: 1, gained: 0 };

    /// The same way, one room longer. With the rooms of a dungeon, it cannot overflow.
    #[inline]
    #[must_use]
    pub fn enter(self, room: Health) -> Self {
        let gained = self.gained + room;
        Self { need: self.need.max(1 - gained), gained }
    }
}

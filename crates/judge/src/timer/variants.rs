//! Small changes to a dungeon between calls, so that a solution cannot live on what it remembers.

use std::mem;
use std::num::NonZeroUsize;

use dungeon_game::{Dungeon, Health, Solver, Wavefront};

/// So many of the last rooms take turns to change...
const ROOMS: usize = 6;
/// ...each through so many values.
const VALUES: u8 = 16;

/// A room of one of the dungeons that a driver keeps, and its next value.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub(super) kept: usize,
    pub(super) row: usize,
    pub(super) col: usize,
    pub(super) room: i32,
    before: i32,
    /// The right answer after it, if the solution is called then.
    pub(super) expected: Option<Health>,
}

/// Our copy of a dungeon that a driver keeps.
pub(super) struct Variants {
    kept: usize,
    cols: usize,
    rooms: Vec<i32>,
    /// From the last room back: its first value, and how far it has moved from that.
    digits: Vec<(i32, u8)>,
    calls: u64,
}

impl Variants {
    pub(super) fn new(kept: usize, dungeon: &Dungeon) -> Self {
        let digits = dungeon.rooms().iter().rev().take(ROOMS).map(|&room| (room, 0)).collect();
        let (cols, rooms) = (dungeon.cols(), dungeon.rooms().to_vec());
        Self { kept, cols, rooms, digits, calls: 0 }
    }

    pub(super) fn unchanged(&mut self) -> Change {
        let change = self.set(0, self.rooms[0]);
        self.and_call(change)
    }

    /// A call on a dungeon that has not been seen, for a cache of whole dungeons to miss. The rooms
    /// count in a Gray code, which changes one digit at a time and repeats only after all values.
    pub(super) fn next(&mut self) -> Change {
        self.calls += 1;
        let digit = (self.calls.trailing_zeros() / VALUES.ilog2()) as usize;
        let digit = digit.min(self.digits.len() - 1);
        let (first, offset) = &mut self.digits[digit];
        *offset = (*offset + 1) % VALUES;
        // Towards zero, so that it stays within the problem's bounds.
        let room = *first + if *first > 0 { -1 } else { 1 } * i32::from(*offset);
        let change = self.set(self.rooms.len() - 1 - digit, room);
        self.and_call(change)
    }

    /// One call with the first room and its two exits made deadly, which a memo of places gets
    /// wrong. Then they are put back.
    pub(super) fn decoy(&mut self) -> Vec<Change> {
        let mut places = vec![0, 1, self.cols];
        places.retain(|&index| index < self.rooms.len());
        let deadly = |room| if room == -1000 { -999 } else { -1000 };
        let mut changes: Vec<_> =
            places.into_iter().map(|index| self.set(index, deadly(self.rooms[index]))).collect();
        changes.push(self.unchanged());
        let back: Vec<_> = changes.iter().rev().map(|change| self.undo(change)).collect();
        [changes, back].concat()
    }

    pub(super) fn undo(&mut self, change: &Change) -> Change {
        self.set(change.row * self.cols + change.col, change.before)
    }

    pub(super) fn dungeon(&self) -> Dungeon {
        dungeon_of(self.cols, self.rooms.clone())
    }

    fn set(&mut self, index: usize, room: i32) -> Change {
        let (row, col) = (index / self.cols, index % self.cols);
        let before = mem::replace(&mut self.rooms[index], room);
        Change { kept: self.kept, row, col, room, before, expected: None }
    }

    fn and_call(&mut self, change: Change) -> Change {
        let dungeon = dungeon_of(self.cols, mem::take(&mut self.rooms));
        let expected = Wavefront::new().threads(NonZeroUsize::MIN).solve(&dungeon).ok();
        self.rooms = dungeon.into_rooms();
        Change { expected, ..change }
    }
}

fn dungeon_of(cols: usize, rooms: Vec<i32>) -> Dungeon {
    Dungeon::new(rooms.len() / cols, cols, rooms).expect("the size has not changed")
}

#[cfg(test)]
#[path = "../../tests/unit/variants.rs"]
mod tests;

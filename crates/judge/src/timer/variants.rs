//! Small changes to a dungeon between calls, so that a solution cannot live on what it remembers.

use std::mem;
use std::num::NonZeroUsize;

use dungeon_game::{Dungeon, Health, Solver, Wavefront};
use dungeon_problems::Problem;

/// So many of the last rooms that the problem lets change take turns to change...
const ROOMS: usize = 6;
/// ...each through so many values.
const VALUES: u8 = 16;
/// How far back from the last room they are looked for.
const SEARCHED: usize = 64;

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

/// A room that changes between calls.
struct Digit {
    index: usize,
    first: i32,
    /// 1 or -1.
    direction: i32,
    /// How far it has moved from its first value.
    offset: u8,
}

/// Our copy of a dungeon that a driver keeps.
pub(super) struct Variants {
    problem: Problem,
    kept: usize,
    cols: usize,
    rooms: Vec<i32>,
    /// From the last room back.
    digits: Vec<Digit>,
    calls: u64,
}

impl Variants {
    pub(super) fn new(problem: Problem, kept: usize, dungeon: &Dungeon) -> Self {
        let (cols, rooms) = (dungeon.cols(), dungeon.rooms().to_vec());
        let digit = |(index, &first): (usize, &i32)| {
            let towards_zero = if first > 0 { -1 } else { 1 };
            let fits = |it: &i32| {
                let furthest = first.checked_add(it * i32::from(VALUES - 1));
                furthest.is_some_and(|room| allows(problem, dungeon, index, room))
            };
            let direction = [towards_zero, -towards_zero].into_iter().find(fits)?;
            Some(Digit { index, first, direction, offset: 0 })
        };
        let last = rooms.iter().enumerate().rev().take(SEARCHED);
        let digits = last.filter_map(digit).take(ROOMS).collect();
        Self { problem, kept, cols, rooms, digits, calls: 0 }
    }

    /// Whether there is a [`next`](Self::next). A teacher's problem has answers for no variant.
    pub(super) fn exist(&self) -> bool {
        !self.digits.is_empty()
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
        let Digit { index, first, direction, ref mut offset } = self.digits[digit];
        *offset = (*offset + 1) % VALUES;
        let room = first + direction * i32::from(*offset);
        let change = self.set(index, room);
        self.and_call(change)
    }

    /// One call with the first room and its two exits made deadly, which a memo of places gets
    /// wrong. Then they are put back. `dungeon` is the one that these are variants of.
    pub(super) fn decoy(&mut self, dungeon: &Dungeon) -> Vec<Change> {
        let least = *self.problem.suite.bounds.rooms.start();
        let deadly = |room| if room == least { least + 1 } else { least };
        let mut places = vec![0, 1, self.cols];
        places.retain(|&index| {
            self.rooms
                .get(index)
                .is_some_and(|&it| allows(self.problem, dungeon, index, deadly(it)))
        });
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
        let expected = answer(self.problem, &dungeon);
        self.rooms = dungeon.into_rooms();
        Change { expected, ..change }
    }
}

pub(super) fn answer(problem: Problem, dungeon: &Dungeon) -> Option<Health> {
    if problem.has_strategies {
        Wavefront::new().threads(NonZeroUsize::MIN).solve(dungeon).ok()
    } else {
        (problem.answers)(dungeon)
    }
}

/// Whether a room may take this value: it breaks no promise that the room kept before.
fn allows(problem: Problem, dungeon: &Dungeon, index: usize, room: i32) -> bool {
    let bounds = &problem.suite.bounds;
    let is_in_range =
        bounds.rooms.contains(&room) || !bounds.rooms.contains(&dungeon.rooms()[index]);
    let keeps_the_rule = bounds.rule.is_none_or(|rule| {
        let mut rooms = dungeon.rooms().to_vec();
        rooms[index] = room;
        (rule.enforce)(&mut rooms);
        rooms[index] == room
    });
    is_in_range && keeps_the_rule && !problem.is_from_a_file
}

fn dungeon_of(cols: usize, rooms: Vec<i32>) -> Dungeon {
    Dungeon::new(rooms.len() / cols, cols, rooms).expect("the size has not changed")
}

#[cfg(test)]
#[path = "../../tests/unit/variants.rs"]
mod tests;

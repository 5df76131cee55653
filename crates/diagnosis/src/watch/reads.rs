//! Counting a solution's reads of rooms, in a run that is too long to keep.

use std::collections::HashMap;

use dungeon_game::Dungeon;

use super::{Act, Event, Watched};
use crate::Reply;

pub struct Reads {
    /// It keeps no events, and only tells which of them read a room.
    run: Watched,
    /// The reads from each table, for as long as every cell read from it has held its room.
    by_table: HashMap<String, Option<u64>>,
}

impl Reads {
    /// Watching is slow, so a larger dungeon is not tried, and a longer run is given up.
    pub const MOST_ROOMS: u64 = 256 * 256;
    pub const MOST_EVENTS: u64 = 600_000;

    pub fn of(dungeon: Dungeon) -> Self {
        let run = Watched { dungeon, reply: Reply::Stalled, events: Vec::new() };
        Self { run, by_table: HashMap::new() }
    }

    pub fn add(&mut self, event: Event) {
        if event.act == Act::Read && event.value().is_some() {
            let is_a_room = self.run.room_read(&event).is_some();
            let reads = self.by_table.entry(event.name).or_insert(Some(0));
            *reads = reads.filter(|_| is_a_room).map(|reads| reads + 1);
        }
    }

    /// Only reads by row and column are seen. If those are too few for more than the dungeon's
    /// edges, the other rooms may have been reached in another way, and there is no count.
    pub fn count(&self) -> Option<u64> {
        let (count, dungeon) = (self.by_table.values().flatten().sum(), &self.run.dungeon);
        (count >= dungeon.area().min(2 * dungeon.route_length())).then_some(count)
    }
}

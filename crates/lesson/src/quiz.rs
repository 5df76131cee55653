//! For a room, the wrong needs that a learner is likely to give, and how each comes about.

use dungeon_game::{Dungeon, Health, Needs, Position, WALL};
use serde::Serialize;

#[derive(Debug, Serialize)]
pub(crate) struct Question {
    /// The right working.
    working: String,
    slips: Vec<(Health, String)>,
    /// For any other wrong value.
    hint: String,
}

impl Question {
    pub(crate) fn about(dungeon: &Dungeon, (row, col): Position) -> Self {
        let is_last = (row + 1, col + 1) == (dungeon.rows(), dungeon.cols());
        Self::new(dungeon.room(row, col), Needs::of(dungeon).exits((row, col)), is_last)
    }

    fn new(room: Health, (below, right): (Health, Health), is_last: bool) -> Self {
        let (lesser, greater) = (below.min(right), below.max(right));
        let need = (lesser - room).max(1);
        let to_leave = match greater {
            _ if is_last => "the 1 that keeps him alive",
            WALL => "what its one exit needs",
            _ => "the lesser need of its two exits",
        };
        let added = "That adds the room, which should be subtracted: a demon raises the need, and a potion lowers it.";
        let alone =
            format!("That survives this room alone. He must also leave it with {to_leave}.");
        let slips = [
            Some((lesser - room, "That has no floor of 1: however large the potion, he must be alive to enter.")),
            Some(((lesser - room).max(0), "The floor is 1, not 0: at 0 he is dead.")),
            Some((lesser, "That is what he must leave this room with. The room itself still has to be counted.")),
            (greater != WALL).then(|| (
                (greater - room).max(1),
                "That takes the exit that needs more. He chooses his way, so he takes the one that needs less.",
            )),
            (need > 1).then_some((need - 1, "One short: he would leave this room with 1 too little.")),
            Some(((1 - room).max(1), alone.as_str())),
            Some((lesser + room, added)),
            Some(((lesser + room).max(1), added)),
        ];
        let slips = slips.into_iter().flatten().filter(|(value, _)| *value != need);
        let room = if room < 0 { format!("(−{})", -room) } else { room.to_string() };
        Self {
            working: format!("max(1, {lesser} − {room}) = {need}"),
            slips: slips.map(|(value, reason)| (value, reason.into())).collect(),
            hint: format!("Take {to_leave}, subtract the room, and go no lower than 1."),
        }
    }
}

#[cfg(test)]
#[path = "../tests/unit/quiz.rs"]
mod tests;

//! For each room, the wrong values that a learner is likely to give, and why each is wrong.

use dungeon_game::{Dungeon, Health, Needs, WALL};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Question {
    /// The right working.
    working: String,
    slips: Vec<(Health, &'static str)>,
}

pub(crate) fn questions(dungeon: &Dungeon) -> Vec<Vec<Question>> {
    let needs = Needs::of(dungeon);
    let ask = |row, col| question(dungeon.room(row, col), needs.exits((row, col)));
    (0..dungeon.rows()).map(|row| (0..dungeon.cols()).map(|col| ask(row, col)).collect()).collect()
}

fn question(room: Health, (below, right): (Health, Health)) -> Question {
    let (cheaper, dearer) = (below.min(right), below.max(right));
    let need = (cheaper - room).max(1);
    let mut slips = vec![
        (
            cheaper - room,
            "You forgot the floor of 1: however large the potion, he must be alive to enter.",
        ),
        ((cheaper - room).max(0), "The floor is 1, not 0: at 0 he is dead."),
        (
            cheaper,
            "That is what he must leave this room with. The room itself still has to be counted.",
        ),
    ];
    if dearer != WALL {
        slips.push((
            (dearer - room).max(1),
            "You took the dearer exit. He chooses his way, so he takes the one that needs less.",
        ));
    }
    let added = "You added the room instead of subtracting it. A demon raises the need, and a potion lowers it.";
    slips.extend([
        (cheaper - room - 1, "One short: he would leave this room with 1 too little."),
        ((1 - room).max(1), "That survives this room alone. He must also leave it with what its cheaper exit needs."),
        (cheaper + room, added),
        ((cheaper + room).max(1), added),
    ]);
    slips.retain(|(value, _)| *value != need);
    let room = if room < 0 { format!("(−{})", -room) } else { room.to_string() };
    Question { working: format!("max(1, {cheaper} − {room}) = {need}"), slips }
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_slip_gets_its_own_reason_and_the_right_value_none() {
        let reason = |room, exits, value| {
            super::question(room, exits)
                .slips
                .into_iter()
                .find(|slip| slip.0 == value)
                .map_or("", |slip| slip.1)
        };
        assert!(reason(-10, (1, 5), 15).contains("dearer"));
        assert!(reason(-5, (1, super::WALL), 1).contains("leave this room with"));
        assert!(reason(-10, (1, 5), -9).contains("added"));
        assert!(reason(30, (super::WALL, 6), -24).contains("floor"));
        assert_eq!(reason(-10, (1, 5), 11), "");
    }
}

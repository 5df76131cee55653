//! The words that go with a proof, wherever it is drawn.

use dungeon_game::Health;

pub fn enough(health: Health) -> String {
    format!("Starting with {health} he gets through.")
}

/// What the rooms that stop him with one point less show.
pub fn no_less(health: Health) -> String {
    match health {
        1 => "No answer is below 1: he must be alive before the first room.".into(),
        _ => format!("Starting with {} every attempt dies.", health - 1),
    }
}

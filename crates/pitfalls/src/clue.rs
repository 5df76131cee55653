//! Smaller mistakes. Their answers show them, but they have no run of their own to watch.

use dungeon_game::{Dungeon, Health, Needs};

use crate::recognise::{self, Claims};
use crate::ties;

const CLUES: [(Claims, &str); 4] = [
    (
        &|dungeon| Some(vec![Needs::of(&turned_round(dungeon)).health()]),
        "Your answers are right for a knight who walks from the last room to the first. So it looks as if you fill the table from the top left. A room's need depends on the rooms ahead: start from the last room.",
    ),
    (
        &|dungeon| Some(vec![by_the_dearer_exit(dungeon)]),
        "Your answers are those of the worst route, so it looks as if you take the exit that needs more. He can choose his route, so take the min of the two.",
    ),
    (
        &|dungeon| Some(vec![Needs::of(dungeon).health() + 1]),
        "Every answer is 1 too high. If the table already keeps him at 1 or more, add nothing at the end.",
    ),
    (
        &|dungeon| {
            ties::one_arrival(dungeon, |arrival, room| {
                let arrival = arrival.enter(room);
                arrival.need + arrival.gained
            })
        },
        "It looks as if you work forward, and keep the way into each room that has the most health in hand, which means at that moment. That way may have needed more at the start, so keeping one way per room is not enough. Work backward from the last room.",
    ),
];

/// Short advice, for answers that show a common mistake which is not a pitfall. It takes
/// the same evidence as [`recognise`](crate::recognise()).
pub fn clue<'a>(answers: impl IntoIterator<Item = (&'a Dungeon, Health)>) -> Option<&'static str> {
    let cases = recognise::cases(answers);
    CLUES.iter().find(|(claims, _)| recognise::fits(&cases, claims)).map(|(_, advice)| *advice)
}

fn turned_round(dungeon: &Dungeon) -> Dungeon {
    let rooms = dungeon.rooms().iter().rev().copied().collect();
    Dungeon::new(dungeon.rows(), dungeon.cols(), rooms).expect("the same size")
}

fn by_the_dearer_exit(dungeon: &Dungeon) -> Health {
    // No need is below 1, so a wall of 0 is never the exit that needs more.
    let mut need = vec![0; dungeon.cols() + 1];
    need[dungeon.cols() - 1] = 1;
    for row in (0..dungeon.rows()).rev() {
        for col in (0..dungeon.cols()).rev() {
            need[col] = (need[col].max(need[col + 1]) - dungeon.room(row, col)).max(1);
        }
    }
    need[0]
}

use std::panic::catch_unwind;

use dungeon_game::{Dungeon, Needs, WALL};

#[test]
fn the_border_shows_as_exits_and_never_as_rooms() {
    let needs = Needs::of(&Dungeon::from_rows([[0, -1], [-4, -2]]).unwrap());
    let exits = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|at| needs.exits(at));
    assert_eq!(exits, [(7, 4), (3, WALL), (WALL, 3), (1, WALL)]);
    for at in [(2, 0), (0, 2)] {
        assert!(catch_unwind(|| needs[at]).is_err() && catch_unwind(|| needs.exits(at)).is_err());
    }
}

use dungeon_game::Move::{Down, Right};
use dungeon_game::{Dungeon, Route};

#[test]
fn the_lowest_point_decides_and_not_the_total() {
    let dungeon = Dungeon::from_rows([[0, -300, 310], [-1, 2, 0]]).unwrap();
    assert_eq!(Route::new([Right, Right, Down]).least_health(&dungeon), Ok(301));
    assert_eq!(Route::new([Down, Right, Right]).least_health(&dungeon), Ok(2));
}

#[test]
fn a_route_must_end_in_the_last_room() {
    let dungeon = Dungeon::from_rows([[0, 0], [0, 0]]).unwrap();
    for moves in [vec![], vec![Right, Right], vec![Down, Right, Down]] {
        assert!(Route::new(moves).least_health(&dungeon).is_err());
    }
}

use dungeon_game::{Dungeon, DungeonError, MAX_ROOMS};

#[test]
fn bad_shapes_are_named() {
    assert_eq!(Dungeon::from_rows([[0; 0]]), Err(DungeonError::Empty));
    assert_eq!(Dungeon::from_rows([[0; 1]; 0]), Err(DungeonError::Empty));
    assert_eq!(
        Dungeon::from_rows([vec![1, 2], vec![3, 4], vec![5]]),
        Err(DungeonError::Ragged { row: 2, expected: 2, found: 1 })
    );
    assert_eq!(
        Dungeon::new(2, 2, vec![1, 2, 3]),
        Err(DungeonError::WrongCount { rows: 2, cols: 2, found: 3 })
    );
}

#[test]
fn the_size_limit_is_exact_and_does_not_overflow() {
    assert_eq!(Dungeon::check_size(1 << 14, 1 << 14), Ok(MAX_ROOMS));
    for (rows, cols) in [(1, MAX_ROOMS + 1), (usize::MAX, 2)] {
        assert_eq!(Dungeon::check_size(rows, cols), Err(DungeonError::TooLarge { rows, cols }));
    }
}

#[test]
fn the_health_bound_allows_the_worst_damage_in_every_room() {
    assert_eq!(Dungeon::from_rows([[5, 7]]).unwrap().health_bound(), 1);
    assert_eq!(Dungeon::from_rows([[5, -7], [0, 1]]).unwrap().health_bound(), 22);
    assert_eq!(Dungeon::from_rows([[i32::MIN]]).unwrap().health_bound(), (1 << 31) + 1);
}

#[test]
#[should_panic(expected = "outside the dungeon")]
fn a_far_row_does_not_wrap_round_to_a_near_one() {
    Dungeon::from_rows([[1, 2], [3, 4]]).unwrap().row(usize::MAX / 2 + 1);
}

#[test]
fn transposing_exchanges_rows_and_columns() {
    let dungeon = Dungeon::new(70, 3, (-10..200).collect()).unwrap();
    let columns = (0..3).map(|col| (0..70).map(|row| row * 3 + col - 10).collect::<Vec<_>>());
    assert_eq!(dungeon.transposed(), Dungeon::from_rows(columns).unwrap());
}

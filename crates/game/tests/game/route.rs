use dungeon_game::Move::{Down, Right};
use dungeon_game::families::{Family, Recipe, seeds};
use dungeon_game::{Dungeon, Needs, Options, Route, best_route};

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

/// Many ties, few ties, and needs that take 64 bits.
const RANGES: [(i32, i32); 4] = [(-1, 0), (-2, 2), (-1000, 100), (i32::MIN, 1 << 27)];

fn random(rows: usize, cols: usize, (min, max): (i32, i32), seed: u64) -> Dungeon {
    Recipe::new(Family::Uniform, rows, cols).range(min, max).seed(seed).build().unwrap()
}

#[test]
fn the_best_route_is_the_tables_across_the_edges_of_tiles() {
    let mut seeds = seeds(5);
    for rows in [1, 64, 65, 137] {
        for cols in [1, 13, 128, 129, 300, 2049] {
            for range in RANGES {
                let dungeon = random(rows, cols, range, seeds.next().unwrap());
                let expected = Needs::of(&dungeon).route();
                let route = best_route(&dungeon, Options::default());
                assert!(route == expected, "{rows} x {cols}, {range:?}");
            }
        }
    }
}

#[test]
fn the_best_route_is_the_tables_on_any_number_of_threads() {
    for range in [RANGES[0], RANGES[3]] {
        let dungeon = random(500, 4300, range, 1);
        let expected = Needs::of(&dungeon).route();
        for threads in [1, 2] {
            let options = Options::default().threads(threads.try_into().unwrap());
            assert!(best_route(&dungeon, options) == expected, "{range:?}, {threads} threads");
        }
    }
}

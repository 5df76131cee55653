//! What the brute forces share. They follow the statements word for word, and keep no table.

use dungeon_game::{Dungeon, Health, Position};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

pub(crate) const RIGHT: Position = (0, 1);
pub(crate) const DOWN: Position = (1, 0);

/// The rooms of each route that these steps can make from the first room to the last.
pub(crate) fn routes(dungeon: &Dungeon, steps: &[Position]) -> impl Iterator<Item = Vec<Position>> {
    let (mut begun, mut whole) = (vec![vec![(0, 0)]], Vec::new());
    while let Some(route) = begun.pop() {
        let (row, col) = route[route.len() - 1];
        if (row + 1, col + 1) == (dungeon.rows(), dungeon.cols()) {
            whole.push(route);
        } else if row < dungeon.rows() && col < dungeon.cols() {
            let longer = |&(down, right): &_| [&route[..], &[(row + down, col + right)]].concat();
            begun.extend(steps.iter().map(longer));
        }
    }
    whole.into_iter()
}

/// The least health that survives each of these changes in turn.
pub(crate) fn least_health(changes: impl IntoIterator<Item = Health>) -> Health {
    let (mut gained, mut lowest) = (0, 0);
    for change in changes {
        gained += change;
        lowest = lowest.min(gained);
    }
    1 - lowest
}

/// Holds a table against a brute force: on rooms that often tie, and on rooms of any size.
pub(crate) fn agree(table: fn(&Dungeon) -> Health, brute_force: fn(&Dungeon) -> Option<Health>) {
    let range = prop_oneof![Just(-2..=2), Just(-9..=5), Just(i32::MIN..=i32::MAX)];
    let dungeons = (1..=5_usize, 1..=5_usize, range).prop_flat_map(|(rows, cols, room)| {
        prop::collection::vec(room, rows * cols)
            .prop_map(move |rooms| Dungeon::new(rows, cols, rooms).unwrap())
    });
    let config = Config {
        rng_seed: RngSeed::Fixed(174),
        failure_persistence: None,
        ..Config::with_cases(600)
    };
    let is_same = |dungeon| {
        prop_assert_eq!(Some(table(&dungeon)), brute_force(&dungeon));
        Ok(())
    };
    TestRunner::new(config).run(&dungeons, is_same).unwrap();
}

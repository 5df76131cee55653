//! Each twist against a brute force, which follows the statement word for word and keeps no table.

use dungeon_game::{Dungeon, Health, Position};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::Problem;

const RIGHT: Position = (0, 1);
const DOWN: Position = (1, 0);

/// The rooms of each route that these steps can make from the first room to the last.
fn routes(dungeon: &Dungeon, steps: &[Position]) -> impl Iterator<Item = Vec<Position>> {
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
fn least_health(changes: impl IntoIterator<Item = Health>) -> Health {
    let (mut gained, mut lowest) = (0, 0);
    for change in changes {
        gained += change;
        lowest = lowest.min(gained);
    }
    1 - lowest
}

/// Holds a problem against a brute force: on rooms that often tie, and on rooms of any size.
fn agree(name: &str, brute_force: fn(&Dungeon) -> Option<Health>) {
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
        prop_assert_eq!(Problem::named(name).unwrap().answer(&dungeon), brute_force(&dungeon));
        Ok(())
    };
    TestRunner::new(config).run(&dungeons, is_same).unwrap();
}

#[test]
fn best_total() {
    fn brute_force(dungeon: &Dungeon) -> Option<Health> {
        let sum = |route: Vec<_>| route.iter().map(|&(row, col)| dungeon.room(row, col)).sum();
        routes(dungeon, &[RIGHT, DOWN]).map(sum).max()
    }
    agree("best-total", brute_force);
}

#[test]
fn diagonal() {
    fn brute_force(dungeon: &Dungeon) -> Option<Health> {
        let need = |route: Vec<_>| least_health(route.iter().map(|&(r, c)| dungeon.room(r, c)));
        routes(dungeon, &[RIGHT, DOWN, (1, 1)]).map(need).min()
    }
    agree("diagonal", brute_force);
}

#[test]
fn shield() {
    fn brute_force(dungeon: &Dungeon) -> Option<Health> {
        let mut needs = Vec::new();
        for route in routes(dungeon, &[RIGHT, DOWN]) {
            for chosen in route.iter().copied().map(Some).chain([None]) {
                let room =
                    |&(r, c): &_| if chosen == Some((r, c)) { 0 } else { dungeon.room(r, c) };
                needs.push(least_health(route.iter().map(room)));
            }
        }
        needs.into_iter().min()
    }
    agree("shield", brute_force);
}

#[test]
fn turns() {
    fn brute_force(dungeon: &Dungeon) -> Option<Health> {
        let need = |route: Vec<(usize, usize)>| {
            let mut changes = Vec::new();
            for (step, &(row, col)) in route.iter().enumerate() {
                changes.push(dungeon.room(row, col));
                let came_from_the_left = |step: usize| route[step - 1].0 == route[step].0;
                let is_inner = step > 0 && step + 1 < route.len();
                if is_inner && came_from_the_left(step) != came_from_the_left(step + 1) {
                    changes.push(-1);
                }
            }
            least_health(changes)
        };
        routes(dungeon, &[RIGHT, DOWN]).map(need).min()
    }
    agree("turns", brute_force);
}

//! Each problem on lists against a brute force, and its wrong ideas against its suite.

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Dungeon, Health};

use crate::{Effort, Problem};

/// The places in each subsequence of a list of this length.
fn choices(count: usize) -> impl Iterator<Item = Vec<usize>> {
    (0..1 << count).map(move |set| (0..count).filter(|place| set >> place & 1 == 1).collect())
}

fn picked(dungeon: &Dungeon, row: usize, places: &[usize]) -> Vec<Health> {
    places.iter().map(|&place| dungeon.room(row, place)).collect()
}

fn sum(dungeon: &Dungeon, row: usize, places: &[usize]) -> Health {
    picked(dungeon, row, places).iter().sum()
}

/// On rooms that often tie, and on rooms up to `widest`.
fn agree(name: &str, widest: (i32, i32), brute_force: impl Fn(&Dungeon) -> Option<Health>) {
    let problem = Problem::named(name).unwrap();
    let rows = *problem.suite.bounds.rows.end();
    for (seed, cols) in (0..140).zip((1..=7).cycle()) {
        for (min, max) in [(1, 3), (widest.0.max(-9), 9), widest] {
            let recipe = Recipe::new(Family::Uniform, rows, cols).range(min, max).seed(seed);
            let dungeon = recipe.build().unwrap();
            assert_eq!(problem.answer(&dungeon), brute_force(&dungeon), "{dungeon}");
        }
    }
}

const ANY: (i32, i32) = (i32::MIN, i32::MAX);

#[test]
fn apart() {
    agree("apart", ANY, |dungeon| {
        let allowed = choices(dungeon.cols()).filter(|it| it.is_sorted_by(|a, b| a + 1 < *b));
        allowed.map(|places| sum(dungeon, 0, &places)).max()
    });
}

#[test]
fn rising() {
    agree("rising", ANY, |dungeon| {
        let all = choices(dungeon.cols()).map(|places| picked(dungeon, 0, &places));
        all.filter(|it| it.is_sorted_by(|a, b| a < b)).map(|it| it.len().try_into().unwrap()).max()
    });
}

#[test]
fn common() {
    agree("common", ANY, |dungeon| {
        let all = |row| choices(dungeon.cols()).map(move |places| picked(dungeon, row, &places));
        let second: Vec<_> = all(1).collect();
        all(0).filter(|it| second.contains(it)).map(|it| it.len().try_into().unwrap()).max()
    });
}

#[test]
fn knapsack() {
    agree("knapsack", (1, 300), |dungeon| {
        let total = Health::from(dungeon.row(0).iter().sum::<i32>());
        let allowed = choices(dungeon.cols()).filter(|it| 2 * sum(dungeon, 0, it) <= total);
        allowed.map(|places| sum(dungeon, 1, &places)).max()
    });
}

#[test]
fn ends() {
    /// The totals of the player to move, and of the other.
    fn play(rooms: &[i32]) -> (Health, Health) {
        let moves = [rooms.split_first(), rooms.split_last()].into_iter().flatten();
        let outcome = |(&room, rest): (&i32, &[i32])| {
            let (other, own) = play(rest);
            (own + Health::from(room), other)
        };
        moves.map(outcome).max().unwrap_or_default()
    }
    agree("ends", ANY, |dungeon| Some(play(dungeon.row(0)).0));
}

#[test]
fn each_wrong_idea_fails_on_its_counterexample_and_often_enough_to_be_named() {
    for &problem in Problem::ALL {
        for idea in problem.lists.iter().flat_map(|lists| lists.wrong_ideas) {
            let defeats = |it: &Dungeon| {
                (idea.claim)(it).is_some_and(|claim| claim != problem.answer(it).unwrap())
            };
            let known = Dungeon::from_rows(idea.counterexample).unwrap();
            assert!(defeats(&known) && problem.suite.bounds.contains(&known), "{}", idea.name);
            for seed in 0..5 {
                let suite = problem.suite.dungeons(seed, Effort::Brief);
                assert!(suite.iter().filter(|it| defeats(it)).nth(2).is_some(), "{}", idea.name);
            }
        }
    }
}

#[test]
fn a_dungeon_with_no_answer_is_refused_with_its_cause() {
    let rows = |rows: &[&[i32]]| Dungeon::from_rows(rows).unwrap();
    for (name, dungeon, cause) in [
        ("apart", rows(&[&[1], &[2]]), "[[rooms]], and this one is 2 x 1"),
        ("common", rows(&[&[1, 2]]), "[[first], [second]]"),
        ("knapsack", rows(&[&[1, 0], &[2, 3]]), "weights of 1 or more; room 1 is 0"),
        ("knapsack", rows(&[&[i32::MAX; 2], &[1, 1]]), "the limit is 25000000"),
        ("ends", rows(&[&vec![1; 5001]]), "the limit is 25000000"),
    ] {
        let problem = Problem::named(name).unwrap();
        assert!(problem.refusal(&dungeon).unwrap().contains(cause), "{name}: {cause}");
        assert_eq!(problem.answer(&dungeon), None);
    }
}

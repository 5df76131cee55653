use super::*;
use crate::{Effort, Problem};

fn sum(dungeon: &Dungeon) -> Health {
    dungeon.rooms().iter().copied().map(Health::from).sum()
}

fn text(bounds: Bounds, seed: u64) -> String {
    let file = ProblemFile::new("Add the rooms.".into(), bounds, seed).unwrap();
    let answers: Vec<_> = file.dungeons().iter().map(sum).collect();
    file.with_answers(&answers).unwrap()
}

fn grids() -> Bounds {
    Bounds { rows: 1..=30, cols: 1..=30, rooms: -1000..=1000, rule: None }
}

fn problem(text: &str) -> Problem {
    ProblemFile::read(text).unwrap().problem("sum")
}

#[test]
fn any_bounds_give_a_suite_within_them_that_knows_its_answers() {
    for (rows, cols, rooms) in [
        (1..=30, 1..=30, -1000..=1000),
        (1..=1, 1..=500, 1..=9),
        (2..=2, 3..=3, 0..=1),
        (12..=20, 12..=20, -50..=-20),
        (1..=1, 1..=1, i32::MIN..=i32::MAX),
    ] {
        let bounds = Bounds { rows, cols, rooms, rule: None };
        let problem = problem(&text(bounds.clone(), 1));
        let [brief, all] =
            [Effort::Brief, Effort::Thorough].map(|it| problem.suite.dungeons(0, it));
        assert!(all.len() > 50 && brief.len() < 100 && brief.len() > 5, "{bounds}");
        assert!(all.iter().all(|it| bounds.contains(it) && problem.answer(it) == Some(sum(it))));
        assert_eq!(all.last().unwrap().area(), bounds.largest_area());
        assert_eq!(problem.suite.groups.iter().map(|it| it.points).sum::<u32>(), 100);
        assert!(problem.suite.probes.len() > 1, "{bounds}");
    }
}

#[test]
fn another_seed_shares_only_the_tiniest_dungeons() {
    let [first, second] = [0, 1].map(|seed| problem(&text(grids(), seed)));
    let all = second.suite.dungeons(0, Effort::Thorough);
    let shared: Vec<_> = all.iter().filter(|it| first.answer(it).is_some()).collect();
    let is_plain =
        |it: &Dungeon| it.area() <= 3 || it.rooms().iter().all(|room| room.abs() == 1000);
    assert!(shared.len() < all.len() / 20 && shared.into_iter().all(is_plain));
}

#[test]
fn damage_and_a_later_version_are_named_but_the_statement_may_be_edited() {
    let text = text(grids(), 0);
    for (changed, words) in [
        (text[..text.len() / 2].to_owned(), "damaged"),
        (text.replacen("\"answer\":1", "\"answer\":2", 1), "damaged"),
        (text.replacen("\"rows\":1,", "\"rows\":99999999,", 1), "damaged"),
        (text.replace("\"version\":1", "\"version\":2").replace("suite", "cases"), "version 2"),
        ("[[1,2]]".into(), "no problem file"),
    ] {
        let error = ProblemFile::read(&changed).err().unwrap();
        assert!(error.contains(words), "{error}");
    }
    assert!(problem(&text.replace("Add the", "Sum the")).statement().starts_with("Sum the rooms."));
}

#[test]
fn version_1_keeps_its_meaning() {
    let problem = problem(include_str!("version-1.json"));
    let all = problem.suite.dungeons(0, Effort::Thorough);
    assert!(all.len() > 10 && all.iter().all(|it| problem.answer(it) == Some(sum(it))));
}

use dungeon_problems::{Problem, Rule};

use super::*;

#[test]
fn a_dungeon_within_the_bounds_never_leaves_them() {
    let spoj = &Problem::named("spoj").unwrap().suite.bounds;
    let enforce = |rooms: &mut [i32]| rooms[0] = rooms[0].max(5);
    let rule = Some(Rule { words: "a first room of 5 or more", enforce });
    let list = &Bounds { rows: 1..=1, cols: 3..=50, rooms: 1..=1000, rule };
    for (bounds, rows, smallest) in [(spoj, 20, &[0, 0, 7, 0][..]), (list, 1, &[5, 1, 7])] {
        let large = Dungeon::new(rows, 30, vec![900; rows * 30]).unwrap();
        let small = shrink(bounds.nearest(&large).unwrap(), bounds, |it| {
            assert!(bounds.contains(it), "{it}");
            Some(it.rooms().iter().any(|&room| room >= 7))
        });
        assert_eq!(small.rooms(), smallest);
    }
}

#[test]
fn a_dungeon_past_the_bounds_shrinks_too() {
    let dungeon = Dungeon::new(1, 300, vec![9000; 300]).unwrap();
    let bounds = &Problem::default().suite.bounds;
    let small = shrink(dungeon, bounds, |it| Some(it.rooms().iter().any(|&room| room > 5000)));
    assert_eq!(small.rooms(), [5001]);
}

#[test]
fn only_what_the_failure_needs_is_left() {
    let dungeon = Dungeon::new(20, 30, vec![-900; 600]).unwrap();
    for worst in -60..-30 {
        let fails =
            |it: &Dungeon| Some(it.cols() > 1 && it.rooms().iter().any(|&room| room <= worst));
        let mut rooms =
            shrink(dungeon.clone(), &Problem::default().suite.bounds, fails).into_rooms();
        rooms.sort_unstable();
        assert_eq!(rooms, [worst, 0]);
    }
}

use std::collections::HashSet;

use super::*;

#[test]
fn no_variant_comes_twice_and_each_stays_near_and_within_the_bounds() {
    let dungeon = Dungeon::from_rows([[i32::MIN, 1000], [0, -1000]]).unwrap();
    let (mut variants, mut seen) =
        (Variants::new(Problem::default(), 0, &dungeon), HashSet::from([dungeon.clone()]));
    for _ in 0..5000 {
        let change = variants.next();
        let variant = variants.dungeon();
        assert_eq!(change.expected, dungeon_game::Table.solve(&variant).ok());
        assert!(variant.rooms().iter().zip(dungeon.rooms()).all(|(a, b)| a.abs_diff(*b) < 16));
        assert!(variant.rooms()[1..].iter().all(|room| room.abs() <= 1000));
        assert!(seen.insert(variant));
    }
}

#[test]
fn a_decoy_has_another_answer_and_leaves_no_trace() {
    for (rows, cols, room) in [(1, 1, 5), (3, 1, -1000), (1, 3, 0), (4, 4, 1000)] {
        let dungeon = Dungeon::new(rows, cols, vec![room; rows * cols]).unwrap();
        let mut variants = Variants::new(Problem::default(), 0, &dungeon);
        let answers: Vec<_> =
            variants.decoy(&dungeon).iter().filter_map(|it| it.expected).collect();
        assert!(answers.len() == 1 && Some(answers[0]) != variants.unchanged().expected);
        assert_eq!(variants.dungeon(), dungeon);
    }
}

#[test]
fn every_problem_gets_variants_that_it_allows_and_their_answers() {
    for &problem in Problem::ALL {
        for dungeon in problem.suite.dungeons(0, dungeon_problems::Effort::Brief) {
            let mut variants = Variants::new(problem, 0, &dungeon);
            if dungeon.area() > 30 || !variants.exist() {
                continue;
            }
            let mut decoy = dungeon.rooms().to_vec();
            for change in variants.decoy(&dungeon) {
                decoy[change.row * dungeon.cols() + change.col] = change.room;
                assert!(problem.suite.bounds.contains(&dungeon_of(dungeon.cols(), decoy.clone())));
            }
            for _ in 0..40 {
                let (expected, variant) = (variants.next().expected, variants.dungeon());
                assert!(problem.suite.bounds.contains(&variant), "{problem:?} {variant}");
                assert_eq!(expected, problem.answer(&variant));
            }
        }
    }
}

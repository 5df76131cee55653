use dungeon_game::Dungeon;
use dungeon_game::io::Reader;

use crate::{Effort, Problem, Suite};

#[test]
fn each_example_is_right_and_shows_what_its_twist_changes() {
    for &problem in Problem::ALL {
        let example = problem.paragraphs.iter().find_map(|it| it.strip_prefix("Example: "));
        let dungeon = Reader::new().read(example.unwrap().as_bytes()).unwrap().dungeons.remove(0);
        let answer = problem.answer(&dungeon).unwrap();
        assert!(problem.statement().contains(&format!("answer is {answer}.")), "{problem:?}");
        if let Some(original) = problem.twist_of {
            assert_ne!(original.answer(&dungeon), Some(answer), "{problem:?}");
        }
    }
}

#[test]
fn each_statement_gives_the_bounds_that_its_suite_keeps_to() {
    for &problem in Problem::ALL {
        let Suite { bounds, groups, .. } = problem.suite;
        for (least, most) in [
            (bounds.cols.start().to_string(), bounds.cols.end().to_string()),
            (bounds.rooms.start().to_string(), bounds.rooms.end().to_string()),
        ] {
            assert!(problem.statement().contains(&format!("{least} to {most}")), "{problem:?}");
        }
        let dungeons = problem.suite.dungeons(0, Effort::Brief);
        assert!(dungeons.iter().all(|dungeon| bounds.contains(dungeon)), "{problem:?}");
        let mut probes = problem.suite.probes.iter().map(|it| Dungeon::from_rows(*it).unwrap());
        assert!(probes.all(|dungeon| bounds.contains(&dungeon)), "{problem:?}");
        assert_eq!(groups.iter().map(|group| group.points).sum::<u32>(), 100, "{problem:?}");
    }
}

use dungeon_diagnosis::{Reply, Tally, Trial};
use dungeon_game::Dungeon;

use crate::{answer, fake};

/// The points of each group, and how many dungeons the scoring asked for.
fn points(solve: impl FnMut(&Dungeon, usize) -> Reply) -> (Vec<u32>, usize) {
    let (trial, mut first) = (Trial::default(), fake(solve));
    let verdict = trial.run(&mut first, &mut |_| {}).unwrap();
    let mut asked = 0;
    let mut counted = fake(|dungeon, before| {
        asked += 1;
        (first.solve)(dungeon, before)
    });
    let score = trial.score(&mut counted, &verdict).unwrap();
    (score.groups().iter().map(Tally::earned).collect(), asked)
}

#[test]
fn a_right_solution_has_every_point_and_is_not_run_again() {
    assert_eq!(points(|it, _| answer(it, false)), (vec![10, 10, 10, 40, 30], 0));
}

#[test]
fn a_failure_costs_only_its_own_group_and_at_least_half_of_that() {
    let slow = |it: &Dungeon, _| {
        if it.rows().min(it.cols()) > 12 { Reply::TimedOut } else { answer(it, false) }
    };
    assert_eq!(points(slow).0, [10, 10, 10, 40, 1]);
    assert_eq!(points(|it, _| answer(it, it.rows() == 1 && it.cols() > 1)).0, [10, 0, 10, 40, 30]);
    assert_eq!(
        points(|it, _| answer(it, (it.rows(), it.cols()) == (8, 8))).0,
        [10, 10, 10, 19, 30]
    );
}

#[test]
fn a_failure_that_does_not_come_again_still_counts() {
    let mut is_first = true;
    let once = |it: &Dungeon, _| answer(it, std::mem::take(&mut is_first));
    assert_eq!(points(once).0, [4, 10, 10, 40, 30]);
}

#[test]
fn what_is_slow_to_fail_is_not_asked_often() {
    let crash = Reply::Crash(String::new(), None);
    for (reply, asked) in [(Reply::TimedOut, 5), (Reply::Stalled, 1), (crash, 50)] {
        assert_eq!(points(|_, _| reply.clone()), (vec![0; 5], asked), "{reply:?}");
    }
}

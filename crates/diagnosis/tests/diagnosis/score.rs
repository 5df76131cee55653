use dungeon_diagnosis::{Answer, Points, Reply, Trial};
use dungeon_game::Dungeon;
use dungeon_problems::Problem;

use crate::{answer, fake};

/// The points of each group, and how many dungeons the scoring asked for.
fn points_for(
    problem: Problem,
    list: &str,
    solve: impl FnMut(&Dungeon, usize) -> Reply,
) -> (Vec<u32>, usize) {
    let (trial, mut first) = (Trial { problem, ..Trial::default() }, fake(solve));
    let verdict = trial.run(&mut first, &mut |_| {}).unwrap();
    let mut asked = 0;
    let mut counted = fake(|dungeon, before| {
        asked += 1;
        (first.solve)(dungeon, before)
    });
    let score = trial.score(&mut counted, &verdict, &Points::new(problem, list).unwrap()).unwrap();
    (score.groups.iter().map(|it| it.earned).collect(), asked)
}

fn points(solve: impl FnMut(&Dungeon, usize) -> Reply) -> (Vec<u32>, usize) {
    points_for(Problem::default(), "", solve)
}

#[test]
fn doing_nothing_earns_nothing() {
    let [classic, turns] = ["classic", "turns"].map(|it| Problem::named(it).unwrap());
    let total = |problem, solve: &dyn Fn(&Dungeon) -> i64| {
        let reply = |it: &Dungeon, _| Reply::Answer(Answer::Number(solve(it)));
        points_for(problem, "", reply).0.iter().sum::<u32>()
    };
    assert_eq!(total(classic, &|it| (1 - it.room(0, 0)).max(1)), 0);
    assert_eq!(total(classic, &|_| 200_001), 0);
    assert_eq!(total(classic, &|it| turns.answer(it).unwrap()), 0);
    // With a slip of its own, the classic's solution is not recognised as that.
    let slipped = |it: &Dungeon| classic.answer(it).unwrap() - i64::from(it.area() == 12);
    assert_eq!(total(turns, &slipped), 0);
}

#[test]
fn the_teachers_weights_are_scaled_to_100() {
    let right = |it: &Dungeon, _| answer(it, false);
    let list = "one-room=0, one row=1,one-column=1,small=1,large=0,repair=100";
    assert_eq!(points_for(Problem::default(), list, right).0, [0, 33, 34, 33, 0]);
    for wrong in ["huge=1", "small", "small=-1", "repair=101", &list.replace("=1,", "=0,")] {
        assert!(Points::new(Problem::default(), wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_right_solution_has_every_point_and_is_not_run_again() {
    assert_eq!(points(|it, _| answer(it, false)), (vec![10, 10, 10, 40, 30], 0));
}

#[test]
fn a_failure_costs_at_least_half_of_its_group_and_a_share_of_the_easy_one() {
    let slow = |it: &Dungeon, _| {
        if it.rows().min(it.cols()) > 12 { Reply::TimedOut } else { answer(it, false) }
    };
    assert_eq!(points(slow).0, [6, 10, 10, 40, 0]);
    assert_eq!(points(|it, _| answer(it, it.rows() == 1 && it.cols() > 1)).0, [8, 0, 10, 40, 30]);
    assert_eq!(points(|it, _| answer(it, (it.rows(), it.cols()) == (8, 8))).0, [7, 10, 10, 19, 30]);
}

#[test]
fn a_failure_that_does_not_come_again_still_counts() {
    let mut is_first = true;
    let once = |it: &Dungeon, _| answer(it, std::mem::take(&mut is_first));
    assert_eq!(points(once).0, [0, 10, 10, 40, 30]);
}

#[test]
fn what_is_slow_to_fail_is_not_asked_often() {
    let crash = Reply::Crash(String::new(), None);
    for (reply, asked) in [(Reply::TimedOut, 5), (Reply::Stalled, 1), (crash, 50)] {
        assert_eq!(points(|_, _| reply.clone()), (vec![0; 5], asked), "{reply:?}");
    }
}

use dungeon_diagnosis::{Answer, Findings, Limits, Reply, Run, Stop, Subject, Trial, Verdict};
use dungeon_game::Dungeon;
use dungeon_problems::{Definition, Problem, Suite};

use crate::{answer, fake, words};

fn verdict(solve: impl FnMut(&Dungeon, usize) -> Reply) -> Verdict {
    Trial::default().run(&mut fake(solve), &mut |_| {}).unwrap()
}

#[test]
fn one_stall_is_excused_and_one_that_comes_again_is_leftover_state() {
    let mut stalls = 1;
    let once = verdict(|dungeon, before| {
        if before == 30 && std::mem::take(&mut stalls) > 0 {
            Reply::Stalled
        } else {
            answer(dungeon, false)
        }
    });
    assert_eq!(once.name(), "accepted");
    let always =
        verdict(|it, before| if before == 30 { Reply::TimedOut } else { answer(it, false) });
    assert_eq!(always.name(), "leftover-state");
}

#[test]
fn a_wrong_answer_is_leftover_state_only_if_it_comes_again() {
    assert_eq!(verdict(|it, before| answer(it, before == 5)).name(), "leftover-state");
    let mut calls = 0;
    let by_chance = verdict(|dungeon, _| {
        calls += 1;
        answer(dungeon, calls == 6)
    });
    assert_eq!(by_chance.name(), "wrong-answer");
    assert!(words(&by_chance.report()).contains("not fail every time"));
}

#[test]
fn every_kind_of_failure_is_shrunk() {
    let crash = Reply::Crash("RecursionError".into(), Some(4));
    for (failure, name) in
        [(Reply::TimedOut, "time-limit"), (Reply::OutOfMemory, "memory-limit"), (crash, "crash")]
    {
        let found = verdict(|dungeon, _| {
            if dungeon.rooms().contains(&-1000) { failure.clone() } else { answer(dungeon, false) }
        });
        assert_eq!(found.name(), name);
        assert_eq!(found.failure().unwrap().dungeon.rooms(), [-1000], "{name}");
        assert_eq!(words(&found.report()).contains("endless"), name == "crash");
    }
}

#[test]
fn a_short_limit_never_stands_in_for_the_real_one() {
    struct Slow(std::time::Duration);
    impl dungeon_diagnosis::Subject for Slow {
        fn ask(
            &mut self,
            dungeon: &Dungeon,
            limits: dungeon_diagnosis::Limits,
        ) -> Result<dungeon_diagnosis::Run, dungeon_diagnosis::Stop> {
            let time = std::time::Duration::from_micros(100 * dungeon.area());
            self.0 += time.min(limits.time);
            let reply = if time > limits.time { Reply::TimedOut } else { answer(dungeon, false) };
            Ok(dungeon_diagnosis::Run::new(reply, time))
        }
        fn restart(&mut self) {}
        fn work(&self) -> std::time::Duration {
            self.0
        }
    }
    let found = Trial::default().run(&mut Slow(std::time::Duration::ZERO), &mut |_| {}).unwrap();
    assert!(found.name() == "time-limit" && found.failure().unwrap().dungeon.area() > 20_000);
}

#[test]
fn the_users_own_dungeons_come_first_and_may_be_past_the_bounds() {
    let cases = [Dungeon::from_rows([[1]]).unwrap(), Dungeon::new(300, 1, vec![-7; 300]).unwrap()];
    let trial = Trial { cases: &cases, ..Trial::default() };
    let mut subject = fake(|it, _| answer(it, it.rows() > 250 || it.cols() > 1));
    let found = trial.run(&mut subject, &mut |_| {}).unwrap();
    let text = words(&found.report());
    assert_eq!(found.failure().unwrap().dungeon.rows(), 251);
    assert!(
        text.contains("your own dungeon number 2") && text.contains("past the problem's bounds")
    );
}

#[test]
fn no_route_is_drawn_for_one_room_or_for_a_large_dungeon() {
    for (rows, is_drawn) in [(1, false), (3, true), (30, false)] {
        let found = verdict(|dungeon, _| answer(dungeon, dungeon.rows() >= rows));
        assert_eq!(words(&found.report()).contains("Route("), is_drawn, "{rows}");
    }
}

fn verdict_for(problem: Problem, solve: impl Fn(&Dungeon) -> i64) -> Verdict {
    let trial = Trial { problem, ..Trial::default() };
    let mut subject = fake(|dungeon, _| Reply::Answer(Answer::Number(solve(dungeon))));
    trial.run(&mut subject, &mut |_| {}).unwrap()
}

#[test]
fn each_problem_accepts_only_its_own_answers_and_names_those_of_another() {
    let distinct = || Problem::ALL.iter().copied().filter(|it| it.variant_of.is_none());
    for asked in distinct() {
        let has_its_shape = |it: &Problem| it.suite.bounds.rows == asked.suite.bounds.rows;
        // It is easy to forget `--problem`. The classic's rooms are no weights.
        let is_forgotten = |it: &Problem| asked == Problem::default() && it.name != "knapsack";
        for solved in distinct().filter(|it| has_its_shape(it) || is_forgotten(it)) {
            let solve = |it: &Dungeon| match solved.steps(it) {
                ..2_000_000 => solved.answer(it).unwrap_or(0),
                _ => 0,
            };
            match verdict_for(asked, solve) {
                Verdict::WrongAnswer { solves, .. } => assert_eq!(solves, Some(solved)),
                other => assert_eq!((other.name(), asked), ("accepted", solved)),
            }
        }
    }
}

#[test]
fn each_wrong_idea_on_lists_is_named_on_a_dungeon_that_is_allowed_and_a_slip_is_not() {
    for &problem in Problem::ALL {
        let Some(lists) = problem.lists else { continue };
        let right = |it: &Dungeon| problem.answer(it).unwrap();
        let advice = |found: &Verdict| words(&Findings::default().report(found, false));
        for idea in lists.wrong_ideas {
            let found = verdict_for(problem, |it| (idea.claim)(it).unwrap_or_else(|| right(it)));
            assert!(advice(&found).contains(&format!("`{}`", idea.name)), "{}", idea.name);
            assert!(problem.suite.bounds.contains(&found.failure().unwrap().dungeon));
        }
        let one_short = verdict_for(problem, |it| right(it) - i64::from(it.cols() > 2));
        assert!(!advice(&one_short).contains("wrong idea"), "{problem:?}");
    }
}

/// The same solution, started anew for each dungeon.
struct Program<S>(S);

impl<S: Subject> Subject for Program<S> {
    fn ask(&mut self, dungeon: &Dungeon, limits: Limits) -> Result<Run, Stop> {
        self.0.ask(dungeon, limits)
    }

    fn restart(&mut self) {}

    fn work(&self) -> std::time::Duration {
        self.0.work()
    }

    fn shares_a_process(&self) -> bool {
        false
    }
}

#[test]
fn only_a_program_that_passes_all_of_spoj_is_pointed_to_it() {
    let is_pointed = |subject: &mut dyn Subject| {
        let verdict = Trial::default().run(subject, &mut |_| {}).unwrap();
        words(&verdict.report()).contains("--problem spoj")
    };
    let trusts_the_first_room = |it: &Dungeon, _| answer(it, it.room(0, 0) != 0);
    let needs_two_rows = |it: &Dungeon, _| match it.rows() {
        1 => Reply::Crash("no second row".into(), None),
        _ => answer(it, false),
    };
    let is_also_wrong_when_large = |it: &Dungeon, _| answer(it, it.rows() == 1 || it.area() > 9000);
    assert!(is_pointed(&mut Program(fake(trusts_the_first_room))));
    assert!(is_pointed(&mut Program(fake(needs_two_rows))));
    assert!(!is_pointed(&mut Program(fake(is_also_wrong_when_large))));
    assert!(!is_pointed(&mut fake(trusts_the_first_room)));
}

#[test]
fn a_twist_is_told_nothing_that_belongs_to_the_classic() {
    let greedy = |it: &Dungeon| dungeon_pitfalls::Pitfall::Greedy.solver().solve(it).unwrap();
    for (problem, is_classic) in
        [(Problem::default(), true), (Problem::named("diagonal").unwrap(), false)]
    {
        let found = verdict_for(problem, greedy);
        let text = words(&[found.report(), Findings::default().report(&found, false)].concat());
        for classic in ["pitfall", "Route(", "dungeon explain"] {
            assert_eq!(text.contains(classic), is_classic, "{text}");
        }
    }
}

#[test]
fn a_problem_that_knows_only_some_answers_shows_a_failure_among_those() {
    fn known() -> [(Dungeon, i64); 2] {
        [(Dungeon::from_rows([[4, 5]]).unwrap(), 9), (Dungeon::from_rows([[7, 8, 9]]).unwrap(), 24)]
    }
    let classic = Problem::default().0;
    let suite = Suite {
        bounds: classic.suite.bounds.clone(),
        make: &|_, _| known().map(|(dungeon, _)| dungeon).into(),
        ..*classic.suite
    };
    let sum = Problem(Box::leak(Box::new(Definition {
        answers: &|dungeon| known().into_iter().find(|it| it.0 == *dungeon).map(|it| it.1),
        suite: Box::leak(Box::new(suite)),
        has_strategies: false,
        ..*classic
    })));
    let total = |it: &Dungeon| it.rooms().iter().copied().map(i64::from).sum();
    assert_eq!(verdict_for(sum, total).name(), "accepted");
    let failure = verdict_for(sum, |_| 9).failure().unwrap().clone();
    assert_eq!((failure.dungeon, failure.expected), known()[1]);
}

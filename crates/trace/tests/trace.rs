//! A trace is a true account of the run.

use std::collections::HashMap;

use dungeon_game::families::{Family, Recipe};
use dungeon_game::{
    BinarySearch, BruteForce, Dungeon, Frontier, Memo, Needs, Options, Solver, Table, strategies,
};
use dungeon_pitfalls::Pitfall;
use dungeon_trace::{Event, PitfallTrace, Step, TooLong, Trace};

fn hostile(rows: usize, cols: usize) -> Dungeon {
    Recipe::new(Family::Hostile, rows, cols).build().unwrap()
}

fn solvers() -> Vec<Box<dyn Solver>> {
    strategies(Options::default())
}

#[test]
fn replaying_rebuilds_the_table_and_no_room_is_read_before_it_is_settled() {
    for (rows, cols) in [(1, 1), (4, 5), (9, 13), (20, 20)] {
        let dungeon = hostile(rows, cols);
        let needs = Needs::of(&dungeon);
        let traces = solvers().into_iter().filter_map(|it| Trace::record(&*it, &dungeon).ok());
        // A corner's needs are only bounds.
        let traces = traces.filter(|trace| !matches!(trace.steps[0].event, Event::Corner { .. }));
        let settles =
            |step: &Step| matches!(step.event, Event::Settle { .. } | Event::Diagonal { .. });
        let traces: Vec<_> = traces.filter(|trace| trace.steps.iter().any(settles)).collect();
        assert!(traces.len() >= 4);
        for Trace { strategy, steps, .. } in traces {
            let mut table = HashMap::from([((rows, cols - 1), 1)]);
            for step in steps {
                let read = |row, col| table.get(&(row, col)).copied();
                let written = match step.event {
                    Event::Settle { row, col, below, right, need } => {
                        assert_eq!(
                            (below, right),
                            (read(row + 1, col), read(row, col + 1)),
                            "{strategy}"
                        );
                        vec![(row, col, need)]
                    }
                    Event::Diagonal { rooms } => rooms,
                    Event::MemoHit { row, col, need, .. } => {
                        assert_eq!(read(row, col), Some(need));
                        vec![]
                    }
                    _ => vec![],
                };
                for &(row, col, _) in &written {
                    assert!(row + 1 == rows || read(row + 1, col).is_some());
                    assert!(col + 1 == cols || read(row, col + 1).is_some());
                }
                table.extend(written.into_iter().map(|(row, col, need)| ((row, col), need)));
            }
            table.remove(&(rows, cols - 1));
            assert_eq!(table.len(), rows * cols);
            assert!(table.iter().all(|(&at, &need)| needs[at] == need), "{strategy}");
        }
    }
}

#[test]
fn each_step_points_at_the_line_of_its_hook() {
    let solvers = solvers();
    let all = solvers.iter().map(Box::as_ref).chain(Pitfall::ALL.iter().map(|it| it.solver()));
    for solver in all {
        let dungeon = if solver.name() == "wavefront" { hostile(9, 13) } else { hostile(4, 4) };
        let steps = Trace::record(solver, &dungeon).unwrap().steps;
        assert!(!steps.is_empty());
        for step in steps {
            let hook = match step.event {
                Event::Settle { .. } => "room_settled",
                Event::Diagonal { .. } => "diagonal_settled",
                Event::Call { .. } => "call_entered",
                Event::MemoHit { .. } => "memo_hit",
                Event::Guess { .. } => "guess_made",
                Event::Reach { .. } => "room_reached",
                Event::Judge { .. } => "guess_judged",
                Event::Route { .. } => "route_walked",
                Event::Drop { .. } => "arrival_dropped",
                Event::Corner { .. } => "corner_chosen",
                Event::Bound { .. } => "lower_bound_found",
                Event::Band { .. } => "band_judged",
                Event::Keep { .. } => "arrivals_kept",
            };
            let (_, source) =
                solver.about().sources.iter().find(|(name, _)| Some(*name) == step.file).unwrap();
            let line = source.lines().nth(step.line as usize - 1).unwrap();
            assert!(line.contains(&format!("probe.{hook}(")), "{}: {line}", solver.name());
        }
    }
}

#[test]
fn the_calls_made_and_saved_add_up_to_those_of_plain_recursion() {
    fn plain(rows: u32, cols: u32) -> f64 {
        if rows * cols == 0 { 0.0 } else { 1.0 + plain(rows - 1, cols) + plain(rows, cols - 1) }
    }
    let calls = Trace::record(&Memo, &hostile(6, 9)).unwrap().steps.into_iter().map(|step| {
        match step.event {
            Event::Call { .. } => 1.0,
            Event::MemoHit { saved, .. } => saved,
            _ => 0.0,
        }
    });
    assert!((calls.sum::<f64>() - plain(6, 9)).abs() < 0.5);
}

#[test]
fn twenty_by_twenty_fits_and_a_refusal_names_the_size_that_does() {
    let extreme = Recipe::new(Family::Extreme, 20, 20).build().unwrap();
    for solver in solvers() {
        assert_eq!(Trace::record(&*solver, &extreme).is_ok(), solver.name() != "brute-force");
    }
    for (solver, dungeon, size) in
        [(&BruteForce as &dyn Solver, extreme, (10, 10)), (&Table, hostile(400, 400), (316, 316))]
    {
        assert!(
            matches!(Trace::record(solver, &dungeon), Err(TooLong { fits, .. }) if fits == size)
        );
    }
}

#[test]
fn a_wrong_step_is_found_exactly_when_the_answer_is_wrong() {
    let random = (0..300)
        .map(|seed| Recipe::new(Family::Hostile, 4, 5).range(-4, 3).seed(seed).build().unwrap());
    for dungeon in random.chain(Pitfall::ALL.iter().map(|it| it.counterexample())) {
        for &pitfall in Pitfall::ALL {
            let trace = PitfallTrace::record(pitfall, &dungeon).unwrap();
            assert_eq!(
                trace.wrong_step.is_some(),
                trace.claimed != trace.health,
                "{pitfall:?} on {dungeon}"
            );
        }
    }
    for (pitfall, words) in [
        (Pitfall::Greedy, "steps into room (1,0)"),
        (Pitfall::MaxSum, "(need 1, gained 0) in room (1,2)"),
        (Pitfall::ForwardDp, "(need 2, gained 1) in room (1,2)"),
        (Pitfall::SmallInfinity, "needs 32768 is really a wall"),
        (Pitfall::FinalTotal, "the total, 0. But this route falls to -2"),
        (Pitfall::MixedRoutes, "room (1,2) with the arrival (need 1, gained 1)"),
        (Pitfall::PartialKey, "(need 1, gained 0) in room (1,1)"),
        (Pitfall::NoClamp, "room (0,1) needs 1, not 0"),
    ] {
        let finding = PitfallTrace::record(pitfall, &pitfall.counterexample()).unwrap().finding;
        assert!(finding.contains(words), "{finding}");
    }
}

#[test]
fn arrivals_count_towards_the_limit() {
    // The frontier of the second row grows by one arrival in every two rooms.
    let top = (0..6000).map(|col| if col % 2 == 0 { -2 * col - 1 } else { 2 * col });
    let dungeon = Dungeon::from_rows([top.collect(), vec![0; 6000]]).unwrap();
    let refusal = Trace::record(&Frontier, &dungeon).map(|trace| trace.health);
    assert!(matches!(refusal, Err(TooLong { fits: (2, 500..1000), .. })), "{refusal:?}");
}

#[test]
fn a_refusal_gives_the_limit_that_was_passed() {
    let steps = |solver: &dyn Solver, rows, cols| {
        let trace = Trace::without_text(solver, &hostile(rows, cols));
        trace.map(|trace| trace.steps.len()).map_err(|refusal| refusal.unit)
    };
    assert_eq!(steps(&BruteForce, 5, 37), Ok(91_390));
    assert_eq!(steps(&BruteForce, 5, 38), Err("steps"));
    assert_eq!(steps(&BruteForce, 2, 5000), Err("ms of work"));
    assert_eq!(steps(&BruteForce, 40, 40), Err("rooms walked over all routes"));
    assert_eq!(steps(&Table, 400, 400), Err("rooms"));
}

#[test]
fn a_search_explains_its_first_bound_or_why_it_has_none() {
    let trace =
        |rooms| Trace::record(&BinarySearch, &Dungeon::from_rows([rooms]).unwrap()).unwrap();
    let (search, none) = (trace([-3, 1]), trace([0, 1]));
    assert!(
        search.steps[0].text.starts_with("a route has 2 rooms and none takes more than 3, so 7")
    );
    assert_eq!(search.steps[4].text, "the search has 1 to 4 left; try 2");
    assert_eq!((search.remark().is_some(), none.remark().is_some()), (false, true));
}

use std::time::Duration;

use super::*;

fn dungeon() -> Dungeon {
    Dungeon::from_rows([[-2, 3]]).unwrap()
}

/// One row, whose samples are these multiples of a reference that takes `reference_ns`.
fn run(ratios: [f64; 3], reference_ns: f64) -> Comparison {
    let samples = ratios.map(|ratio| ratio * reference_ns).into();
    let entry = Entry::made_up("mine.py", samples, ratios.into());
    Comparison {
        problem: dungeon_problems::Problem::default(),
        rows: 1,
        cols: 2,
        results: vec![entry],
    }
}

fn since_baseline(comparison: &Comparison) -> Changes {
    let saved = Baseline::of(&run([9.0, 10.0, 11.0], 100.0), &dungeon(), 2).unwrap().json();
    let baseline = Baseline::read(saved.as_bytes(), &dungeon()).unwrap();
    baseline.changes(comparison, &dungeon(), 2).unwrap()
}

#[test]
fn a_row_is_judged_by_its_ratio_and_its_spread_and_not_by_its_time() {
    for (ratios, reference_ns, verdict) in [
        ([9.0, 10.0, 11.0], 900.0, "within the noise"),
        ([10.0, 20.0, 30.0], 100.0, "within the noise"),
        ([13.0, 13.0, 13.0], 100.0, "perhaps slower"),
        ([16.0, 16.0, 16.0], 10.0, "SLOWER"),
        ([5.0, 5.0, 5.0], 900.0, "faster"),
    ] {
        let changes = since_baseline(&run(ratios, reference_ns));
        assert_eq!(
            (changes.rows[0].verdict(), changes.any_slower()),
            (verdict, verdict == "SLOWER")
        );
    }
}

#[test]
fn slowness_must_come_again() {
    let mut changes = since_baseline(&run([20.0; 3], 100.0));
    changes.confirm(&since_baseline(&run([10.0; 3], 100.0)));
    assert!(!changes.any_slower());
}

#[test]
fn a_row_that_is_now_stopped_is_slower_if_it_had_time_to_spare() {
    for (budget, is_slower) in [(5000, true), (1100, false)] {
        let mut comparison = run([1.0; 3], 100.0);
        let mut stopped = comparison.results[0].clone();
        stopped.outcome = Err(Skipped::Failed(Fault::TimeLimit(Duration::from_nanos(budget))));
        comparison.results[0].about.name = "rolling";
        comparison.results.push(stopped);
        assert_eq!(since_baseline(&comparison).any_slower(), is_slower);
    }
}

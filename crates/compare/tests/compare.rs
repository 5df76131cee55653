//! Counts and verdicts, in a program that has no counting allocator.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use dungeon_compare::{Comparer, Counts};
use dungeon_game::{About, BinarySearch, BruteForce, Dungeon, Frontier, Health, Memo, Refusal};
use dungeon_game::{Rolling, Solver, Table, Wavefront};

fn demons(rows: usize, cols: usize) -> Dungeon {
    Dungeon::new(rows, cols, vec![-1; rows * cols]).unwrap()
}

#[test]
fn counts_equal_their_closed_forms() {
    for (rows, cols, routes) in [(1, 1, 1), (3, 3, 6), (2, 40, 40), (9, 12, 75_582)] {
        let count = |solver: &dyn Solver| Counts::of(solver, &demons(rows, cols)).unwrap();
        let (m, n) = (rows as u64, cols as u64);
        for solver in [&Table as &dyn Solver, &Rolling, &Memo, &Frontier, &Wavefront::new()] {
            assert_eq!(count(solver).rooms_evaluated, m * n, "{}", solver.name());
        }
        let (brute, memo) = (count(&BruteForce), count(&Memo));
        assert_eq!((brute.routes, brute.rooms_evaluated), (routes, routes * (m + n - 1)));
        assert_eq!((memo.memo_hits, memo.deepest_recursion), ((m - 1) * (n - 1), m + n - 1));
        assert_eq!(memo.calls, m * n + memo.memo_hits);
        assert_eq!(count(&Frontier).live_arrivals, n);
        // The answer is the top of the interval 1..=m+n, so every guess fails.
        assert_eq!(count(&BinarySearch).guesses, u64::from((m + n).ilog2()));
    }
}

struct Wrong {
    runs: AtomicU32,
    from_run: u32,
}

impl Solver for Wrong {
    fn about(&self) -> About {
        About::new("wrong", "one too many")
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        Ok(Rolling.solve(dungeon)? + Health::from(self.runs.fetch_add(1, Relaxed) >= self.from_run))
    }
}

#[test]
fn a_wrong_answer_is_a_disagreement_even_if_it_comes_only_in_timed_runs() {
    for (from_run, agree) in [(0, false), (2, false), (u32::MAX, true)] {
        let wrong = Wrong { runs: AtomicU32::new(0), from_run };
        let comparison = Comparer::new().run(&[&Table, &wrong], &demons(3, 3), |_| {});
        assert_eq!(comparison.agree(), agree);
        assert_eq!(comparison.to_string().contains("DISAGREE"), !agree);
    }
}

#[test]
fn limits_and_budgets_skip_with_a_reason_and_memory_is_never_a_false_zero() {
    let comparer = Comparer::new().budget(Duration::from_micros(10));
    let comparison = comparer.run(&[&BruteForce, &Memo, &Rolling], &demons(30, 30), |_| {});
    let [brute, memo, rolling] = &comparison.results[..] else { panic!() };
    assert!(brute.outcome.as_ref().unwrap_err().to_string().contains("100000000 rooms walked"));
    assert!(memo.outcome.as_ref().unwrap_err().to_string().contains("budget of 10.0 µs"));
    assert_eq!(rolling.outcome.as_ref().unwrap().peak_bytes(), None);
    assert!(comparison.agree() && comparison.to_string().contains("not measured"));
}

//! Counts and verdicts, in a program that has no counting allocator.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use dungeon_compare::{Comparer, Counts, Skipped, Sweep, Vary};
use dungeon_game::families::Family;
use dungeon_game::{About, BinarySearch, BruteForce, Dungeon, Frontier, Health, Memo, Refusal};
use dungeon_game::{Rolling, Solver, Table, Wavefront};

fn demons(rows: usize, cols: usize) -> Dungeon {
    Dungeon::new(rows, cols, vec![-1; rows * cols]).unwrap()
}

#[test]
fn counts_equal_their_closed_forms() {
    for (rows, cols, routes) in [(1, 1, 1), (3, 3, 6), (2, 40, 40), (9, 12, 75_582)] {
        let count =
            |solver: &dyn Solver| Counts::of(solver, &demons(rows, cols), None).unwrap().unwrap();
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
    let comparer = Comparer { budget: Duration::from_micros(10), ..Comparer::new() };
    let comparison = comparer.run(&[&BruteForce, &Memo, &Rolling], &demons(30, 30), |_| {});
    let [brute, memo, rolling] = &comparison.results[..] else { panic!() };
    assert!(brute.outcome.as_ref().unwrap_err().to_string().contains("100000000 rooms walked"));
    assert!(memo.outcome.as_ref().unwrap_err().to_string().contains("budget of 10.0 µs"));
    assert_eq!(rolling.outcome.as_ref().unwrap().peak_bytes(), None);
    assert!(comparison.agree() && comparison.to_string().contains("not measured"));
}

#[test]
fn a_frontier_that_outgrows_its_estimate_is_stopped_and_then_nothing_was_measured() {
    let top = (0..6000).map(|col| if col % 2 == 0 { -2 * col - 1 } else { 2 * col });
    let dungeon = Dungeon::from_rows([top.collect(), vec![0; 6000]]).unwrap();
    let comparer = Comparer { budget: Duration::from_millis(1), ..Comparer::new() };
    let comparison = comparer.run(&[&Frontier], &dungeon, drop);
    assert!(matches!(comparison.results[0].outcome, Err(Skipped::Stopped { .. })));
    assert!(comparison.to_string().starts_with("2 x 6000: nothing was measured"));
}

/// Panics on any dungeon but one.
struct Only(Dungeon);

impl Solver for Only {
    fn about(&self) -> About {
        About::new("only", "knows one dungeon")
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        assert_eq!(*dungeon, self.0);
        Rolling.solve(dungeon)
    }
}

#[test]
fn only_the_dungeon_that_was_given_is_timed() {
    let dungeon = Dungeon::new(3, 3, (-9..0).collect()).unwrap();
    let comparison = Comparer::new().run(&[&Only(dungeon.clone())], &dungeon, drop);
    assert!(comparison.agree() && comparison.to_string().contains("branch predictor"));
}

/// Answers at once, and only where a sweep starts, so that a whole sweep is quick.
struct Instant(&'static str, Health);

impl Solver for Instant {
    fn about(&self) -> About {
        About::new(self.0, "a constant")
    }

    fn solve(&self, _: &Dungeon) -> Result<Health, Refusal> {
        Ok(self.1)
    }

    fn estimate(&self, dungeon: &Dungeon) -> Result<Duration, Refusal> {
        Refusal::check(dungeon.cols() as u64, 4, "columns").map(|_| Duration::ZERO)
    }
}

#[test]
fn a_sweep_measures_every_step_and_keeps_the_released_columns() {
    let mut done = Vec::new();
    let solvers = |_| vec![Box::new(Instant("one", 1)) as _, Box::new(Instant("=two", 2)) as _];
    let sweep = Sweep {
        vary: Vary::Shape,
        family: Family::Hostile,
        sizes: vec![(512, 512)],
        seed: 9,
        threads: std::num::NonZeroUsize::MIN,
        budget: Duration::from_secs(1),
    };
    let sweep = sweep.run(solvers, &mut [], |fraction| done.push(fraction)).unwrap();
    assert!(
        !sweep.all_is_well() && done.is_sorted() && done.last().is_some_and(|&last| last > 0.1)
    );

    let mut csv = Vec::new();
    sweep.write_csv(&mut csv).unwrap();
    let csv = String::from_utf8(csv).unwrap();
    let lines: Vec<_> = csv.lines().collect();
    assert!(lines[0].starts_with(
        "vary,x,rows,cols,strategy,skipped,health,median_ns,spread_low_ns,spread_high_ns,samples,\
         peak_bytes,rooms_evaluated,calls,memo_hits,deepest_recursion,stack_bytes,guesses,routes,\
         live_arrivals"
    ));
    assert_eq!(lines.len(), 1 + 2 * 10);
    assert!(lines[1].starts_with("shape,1,262144,1,one,,1,"), "{csv}");
    assert!(lines[1].ends_with(",hostile,9,1") && dungeon_compare::Survey::is_csv_of_a_sweep(&csv));
    assert!(lines[4].starts_with("shape,4,65536,4,'=two,,2,"), "{csv}");
    assert!(lines[19].starts_with("shape,262144,1,262144,one,past the limit of 4"), "{csv}");
    assert!(sweep.html("a <command>").contains("a &lt;command&gt;"));
}

#[test]
fn the_reason_for_the_rooms_is_what_happened_on_that_dungeon() {
    // All is decided in the first room, and a wall of demons lies across the diagonal.
    let mut walled = vec![0; 40 * 40];
    walled[0] = -1;
    walled[20 * 40 + 1..21 * 40].fill(-9);
    let mut gentle = vec![1; 40 * 40];
    gentle[0] = -9;
    let comparer = Comparer { sampling: Duration::ZERO, ..Comparer::new() };
    for (rooms, reason) in [
        (gentle, "% of the rooms, because the first 2 rows and 2 columns decide"),
        (vec![-1; 40 * 40], "squeeze skipped nothing, because rooms further on raise the need"),
        (vec![-1; 40 * 40], "binary-search made 6 passes"),
        (walled, "columns decide, but no route near the diagonal"),
    ] {
        let dungeon = Dungeon::new(40, 40, rooms).unwrap();
        let told =
            comparer.run(&[&dungeon_game::Squeeze, &BinarySearch], &dungeon, drop).to_string();
        assert!(told.replace("\n  ", " ").contains(reason), "{told}");
    }
}

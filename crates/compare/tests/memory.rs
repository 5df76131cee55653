//! Measured memory. It has a program to itself, since the allocator counts every thread.

use dungeon_compare::{Comparer, CountingAllocator};
use dungeon_game::{Dungeon, Memo, Rolling, Solver, Table};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn peak(solver: &dyn Solver, rows: usize, cols: usize) -> u64 {
    let dungeon = Dungeon::new(rows, cols, vec![-1; rows * cols]).unwrap();
    let comparison = Comparer::new().run(&[solver], &dungeon, |_| {});
    comparison.results[0].outcome.as_ref().unwrap().peak_bytes().unwrap()
}

#[test]
fn memory_grows_with_the_area_or_one_side_and_includes_the_stack() {
    // The test harness allocates a little on its own thread as this starts.
    peak(&Rolling, 1, 1);
    for (rows, cols) in [(50, 50), (200, 50), (200, 200)] {
        assert_eq!(peak(&Table, rows, cols), 8 * (rows as u64 + 1) * (cols as u64 + 1));
        assert_eq!(peak(&Rolling, rows, cols), 8 * (cols as u64 + 1));
    }
    let a_call = peak(&Memo, 1, 50_000) / 50_000 - 8;
    assert!((32..2000).contains(&a_call), "{a_call} bytes a call");
}

//! The benchmarks' baselines. A test in their own package would have `cargo test` build criterion.

use dungeon_benches::{baseline, read_once, rolling_without_hooks, tuned_scalar};
use dungeon_game::families::{Family, Recipe};
use dungeon_game::{Solver, Table};

#[test]
fn the_baselines_do_all_their_work() {
    let dungeon = Recipe::new(Family::Hostile, 37, 41).build().unwrap();
    assert_eq!(Ok(baseline(&dungeon)), Table.solve(&dungeon));
    assert_eq!(Ok(tuned_scalar(&dungeon)), Table.solve(&dungeon));
    assert_eq!(Ok(rolling_without_hooks(&dungeon)), Table.solve(&dungeon));
    assert_eq!(read_once(&dungeon), dungeon.rooms().iter().sum::<i32>());
}

//! Puts a solver of your own through the tests and the comparison:
//! `cargo run --release --example own_solver`.

use dungeon_compare::{Comparer, CountingAllocator};
use dungeon_game::families::{Family, Recipe};
use dungeon_game::{About, Dungeon, Health, Refusal, Rolling, Solver, Table, WALL, conformance};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// The rolling row turned on its side: the same arithmetic, against the grain of memory.
struct ByColumns;

impl Solver for ByColumns {
    fn about(&self) -> About {
        About::new("by-columns", "one reused column").complexity("O(m·n)", "O(m)")
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        let mut need = vec![WALL; dungeon.rows() + 1];
        need[dungeon.rows() - 1] = 1;
        for col in (0..dungeon.cols()).rev() {
            for row in (0..dungeon.rows()).rev() {
                need[row] = (need[row].min(need[row + 1]) - dungeon.room(row, col)).max(1);
            }
        }
        Ok(need[0])
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    conformance::check(&ByColumns)?;
    let dungeon = Recipe::new(Family::Hostile, 2000, 2000).build()?;
    let comparison = Comparer::new().run(&[&ByColumns, &Rolling, &Table], &dungeon, |_| {});
    println!("{comparison}");
    if comparison.agree() { Ok(()) } else { Err("the solvers disagree".into()) }
}

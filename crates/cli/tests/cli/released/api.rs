//! A program that uses what the README, the front page of `dungeon-game` and `own_solver.rs` show.

use std::error::Error;

use dungeon_compare::{Comparer, CountingAllocator};
use dungeon_game::families::{Family, Recipe};
use dungeon_game::{
    About, Dungeon, Health, Needs, Options, Refusal, Rolling, Solver, Table, WALL, conformance,
};

#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

/// Wrong, so that the test suite and the comparison both have something to find.
struct LastRoomOnly;

impl Solver for LastRoomOnly {
    fn about(&self) -> About {
        About::new("last-room-only", "look at one room").complexity("O(1)", "O(1)")
    }

    fn solve(&self, dungeon: &Dungeon) -> Result<Health, Refusal> {
        let last = dungeon.room(dungeon.rows() - 1, dungeon.cols() - 1);
        Ok((1 - last).clamp(1, WALL))
    }
}

#[test]
fn a_program_that_follows_the_docs_still_works() -> Result<(), Box<dyn Error>> {
    let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
    for strategy in dungeon_game::strategies(Options::default()) {
        assert_eq!(strategy.solve(&dungeon)?, 7);
    }
    assert_eq!(Needs::of(&dungeon).route().least_health(&dungeon)?, 7);

    let failure: Box<dyn Error> = conformance::check(&LastRoomOnly).unwrap_err().into();
    assert!(failure.to_string().contains("the classic"), "{failure}");

    let dungeon = Recipe::new(Family::Hostile, 8, 8).build()?;
    let comparison = Comparer::new().run(&[&LastRoomOnly, &Rolling, &Table], &dungeon, |_| {});
    assert!(!comparison.agree() && comparison.to_string().contains("rolling"), "{comparison}");
    Ok(())
}

//! The table, kept one row at a time.
//!
//! **Idea.** A room's need depends only on the room below it and the room to its right. So a row of
//! the table is not needed after the row above it is done, and the new row can overwrite the old.
//!
//! **Invariant.** When the loop comes to `col`, the entries right of `col` belong to this row, and
//! the rest still belong to the row below.
//!
//! **Cost.** Time O(m·n) and space O(n), for m rows and n columns. The route is lost.
//!
//! ```
//! use dungeon_core::{Dungeon, Solver};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(dungeon_rolling::Rolling.solve(&dungeon), Ok(7));
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

use dungeon_core::{About, Dungeon, Health, Probe, Refusal, Strategy, WALL};

fn least_health<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Health {
    let cols = dungeon.cols();
    // The row under the dungeon is all walls, except for the way out below the last room.
    let mut need = vec![WALL; cols + 1];
    need[cols - 1] = 1;

    for row in (0..dungeon.rows()).rev() {
        for col in (0..cols).rev() {
            let (below, right) = (need[col], need[col + 1]);
            need[col] = (below.min(right) - dungeon.room(row, col)).max(1);
            probe.room_settled((row, col), below, right, need[col]);
        }
    }
    need[0]
}

/// The `rolling` strategy.
#[derive(Clone, Copy, Debug)]
pub struct Rolling;

impl Strategy for Rolling {
    const ABOUT: About = About::new("rolling", "the table, overwriting one row")
        .complexity("O(m·n)", "O(n)")
        .sources(&[("lib.rs", include_str!("lib.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        Ok(4 * dungeon.area())
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        Ok(least_health(dungeon, probe))
    }
}

//! The full table, filled from the last room back.
//!
//! **Idea.** Ask of every room: what is the least health with which the knight can enter it and
//! still get out? That is the room's *need*. He leaves by the exit that needs less, the room
//! takes or gives health, and he can never have less than 1:
//!
//! ```text
//! need(r, c) = max(1, min(need(r+1, c), need(r, c+1)) - room(r, c))
//! ```
//!
//! **Invariant.** Rooms are filled bottom to top and right to left, so both exits of a room are
//! filled before it is.
//!
//! **Cost.** Time and space O(m·n), for m rows and n columns. The table also gives the route.
//!
//! ```
//! use dungeon_core::{Dungeon, Move::{Down, Right}};
//! use dungeon_table::Needs;
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! let needs = Needs::of(&dungeon);
//! assert_eq!(needs.row(0), [7, 5, 2]);
//! assert_eq!(needs.route().moves(), [Right, Right, Down, Down]);
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

mod grid;
mod needs;

use dungeon_core::{About, Dungeon, Health, Probe, Refusal, Strategy};
use grid::Grid;
pub use needs::Needs;

fn fill<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Grid {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    // With a border of walls, the edges need no special case. Its one gap is the way out.
    let mut need = Grid::walled(rows, cols);
    need[(rows, cols - 1)] = 1;

    for row in (0..rows).rev() {
        for col in (0..cols).rev() {
            let (below, right) = (need[(row + 1, col)], need[(row, col + 1)]);
            need[(row, col)] = (below.min(right) - dungeon.room(row, col)).max(1);
            probe.room_settled((row, col), below, right, need[(row, col)]);
        }
    }
    need
}

/// The `table` strategy.
#[derive(Clone, Copy, Debug)]
pub struct Table;

impl Strategy for Table {
    const ABOUT: About = About::new("table", "fill a table of needs from the last room back")
        .complexity("O(m·n)", "O(m·n)")
        .sources(&[("lib.rs", include_str!("lib.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        Ok(10 * dungeon.area())
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        Ok(fill(dungeon, probe)[(0, 0)])
    }
}

//! Top-down recursion with a memo.
//!
//! **Idea.** Write the recurrence as a function, and ask it for the first room's need. Alone, it
//! would compute a room again for every route that leads there. The memo remembers each answer.
//!
//! **Invariant.** An entry of the memo is either unknown or that room's final need.
//!
//! **Cost.** Time and space O(m·n), for m rows and n columns, and a stack m + n − 1 calls deep.
//! The stack grows when needed (`stack.rs`), up to a limit of 2,000,000 rows and columns together.
//!
//! ```
//! use dungeon_core::{Dungeon, Solver};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(dungeon_memo::Memo.solve(&dungeon), Ok(7));
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

mod stack;

use dungeon_core::{About, Dungeon, Health, Position, Probe, Refusal, Strategy, WALL};
use stack::with_enough_stack;

/// No need is below 1, so 0 can mean "not computed yet".
const UNKNOWN: Health = 0;

fn need<P: Probe + ?Sized>(
    dungeon: &Dungeon,
    (row, col): Position,
    memo: &mut [Health],
    probe: &mut P,
) -> Health {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    if (row, col) == (rows, cols - 1) {
        return 1; // The way out, below the last room.
    }
    if row == rows || col == cols {
        return WALL;
    }
    probe.call_entered((row, col));

    let entry = row * cols + col;
    if memo[entry] != UNKNOWN {
        probe.memo_hit((row, col), memo[entry]);
        return memo[entry];
    }
    let below = with_enough_stack((row + 1, col), |exit| need(dungeon, exit, memo, probe));
    let right = with_enough_stack((row, col + 1), |exit| need(dungeon, exit, memo, probe));
    memo[entry] = (below.min(right) - dungeon.room(row, col)).max(1);
    probe.room_settled((row, col), below, right, memo[entry]);
    memo[entry]
}

/// The `memo` strategy.
#[derive(Clone, Copy, Debug)]
pub struct Memo;

impl Strategy for Memo {
    const ABOUT: About = About::new("memo", "recurse from the first room, remembering each need")
        .complexity("O(m·n)", "O(m·n)")
        .sources(&[("lib.rs", include_str!("lib.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        Ok(40 * dungeon.area() + 150 * stack::sides_within_limit(dungeon)?)
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        stack::sides_within_limit(dungeon)?;
        let mut memo = vec![UNKNOWN; dungeon.rooms().len()];
        Ok(with_enough_stack((0, 0), |first| need(dungeon, first, &mut memo, probe)))
    }
}

//! Two bounds that close in, often after reading very few rooms.
//!
//! **Idea.** Solve only the top-left corner, as if each exit from it needed 1. No real exit needs
//! less, so that is a *lower bound*. Then let a knight with that health try to get through a narrow
//! band along the diagonal. If he does, it is also an *upper bound*, and so it is the answer. If he
//! does not, widen both. In the end, take the whole dungeon as the corner.
//!
//! **Why it is right.** It answers only with a health that is shown to be necessary and shown to be
//! enough. Luck decides how soon it stops, and never what it says.
//!
//! **Cost.** Space O(n), for m rows and n columns. Time O(m·n) at worst, when the rounds add about
//! an eighth to the rolling row's work. But where the best route gains health on average, the first
//! rooms decide, and it reads only a few in each row.
//!
//! ```
//! use dungeon_core::{Dungeon, Solver};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(dungeon_squeeze::Squeeze.solve(&dungeon), Ok(7));
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

mod band;
mod branch_free;
mod prefetch;
mod round;

use branch_free::need_to_enter;
use dungeon_core::{About, Dungeon, Health, Probe, Refusal, Strategy, WALL};

fn least_health<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Health {
    for round in round::rounds(dungeon) {
        let at_least = corner_need(dungeon, round.corner, 1, probe);
        probe.lower_bound_found(at_least);
        let enough = band::survives(dungeon, round, at_least, probe);
        probe.band_judged(at_least, enough);
        if enough {
            return at_least;
        }
    }
    // No round was enough, so the whole dungeon is the corner, and its exits are real walls.
    corner_need(dungeon, (dungeon.rows(), dungeon.cols()), WALL, probe)
}

/// The rolling row on the top-left `rows` by `cols`, with every exit from them needing `beyond`.
fn corner_need<P: Probe + ?Sized>(
    dungeon: &Dungeon,
    (rows, cols): (usize, usize),
    beyond: Health,
    probe: &mut P,
) -> Health {
    let mut need = vec![beyond; cols];
    probe.corner_chosen(rows, cols);
    need[cols - 1] = 1;

    for row in (0..rows).rev() {
        let rooms = &dungeon.row(row)[..cols];
        let mut right = beyond;
        for col in (0..cols).rev() {
            let below = need[col];
            need[col] = need_to_enter(rooms[col].into(), below, right);
            probe.room_settled((row, col), below, right, need[col]);
            right = need[col];
        }
    }
    need[0]
}

/// The `squeeze` strategy.
#[derive(Clone, Copy, Debug)]
pub struct Squeeze;

impl Strategy for Squeeze {
    const ABOUT: About = About::new("squeeze", "bound it from a corner, and prove it in a band")
        .complexity("O(m·n)", "O(n)")
        .sources(&[("lib.rs", include_str!("lib.rs")), ("band.rs", include_str!("band.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        Ok(5 * dungeon.area())
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        Ok(least_health(dungeon, probe))
    }
}

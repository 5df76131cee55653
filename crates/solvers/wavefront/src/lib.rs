//! The rolling row, many rooms at a time.
//!
//! It does the same O(m·n) work as the rolling row, in O(n) space. Read it as four steps, each of
//! which removes what holds back the one before.
//!
//! 1. **The rolling row** (`tile.rs`). Each room waits for its right-hand neighbour, so the
//!    processor does one room at a time however much it could do at once.
//! 2. **Skew** (`front.rs`, moved by `strip.rs`). Rooms on a rising diagonal do not depend on each
//!    other. Take a strip of rows, one row a vector lane, each lane one column behind the lane
//!    below. Then a lane's two exits are its own last value and its neighbour's, and one shift, min,
//!    subtract and max settle a whole diagonal.
//! 3. **Transpose** (`skew.rs`, `lanes.rs`). Memory holds rows, not diagonals. Load four rooms from
//!    each skewed row, and turn them in registers into four diagonals.
//! 4. **Threads** (`relay.rs`). Give each thread a range of columns. When it has climbed some rows,
//!    it hands the needs along its left edge to the next thread, and climbs on.
//!
//! Lanes are 32 bits wide, which is exact whenever [`Dungeon::health_bound`] fits in them. Other
//! dungeons take four 64-bit lanes. The instruction set is chosen at run time.
//!
//! [`Wavefront::route`] finds a best route too, without the table (`route.rs`).
//!
//! ```
//! use dungeon_core::{Dungeon, Solver};
//! use dungeon_wavefront::Wavefront;
//!
//! let dungeon = Dungeon::new(100, 100, vec![-1; 10_000])?;
//! assert_eq!(Wavefront::new().solve(&dungeon), Ok(200));
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

#![expect(
    clippy::inline_always,
    reason = "vector code gets its instruction set from the function that it is inlined into"
)]

mod branch_free;
mod climb;
mod front;
mod inside;
mod kernel;
mod lanes;
mod need;
mod relay;
mod route;
mod rows;
mod skew;
mod strip;
#[cfg(test)]
#[path = "../tests/unit/kernel.rs"]
mod tests;
mod tile;
mod vectors;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::num::NonZeroUsize;

pub use climb::Climb;
use dungeon_core::{About, Dungeon, Health, Probe, Refusal, Strategy};
use kernel::Kernel;
use tile::Tile;
pub use vectors::Vectors;

/// The `wavefront` strategy.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wavefront {
    vectors: Vectors,
    threads: Option<NonZeroUsize>,
}

impl Wavefront {
    /// Uses the widest vectors that the machine has, and all its cores where they pay.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses at most this many threads.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Uses these vectors.
    #[must_use]
    pub fn vectors(self, vectors: Vectors) -> Self {
        Self { vectors, ..self }
    }

    fn least_health<N: Kernel, P: Probe + ?Sized>(
        self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Health {
        let mut below = need::under::<N>(dungeon);
        self.settle(dungeon, &mut below, probe);
        below[0].into()
    }

    /// Turns the needs below the dungeon's last row into the needs of its first row.
    fn settle<N: Kernel, P: Probe + ?Sized>(
        self,
        dungeon: &Dungeon,
        below: &mut [N],
        probe: &mut P,
    ) {
        let threads = relay::threads_that_pay(dungeon, self.threads);
        if threads > 1 && !probe.is_watching() {
            let settle_tile = |tile: Tile<'_, N>| kernel::settle(tile, self.vectors, &mut ());
            let threads_started = relay::settle(dungeon, threads, below, &settle_tile);
            if threads_started {
                return;
            }
        }
        for rows in tile::bands(dungeon) {
            let right = &mut [N::WALL; tile::BAND][..rows.len()];
            let tile = Tile { dungeon, top: rows.start, left: 0, below, right };
            kernel::settle(tile, self.vectors, probe);
        }
    }
}

impl Strategy for Wavefront {
    const ABOUT: About = About::new("wavefront", "settle a diagonal at a time, in vector lanes")
        .complexity("O(m·n)", "O(n)")
        .sources(&[
            ("front.rs", include_str!("front.rs")),
            ("strip.rs", include_str!("strip.rs")),
            ("tile.rs", include_str!("tile.rs")),
        ]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        Ok(3 * dungeon.area())
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        Ok(if need::fits_32_bits(dungeon.health_bound()) {
            self.least_health::<i32, P>(dungeon, probe)
        } else {
            self.least_health::<i64, P>(dungeon, probe)
        })
    }
}

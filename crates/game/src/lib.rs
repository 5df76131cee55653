//! The Dungeon Game: the least health that a knight needs to cross a grid, by many strategies.
//!
//! This is the crate to depend on. It has the [`Dungeon`], every strategy, seeded
//! [`families`] of dungeons, and [`io`] for reading and writing them.
//!
//! ```
//! use dungeon_game::{Dungeon, Needs, Options};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! for strategy in dungeon_game::strategies(Options::default()) {
//!     assert_eq!(strategy.solve(&dungeon)?, 7);
//! }
//! assert_eq!(Needs::of(&dungeon).route().least_health(&dungeon)?, 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The feature `conformance` adds the module of that name: the test suite that every strategy
//! passes, ready to run on a [`Solver`] of your own.

#[cfg(feature = "conformance")]
pub mod conformance;
mod proof;
mod strategies;
mod stream;

pub use dungeon_binary_search::{BinarySearch, survives};
pub use dungeon_brute_force::BruteForce;
pub use dungeon_core::{
    About, Arrival, Dungeon, DungeonError, Health, MAX_ROOMS, Move, Position, Probe, Refusal,
    Route, RouteError, Solver, Source, Strategy, WALL,
};
pub use dungeon_families as families;
pub use dungeon_frontier::Frontier;
pub use dungeon_io as io;
pub use dungeon_memo::Memo;
pub use dungeon_rolling::Rolling;
pub use dungeon_squeeze::Squeeze;
pub use dungeon_table::{Needs, Table};
pub use dungeon_wavefront::{Vectors, Wavefront};
pub use proof::{Death, Proof, best_route};
pub use strategies::{Options, strategies, strategy};
pub use stream::solve_npy;

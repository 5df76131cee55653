//! The Dungeon Game, and the vocabulary that every strategy for it shares.
//!
//! A [`Dungeon`] is a grid of rooms, each holding a change of health. A knight enters the top-left
//! room, moves right or down, and ends in the bottom-right room. Every room he enters applies, and
//! his health must be at least 1 before the first room and after each one. A [`Solver`] finds the
//! least health he can start with.
//!
//! ```
//! use dungeon_core::{Dungeon, Move::{Down, Right}, Route};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! let route = Route::new([Right, Right, Down, Down]);
//! assert_eq!(route.least_health(&dungeon)?, 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

mod arrival;
mod dungeon;
mod probe;
mod route;
mod solver;

pub use arrival::Arrival;
pub use dungeon::{Dungeon, DungeonError, MAX_ROOMS};
pub use probe::Probe;
pub use route::{Move, Route, RouteError};
pub use solver::{About, Refusal, Solver, Source, Strategy};

/// Health, or a change of it. A route has at most 2²⁸ rooms of at most 2³¹ each, so it always fits.
pub type Health = i64;

/// A room's place as `(row, col)`, both counted from 0.
pub type Position = (usize, usize);

/// The need of a place outside the dungeon: more than any room's, so never the cheaper exit.
pub const WALL: Health = Health::MAX;

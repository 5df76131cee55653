//! Checked answers, time, memory and exact counts for any solvers, side by side.
//!
//! [`Comparer`] measures solvers on one dungeon, and a [`Survey`] sums up many: the user's, or those
//! of a [`Sweep`]. A [`Solution`] in another language can join in, and a [`Baseline`] keeps figures
//! for later.
//!
//! ```
//! use dungeon_compare::Comparer;
//! use dungeon_game::{Dungeon, Rolling, Table};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! let comparison = Comparer::new().run(&[&Table, &Rolling], &dungeon, |_| {});
//! assert!(comparison.agree());
//! println!("{comparison}");
//! # Ok::<(), dungeon_game::DungeonError>(())
//! ```
//!
//! Memory is measured only in a program that installs [`CountingAllocator`]. The example
//! `own_solver` does, and puts a solver of its own through the comparison. What it uses is kept
//! from one release to the next. The rest is internal to the `dungeon` command, and changes freely.

mod baseline;
mod comparer;
mod comparison;
mod contender;
mod json;
mod machine;
mod memory;
mod report;
mod survey;
mod timing;
mod units;
mod why;

pub use baseline::{Baseline, Changes};
pub use comparer::Comparer;
pub use comparison::{Comparison, Entry, Measured, Skipped};
pub use contender::{Reference, Solution};
pub use dungeon_trace::Counts;
pub use memory::CountingAllocator;
pub use report::{COMPLEXITY_KEY, table};
pub use survey::{Survey, Sweep, Vary};
use timing::Timing;

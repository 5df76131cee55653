//! Records a run of a real solver, and puts each step into words.
//!
//! This crate is internal to the `dungeon` command, and may change in any release.
//!
//! ```
//! use dungeon_game::{Dungeon, Table};
//! use dungeon_trace::Trace;
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! let trace = Trace::record(&Table, &dungeon)?;
//! assert_eq!(trace.steps[4].text, "room (1,1) is -10; right needs 5 and down needs 1; the lesser is 1; so 11");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod mistake;
mod narrate;
pub mod proof;
mod record;
mod step;

pub use mistake::PitfallTrace;
pub use record::{Trace, TraceError};
pub use step::{Event, Step};

//! Records a run of a real solver, and puts each step into words, or only counts its work.
//!
//! This crate is internal to the `dungeon` command, and may change in any release.

#![expect(missing_docs, clippy::missing_errors_doc, reason = "it is internal")]

mod counts;
mod mistake;
mod narrate;
pub mod proof;
mod record;
mod step;

pub use counts::{Counts, Late, Round};
pub use mistake::PitfallTrace;
pub use narrate::sentence;
pub use record::{TooLong, Trace};
pub use step::{Event, Step};

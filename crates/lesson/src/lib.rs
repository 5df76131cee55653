//! What the page shows about a dungeon. The page only draws: it asks a [`Tutor`], and every answer
//! and every step comes from the real solvers.
//!
//! This crate is internal to the `dungeon` command, and may change in any release.

#![expect(clippy::missing_errors_doc, reason = "it is internal")]

mod catalogue;
mod filling;
mod input;
mod listing;
mod quiz;
mod run;
mod solved;
mod tutor;

pub use input::{PageError, check_size};
pub use tutor::Tutor;

type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

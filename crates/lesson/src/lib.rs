//! What the page shows about a dungeon. The page only draws: it asks a [`Tutor`], and every answer
//! and every step comes from the real solvers.
//!
//! This crate is internal to the `dungeon` command, and may change in any release.
//!
//! ```
//! use serde_json::json;
//!
//! let request = serde_json::from_value(json!({"ask": "solve", "rooms": [[-2, 3], [1, -4]]}))?;
//! assert!(dungeon_lesson::Tutor::default().answer(request).contains(r#""health":4"#));
//! # Ok::<(), serde_json::Error>(())
//! ```

mod catalogue;
mod input;
mod listing;
mod quiz;
mod run;
mod solved;
mod tutor;

pub use input::{PageError, check_size};
pub use tutor::{Request, Tutor};

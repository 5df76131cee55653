//! The page that shows each algorithm at work, the local server for it, and printable
//! worksheets. This crate is internal to the `dungeon` command, and changes freely.
//!
//! The page only draws. Every answer and every step in it is worked out by the real solvers, which
//! it carries as WebAssembly.

#![expect(missing_docs, clippy::missing_errors_doc, reason = "it is internal")]

mod assets;
mod course;
mod page;
pub mod pyodide;
mod server;
mod worksheet;

pub use course::lesson_numbers;
pub use page::{Site, page, page_to_serve};
pub use server::serve;
pub use worksheet::Worksheets;

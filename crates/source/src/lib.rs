//! Reads the code of someone's solution: which function to call, what to leave out, and which small
//! edits might repair it. It works on tokens, so one reader serves every language, and it does no I/O.
//! This crate is internal to the `dungeon` command, and may change in any release.

#![expect(missing_docs, clippy::missing_errors_doc, reason = "it is internal")]

mod calls;
mod change;
mod edits;
mod entry;
mod folder;
mod form;
mod language;
mod lexer;
mod memo;
mod mentions;
mod outline;
mod reach;
mod signs;
mod starter;
mod survey;
mod switches;
mod tokens;
mod trim;
mod views;
mod wrap;

pub use edits::Fix;
pub use folder::Folder;
pub use form::Form;
pub use language::Language;
pub use mentions::Mentions;
pub use reach::way_out;
pub use signs::Signs;
pub use survey::{Standing, Survey};
pub use switches::{OPTIONAL, Pick};

//! Reads the code of someone's solution: which function to call, what to leave out, and which small
//! edits might repair it. It works on tokens, so one reader serves every language, and it does no I/O.
//! This crate is internal to the `dungeon` command, and may change in any release.
//!
//! ```
//! use dungeon_problems::Problem;
//! use dungeon_source::{Form, Language};
//!
//! let code = "def least_health(grid):\n    return 1\n\nassert least_health([[-4]]) == 5\n";
//! let form = &Form::for_problem(Problem::default(), Language::Python, code, &())[0];
//! assert!(form.text(None).contains("least_health(grid)"));
//! assert!(!form.text(None).contains("assert"));
//! ```

mod calls;
mod edits;
mod entry;
mod folder;
mod form;
mod language;
mod lexer;
mod mentions;
mod outline;
mod reach;
mod signs;
mod starter;
mod survey;
mod tokens;
mod trim;
mod views;
mod wrap;

pub use edits::{Edit, Experiment};
pub use folder::Folder;
pub use form::Form;
pub use language::Language;
pub use mentions::Mentions;
pub use reach::way_out;
pub use signs::Signs;
pub use survey::{Standing, Survey};

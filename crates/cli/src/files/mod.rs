//! Output files. Each appears whole or not at all, and replaces only an earlier output of its kind.
//!
//! An argument that names an output has the type [`OutputPath`], which gives its command `--force`.
//! Before its work, the command claims each file from [`Outputs`], which holds the rule. There is no
//! other way to get an [`OutputFile`] to write in.

mod file;
mod kind;
mod path;
mod rule;
mod seal;
mod stamp;

pub(crate) use file::{OutputFile, length_and_time};
pub(crate) use kind::Kind;
pub(crate) use path::{OutputPath, file, folder, html};
pub(crate) use rule::{Outputs, offer_force};

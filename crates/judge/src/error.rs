//! What can keep a check from finding anything.

use std::io;
use std::path::PathBuf;

use dungeon_source::Language;

/// Why a solution could not be checked.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message explains its fields")]
pub enum JudgeError {
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error(
        "cannot tell the language of {}: the name must end in {}. For any other program, use \
         `dungeon check -- COMMAND...`", path.display(), Language::listed()
    )]
    #[non_exhaustive]
    UnknownLanguage { path: PathBuf },
    #[error(
        "`{program}` is needed to run this solution, but it was not found; install it, or put it on PATH"
    )]
    #[non_exhaustive]
    Missing { program: String },
    #[error("cannot run `{program}`: {cause}")]
    #[non_exhaustive]
    Unstartable { program: String, cause: io::Error },
    #[error("cannot use `{program}`: {reason}")]
    #[non_exhaustive]
    Unusable { program: String, reason: String },
    #[error("the compiler failed, but not on the solution: {message}")]
    #[non_exhaustive]
    Compiler { message: String },
    #[error(
        "the solution needs `{name}`, which is not installed or beside it, so it was not tried"
    )]
    #[non_exhaustive]
    Library { name: String },
    #[error("the solution cannot be tried: {reason}")]
    #[non_exhaustive]
    Unfit { reason: String },
    #[error("cannot use a temporary folder: {0}")]
    Folder(io::Error),
    #[error("interrupted")]
    Interrupted,
}

/// The diagnosis hands back what the runner stopped it with.
impl From<dungeon_diagnosis::Stop> for JudgeError {
    fn from(stop: dungeon_diagnosis::Stop) -> Self {
        stop.downcast().map_or_else(|other| Self::Unfit { reason: other.to_string() }, |own| *own)
    }
}

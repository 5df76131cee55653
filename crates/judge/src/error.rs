//! What can keep a check from finding anything.

use std::io;
use std::path::PathBuf;

use dungeon_source::Language;

#[derive(Debug, thiserror::Error)]
pub enum JudgeError {
    #[error("cannot read {}: {cause}", path.display())]
    Unreadable { path: PathBuf, cause: io::Error },
    #[error(
        "cannot tell the language of {}: the name must end in {}, or it must be a notebook or Markdown. For any other program, use \
         `dungeon check -- COMMAND...`", path.display(), Language::listed()
    )]
    UnknownLanguage { path: PathBuf },
    #[error(
        "`{program}` is needed to run this solution, but it was not found; install it, or put it on PATH"
    )]
    Missing { program: String },
    #[error("cannot run `{program}`: {cause}")]
    Unstartable { program: String, cause: io::Error },
    #[error("cannot use `{program}`: {reason}")]
    Unusable { program: String, reason: String },
    #[error("{0}")]
    Untried(String),
    #[error("cannot use a temporary folder: {0}")]
    Folder(io::Error),
    #[error("it is a link, which could lead to anyone's file, so it was not tried")]
    Link,
    #[error("cannot confine the solution: {0}. If you trust it, add --no-confine")]
    Confinement(io::Error),
    #[error("interrupted")]
    Interrupted,
}

/// The diagnosis hands back what the runner stopped it with.
impl From<dungeon_diagnosis::Stop> for JudgeError {
    fn from(stop: dungeon_diagnosis::Stop) -> Self {
        stop.downcast().map_or_else(|other| Self::Untried(other.to_string()), |own| *own)
    }
}

//! One module a command, each with its `Args` and its `run`.

pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod completions;
pub(crate) mod explain;
pub(crate) mod generate;
pub(crate) mod list;
pub(crate) mod mark;
pub(crate) mod play;
pub(crate) mod problem;
pub(crate) mod site;
pub(crate) mod solve;
pub(crate) mod start;
pub(crate) mod sweep;
pub(crate) mod worksheet;

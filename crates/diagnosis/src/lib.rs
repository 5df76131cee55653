//! Finds what is wrong with a solution: a verdict, a small dungeon, the mistake, and the line.
//! This crate is internal to the `dungeon` command, and may change in any release.
//!
//! It has no process, file or clock of its own. It reaches the solution through [`Subject`], and
//! edited versions of it through [`Editable`]. A front end gives [`Trial::load`] a file's text and a
//! way to build it, and an [`Examination`] of what is loaded makes the [`Report`].

#![expect(missing_docs, clippy::missing_errors_doc, reason = "it is internal")]

mod advice;
mod asker;
mod bench;
mod checked;
mod examination;
mod failure;
mod findings;
mod frame;
mod growth;
mod idea;
mod ladder;
mod law;
mod lesson;
mod load;
pub mod messages;
pub mod program;
mod repair;
mod report;
mod score;
mod search;
mod shrink;
mod slow;
mod slow_on_lists;
mod subject;
mod table;
mod teach;
mod trial;
mod verdict;
mod watch;

pub use checked::Report;
pub use examination::Examination;
pub use findings::{Findings, Scope};
pub use frame::{Ending, Frame};
pub use load::{Loaded, Unloaded};
pub use repair::Repair;
pub use report::Part;
pub use score::{Points, Score, Tally};
pub use slow::{Cause, Slowness, Step, Visits};
pub use subject::{
    Attempt, Editable, Limits, Observed, Reply, Run, Solution, Stop, Subject, Tried, Untried,
    Version, Write, turns_for,
};
pub use table::{Move, Tables};
pub use trial::{Fit, Trial};
pub use verdict::{Answer, Failure, Verdict};
pub use watch::reads::Reads;
pub use watch::{Event, MOST_EVENTS};

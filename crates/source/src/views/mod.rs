//! Typed views of the tokens, such as a call, an index, an assignment or a loop.
//!
//! There is no syntax tree. A [`Piece`] is asked whether such a thing starts at it, and gives the
//! parts if it looks so. A wrong guess costs little: the edit that comes of it does not compile.

mod brackets;
mod constant;
mod control;
mod extent;
mod operands;
mod piece;

pub(crate) use brackets::Call;
pub(crate) use constant::Constant;
pub(crate) use operands::{Assignment, Operation};
pub(crate) use piece::Piece;

//! Grids in brackets, amid any prose or code.
//!
//! A list of numbers is a row, and a list of rows is a grid. Every other group is prose, and is
//! searched for grids. The danger is a damaged grid that passes for prose and leaves a part of
//! itself to be answered; so a group that has once looked like a grid must end as one.

mod closing;
mod found;
mod group;
mod scanner;

pub(crate) use found::Found;
use scanner::Scanner;

use crate::error::ReadError;
use crate::text::Text;

/// The best sign of a bracketed dungeon in some text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Sighting {
    Nothing,
    /// A flat list of several numbers, which a title might hold too.
    List,
    /// A row inside a list.
    Grid,
}

/// Looks through the head of a text, as far as the first sign of a grid.
pub(crate) fn sight(mut head: &[u8]) -> Sighting {
    let text = &mut Text::new(&mut head);
    let mut scanner = Scanner::new(text, false);
    while scanner.found.sighting < Sighting::Grid && matches!(scanner.step(), Ok(true)) {}
    scanner.found.sighting
}

/// Reads the rest of the text. If the format was `chosen`, flat lists on lines of their own are
/// separate dungeons, with no question of their being the rows of one.
pub(crate) fn read(text: &mut Text, chosen: bool) -> Result<Found, ReadError> {
    let mut scanner = Scanner::new(text, chosen);
    while scanner.step()? {}
    Ok(scanner.found)
}

//! Grids in brackets, amid any prose or code.
//!
//! A list of numbers is a row, and a list of rows is a grid. Every other group is prose, and is
//! searched for grids. The danger is a damaged grid that passes for prose and leaves a part of
//! itself to be answered; so a group that has once looked like a grid must end as one.

mod cursor;
mod found;
mod group;
mod pane;
mod parser;

pub(crate) use found::Sighting;
use parser::parse;

use crate::reading::Tally;
use crate::text::Text;
use crate::{Cause, Doubt, Result};

/// Looks through the head of a text, as far as its first error.
pub(crate) fn sight(mut head: &[u8]) -> Sighting {
    // The last byte starts a full-width bracket.
    let bracket = memchr::memchr3(b'[', b'{', b'(', head).or(memchr::memchr(0xef, head));
    bracket.map_or(Sighting::Nothing, |_| parse(&mut Text::new(&mut head), false).0.sighting)
}

/// Reads the rest. What a judge's pane printed counts if the format is `chosen`, or nothing else does.
pub(crate) fn read(text: &mut Text, chosen: bool) -> Result<Tally> {
    let (found, result) = parse(text, chosen);
    match result.and_then(|()| found.finish(chosen)) {
        Err(error) if matches!(error.reason(), Cause::Nothing) && !chosen && text.rewind() => {
            read(text, true).map(|tally| Tally { doubts: [Doubt::Printed].into(), ..tally })
        }
        result => result,
    }
}

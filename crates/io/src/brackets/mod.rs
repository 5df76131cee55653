//! Grids in brackets, amid any prose or code.
//!
//! A list of numbers is a row, and a list of rows is a grid. Every other group is prose, and is
//! searched for grids. The danger is a damaged grid that passes for prose and leaves a part of
//! itself to be answered; so a group that has once looked like a grid must end as one.

mod cursor;
mod found;
mod group;
mod parser;

pub(crate) use found::Sighting;
use parser::parse;

use crate::text::Text;
use crate::{Cause, Format, ReadError, Reader, Reading, Result};

/// Looks through the head of a text, as far as its first error.
pub(crate) fn sight(mut head: &[u8]) -> Sighting {
    // The last byte starts a full-width bracket.
    let bracket = memchr::memchr3(b'[', b'{', b'(', head).or(memchr::memchr(0xef, head));
    bracket.map_or(Sighting::Nothing, |_| parse(&mut Text::new(&mut head), false).0.sighting)
}

/// Reads the rest. What a judge's pane printed counts only if the format is chosen.
pub(crate) fn read(text: &mut Text, reader: Reader) -> Result<Reading> {
    let (found, result) = parse(text, reader.format.is_some());
    match result.and_then(|()| found.finish(reader)) {
        Err(error)
            if matches!(error.cause(), Cause::Nothing)
                && reader.format.is_none()
                && text.rewind() =>
        {
            let reader = reader.format(Format::Brackets);
            read(text, reader)?;
            let why = "the only grid is under `Stdout`, so it may be a solution's table";
            Err(ReadError::from(Cause::Doubt(why)).offer([reader]))
        }
        result => result,
    }
}

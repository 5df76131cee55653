//! The header of a `.npy` file.
//!
//! It is a Python dictionary, but for a plain array always one of the same three keys. They are
//! picked out here, since a general parser of literals would need guarding against deep nesting,
//! huge lengths and overflowing shapes with more code than this.

use std::io::{self, Read, Write};

use super::{Element, fault};
use crate::Result;
use crate::place::shortened;

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";
/// The limit that numpy itself puts on a header.
const LONGEST: u32 = 10_000;
const DAMAGED: &str = "has a header that is damaged, or is not that of a plain array";

/// The type of the elements, whether they are in Fortran order, and the shape.
pub(super) fn read(source: &mut dyn Read) -> Result<(Element, bool, Vec<usize>)> {
    let mut fill = |bytes: &mut [u8]| super::fill(source, bytes, "is cut off in its header");
    let (mut start, mut length) = ([0; 8], [0; 4]);
    fill(&mut start)?;
    let version @ 1..=3 = start[6] else { return Err(fault(DAMAGED)) };
    fill(&mut length[..if version == 1 { 2 } else { 4 }])?;
    let length @ ..=LONGEST = u32::from_le_bytes(length) else { return Err(fault(DAMAGED)) };
    let mut text = vec![0; length as usize];
    fill(&mut text)?;

    let text = String::from_utf8_lossy(&text).replace(char::is_whitespace, "").replace('"', "'");
    let (descr, is_fortran, shape) = fields(&text).ok_or_else(|| fault(DAMAGED))?;
    let (shown, advice) = (shortened(descr.as_bytes()), "convert it with astype('int32')");
    let element = Element::named(descr)
        .ok_or_else(|| fault(&format!("holds `{shown}`, not integers or floats; {advice}")))?;
    Ok((element, is_fortran, shape))
}

fn fields(text: &str) -> Option<(&str, bool, Vec<usize>)> {
    let value = |key, ends: &[char]| Some(text.split_once(key)?.1.split_once(ends)?.0);
    let is_fortran = value("'fortran_order':", &[',', '}'])?.to_lowercase().parse().ok()?;
    let sides = value("'shape':(", &[')'])?.split_terminator(',');
    // Python 2 wrote `3L`.
    let shape = sides.map(|side| side.trim_end_matches('L').parse().ok()).collect::<Option<_>>()?;
    Some((value("'descr':'", &['\''])?, is_fortran, shape))
}

/// Writes the header of a C-order array of little-endian `i32`, padded as numpy pads it.
pub(crate) fn write(out: &mut impl Write, rows: usize, cols: usize) -> io::Result<()> {
    const LENGTH: u16 = 118;
    let text = format!("{{'descr': '<i4', 'fortran_order': False, 'shape': ({rows}, {cols}), }}");
    out.write_all(&[MAGIC, &[1, 0], &LENGTH.to_le_bytes()].concat())?;
    writeln!(out, "{text:<width$}", width = usize::from(LENGTH) - 1)
}

//! The header of a `.npy` file.
//!
//! It is a Python dictionary, but for a plain array always one of the same three keys. They are
//! picked out here, since a general parser of literals would need guarding against deep nesting,
//! huge lengths and overflowing shapes with more code than this.

use std::io::{self, Read, Write};

use dungeon_core::DungeonError;

use super::element::Element;
use crate::error::{Cause, ReadError};
use crate::place::{printable, shortened};

pub(crate) const MAGIC: &[u8] = b"\x93NUMPY";
/// The limit that numpy itself puts on a header.
const LONGEST: u32 = 10_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) element: Element,
    /// The array as it is stored: `lines` runs of `width` elements.
    pub(super) lines: usize,
    pub(super) width: usize,
    /// Whether those runs are the dungeon's columns.
    pub(super) transposed: bool,
}

impl Header {
    pub(super) fn read(source: &mut dyn Read) -> Result<Self, ReadError> {
        let fail = |why: &str| ReadError::from(Cause::File(format!("the .npy file {why}")));
        let text = dictionary(source).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => fail("is cut off in its header"),
            _ => error.into(),
        })?;
        let fields = text.as_deref().and_then(fields);
        let (descr, transposed, shape) = fields
            .ok_or_else(|| fail("has a header that is damaged, or is not that of a plain array"))?;
        let (shown, advice) = (shortened(descr.as_bytes()), "convert it with astype('int32')");
        let element = Element::named(descr)
            .ok_or_else(|| fail(&format!("holds `{shown}`, not integers or floats; {advice}")))?;
        let (lines, width, transposed) = match shape[..] {
            _ if shape.contains(&0) => return Err(DungeonError::Empty.into()),
            [cols] => (1, cols, false),
            [rows, cols] if transposed => (cols, rows, true),
            [rows, cols] => (rows, cols, false),
            _ => return Err(fail(&format!("has {} dimensions, but a dungeon has 2", shape.len()))),
        };
        Ok(Self { element, lines, width, transposed })
    }

    pub(super) fn shape(&self) -> (usize, usize) {
        if self.transposed { (self.width, self.lines) } else { (self.lines, self.width) }
    }

    pub(super) fn cut_off(&self) -> Cause {
        let (rows, cols) = self.shape();
        Cause::File(format!(
            "the .npy file is cut off: it ends before its {rows} x {cols} rooms do"
        ))
    }
}

/// The dictionary's text without its spaces, or `None` for an unknown version or too great a length.
fn dictionary(source: &mut dyn Read) -> io::Result<Option<String>> {
    let (mut start, mut length) = ([0; 8], [0; 4]);
    source.read_exact(&mut start)?;
    match start[6] {
        1 => source.read_exact(&mut length[..2])?,
        2 | 3 => source.read_exact(&mut length)?,
        _ => return Ok(None),
    }
    let length @ ..=LONGEST = u32::from_le_bytes(length) else { return Ok(None) };
    let mut text = vec![0; length as usize];
    source.read_exact(&mut text)?;
    text.retain(|byte| !byte.is_ascii_whitespace());
    Ok(Some(printable(&text).replace('"', "'")))
}

fn fields(text: &str) -> Option<(&str, bool, Vec<usize>)> {
    let value = |key, end| Some(text.split_once(key)?.1.split_once(end)?.0);
    let transposed = match text.split_once("'fortran_order':")?.1 {
        order if order.starts_with("True") => true,
        order if order.starts_with("False") => false,
        _ => return None,
    };
    let sides = value("'shape':(", ')')?.split_terminator(',');
    // Python 2 wrote `3L`.
    let shape = sides.map(|side| side.trim_end_matches('L').parse().ok()).collect::<Option<_>>()?;
    Some((value("'descr':'", '\'')?, transposed, shape))
}

/// Writes the header of a C-order array of little-endian `i32`, padded as numpy pads it.
pub(crate) fn write_header(out: &mut impl Write, rows: usize, cols: usize) -> io::Result<()> {
    const LENGTH: u16 = 118;
    let text = format!("{{'descr': '<i4', 'fortran_order': False, 'shape': ({rows}, {cols}), }}");
    out.write_all(&[MAGIC, &[1, 0], &LENGTH.to_le_bytes()].concat())?;
    writeln!(out, "{text:<width$}", width = usize::from(LENGTH) - 1)
}

//! Telling the forms apart.

use std::io::Read;

use crate::brackets::{self, Sighting};
use crate::error::{Cause, ReadError};
use crate::format::Format;
use crate::reading::Reading;
use crate::text::Text;
use crate::token::{self, Token};
use crate::utf16::Utf16;
use crate::{npy, table};

/// Reads dungeons from text or `.npy`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    pub(crate) format: Option<Format>,
    pub(crate) skip_header: bool,
}

impl Reader {
    /// A reader that works out the form for itself.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads text in this format only.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Sets whether a table's first line is a header even if it is made of numbers.
    #[must_use]
    pub fn skip_header(self, skip_header: bool) -> Self {
        Self { skip_header, ..self }
    }

    /// Reads every dungeon in `source`, which needs no buffering.
    ///
    /// # Errors
    /// If there is none, if any is faulty, if two readings fit, or if a limit is passed.
    pub fn read(self, mut source: impl Read) -> Result<Reading, ReadError> {
        self.read_any(&mut source)
    }

    fn read_any(self, source: &mut dyn Read) -> Result<Reading, ReadError> {
        let mut magic = Vec::new();
        source.take(8).read_to_end(&mut magic)?;
        let mut source = magic.chain(source);
        match magic[..] {
            _ if magic.starts_with(npy::MAGIC) => {
                Ok(Reading::certain(vec![npy::read(&mut source)?]))
            }
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Cause::Workbook.into()),
            [0xff, 0xfe, ..] => self.read_marked(&mut Utf16::new(&mut source, u16::from_le_bytes)),
            [0xfe, 0xff, ..] => self.read_marked(&mut Utf16::new(&mut source, u16::from_be_bytes)),
            [0xef, 0xbb, 0xbf, ..] => self.read_marked(&mut source),
            _ => self.read_text(&mut Text::new(&mut source)),
        }
    }

    /// Reads UTF-8 that starts with a byte-order mark.
    fn read_marked(self, source: &mut dyn Read) -> Result<Reading, ReadError> {
        source.read_exact(&mut [0; 3])?;
        self.read_text(&mut Text::new(source))
    }

    fn read_text(self, text: &mut Text) -> Result<Reading, ReadError> {
        skip_opening_comments(text)?;
        let head = text.hold()?;
        if memchr::memchr(0, head).is_some() {
            return Err(Cause::Binary.into());
        }
        let sighting = match self.format {
            Some(Format::Brackets) => return brackets::read(text, true)?.finish(),
            Some(_) => return table::read(text, self).map_err(|failure| failure.error),
            None => brackets::sight(head),
        };
        if sighting == Sighting::Grid {
            return brackets::read(text, false)?.finish();
        }

        match table::read(text, self) {
            Ok(_) if sighting == Sighting::List => Err(Cause::Ambiguous(vec![
                (Format::Brackets, "the list in brackets, as one row".into()),
                (Format::Rows, "the lines of numbers after it".into()),
            ])
            .into()),
            Ok(reading) => Ok(reading),
            Err(failure) if failure.rows > 1 || failure.error.is_final() || !text.rewind() => {
                Err(failure.error)
            }
            // It is no table, but it may be prose with a grid further on, or a flat list.
            Err(failure) => match brackets::read(text, false)? {
                found if found.is_empty() => Err(failure.error),
                found => found.finish(),
            },
        }
    }
}

/// Moves to the start of the first line that is not blank or a comment, so that the look at the
/// head of the text is not wasted on them.
fn skip_opening_comments(text: &mut Text) -> Result<(), ReadError> {
    loop {
        let ahead = text.ahead()?;
        let indent = ahead.iter().take(100).take_while(|byte| b" \t".contains(byte)).count();
        match token::next(&ahead[indent..]) {
            (Token::Mark(b'\n'), length) => text.advance(indent + length),
            (Token::Comment, _) => text.skip_until(|byte| matches!(byte, b'\n' | b'\r'))?,
            _ => return Ok(()),
        }
    }
}

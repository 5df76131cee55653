//! Telling the forms apart.

use std::io::Read;

use crate::brackets::{self, Sighting};
use crate::reading::{Reading, Tally};
use crate::text::Text;
use crate::token::{self, Token};
use crate::{Cause, Format, Result, npy, table, unicode};

/// Reads dungeons from text or `.npy`.
#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    format: Option<Format>,
    skip_header: bool,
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
    pub fn read(self, mut source: impl Read) -> Result<Reading> {
        self.read_any(&mut source).map(Tally::finish)
    }

    fn read_any(self, source: &mut dyn Read) -> Result<Tally> {
        let mut magic = Vec::new();
        // That is enough for the name of the first file in a zip.
        source.take(300).read_to_end(&mut magic)?;
        let mut source = magic.chain(source);
        let is_npz = memchr::memmem::find(&magic, b".npy").is_some();
        match magic[..] {
            _ if magic.starts_with(npy::MAGIC) => {
                Ok(Tally { dungeons: vec![npy::read(&mut source)?], ..Tally::default() })
            }
            [b'P', b'K', 3, 4, ..] if is_npz => Err(Cause::Npz)?,
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Cause::Workbook)?,
            [0x1f, 0x8b, ..] => Err(Cause::Compressed("gzip (.gz)"))?,
            [b'B', b'Z', b'h', _, b'1', b'A', ..] => Err(Cause::Compressed("bzip2 (.bz2)"))?,
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Err(Cause::Compressed(".xz"))?,
            _ => self.read_text(&mut Text::new(&mut unicode::decode_stream(source))),
        }
    }

    fn read_text(self, text: &mut Text) -> Result<Tally> {
        skip_opening_comments(text)?;
        let head = text.hold()?;
        if memchr::memchr(0, head).is_some() {
            return Err(Cause::Binary.into());
        }
        if self.format.is_some_and(|format| format != Format::Brackets) {
            return table::read(text, self.format, self.skip_header).0;
        }
        let (chosen, sighting) = (self.format.is_some(), brackets::sight(head));
        let head = if sighting == Sighting::Grid { &[] } else { head };
        let matrices = table::read_matrices(&mut Text::new(&mut &*head)).map(|it| it.dungeons).ok();
        let has_matrix = matrices != Some(Vec::new());
        if chosen && has_matrix {
            return table::read_matrices(text);
        } else if chosen || sighting == Sighting::Grid {
            return brackets::read(text, chosen);
        }

        let (as_table, has_rows) = table::read(text, None, self.skip_header);
        match as_table {
            // A console may echo a matrix as a table.
            Ok(found) if matrices.as_ref() == Some(&found.dungeons) => Ok(found),
            Ok(_) if has_matrix && matrices.is_some() || sighting == Sighting::List => {
                let list = (Format::Brackets, "the numbers in brackets".into());
                let lines = (Format::Rows, "the lines of numbers after them".into());
                Err(Cause::Ambiguous(vec![list, lines]).into())
            }
            Err(error) if error.is_final() || !text.rewind() => Err(error),
            Err(_) if has_matrix => table::read_matrices(text),
            // It is no table, but it may be prose with a grid further on, or a flat list.
            Err(error) if !has_rows => brackets::read(text, false)
                .map_err(|other| if let Cause::Nothing = other.reason() { error } else { other }),
            result => result,
        }
    }
}

/// Moves to the start of the first line that is not blank or a comment, so that the look at the
/// head of the text is not wasted on them.
fn skip_opening_comments(text: &mut Text) -> Result<()> {
    loop {
        let ahead = text.ahead()?;
        let indent = ahead.iter().take(100).take_while(|&&byte| byte == b' ').count();
        match token::next(&ahead[indent..]) {
            (Token::Mark(b'\n'), length) => text.advance(indent + length),
            (Token::Comment, _) => text.skip_line()?,
            _ => return Ok(()),
        }
    }
}

//! Telling the forms apart.

use std::io::Read;

use crate::brackets::{self, Sighting};
use crate::text::Text;
use crate::token::{self, Token};
use crate::{Cause, Format, Reader, Reading, Result, npy, table, unicode};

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
        let mut magic = Vec::new();
        // That is enough for the name of the first file in a zip.
        source.by_ref().take(300).read_to_end(&mut magic)?;
        let source: &mut dyn Read = &mut magic.chain(source);
        let what = match magic[..] {
            _ if magic.starts_with(npy::header::MAGIC) => return Reading::of([npy::read(source)?]),
            [b'P', b'K', 3, 4, ..] if memchr::memmem::find(&magic, b".npy").is_some() => {
                "a .npz archive of numpy arrays; unzip it, and read the .npy file inside"
            }
            [b'P', b'K', 3, 4, ..] | [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                "a spreadsheet workbook or a zip file; save the sheet as CSV and read that"
            }
            [0x1f, 0x8b, ..] => "a compressed gzip (.gz) file; unpack it first",
            [b'B', b'Z', b'h', _, b'1', b'A', ..] => "a compressed .bz2 file; unpack it first",
            [0xfd, b'7', b'z', b'X', b'Z', ..] => "a compressed .xz file; unpack it first",
            _ => return self.read_text(&mut unicode::decode_stream(source)),
        };
        Err(Cause::Other(format!("this is {what}")).into())
    }

    /// As [`read`](Self::read), for text that needs no decoding.
    ///
    /// # Errors
    /// The same.
    pub fn read_str(self, text: &str) -> Result<Reading> {
        self.read_text(&mut text.as_bytes())
    }

    fn read_text(self, source: &mut dyn Read) -> Result<Reading> {
        let mut text = Text::new(source);
        let result = self.read_any_form(&mut text);
        text.failure.map_or(result, Err)
    }

    fn read_any_form(self, text: &mut Text) -> Result<Reading> {
        skip_opening_comments(text);
        let head = text.hold();
        if memchr::memchr(0, head).is_some() {
            let why =
                "this is not text in UTF-8, or in UTF-16 with a byte-order mark, nor a .npy file";
            return Err(Cause::Other(why.into()).into());
        } else if self.format.is_some_and(|format| format != Format::Brackets) {
            return table::read(text, self).0;
        }
        let (sighting, in_brackets) = (brackets::sight(head), self.format(Format::Brackets));
        let head = if sighting == Sighting::Grid { &[] } else { head };
        let matrices = table::read_matrices(&mut Text::new(&mut &*head), in_brackets).ok();
        let has_matrix = matrices != Some(Reading::default());
        let read_brackets = if has_matrix { table::read_matrices } else { brackets::read };
        if self.format.is_some() || self.width.is_some() || sighting == Sighting::Grid {
            return read_brackets(text, self);
        }

        let has_brackets = has_matrix && matrices.is_some() || sighting == Sighting::List;
        let (as_table, has_rows) = table::read(text, self);
        match as_table {
            // A console may echo a matrix as a table.
            Ok(found) if has_brackets && matrices.as_ref() != Some(&found) => {
                Err(Cause::AMBIGUOUS.at(None).offer([in_brackets, self.format(Format::Rows)]))
            }
            Err(error) if error.is_final() || !text.rewind() => {
                Err(error.offer(has_brackets.then_some(in_brackets)))
            }
            // It is no table, but it may be prose with a grid further on, or a flat list.
            Err(error) if has_matrix || !has_rows => read_brackets(text, self)
                .map_err(|other| if let Cause::Nothing = other.cause() { error } else { other }),
            // A flat list may have a line for each room.
            Err(error) if has_brackets => {
                read_brackets(text, self).map_err(|other| error.offer(other.readers().to_vec()))
            }
            result => result,
        }
    }
}

/// Moves to the start of the first line that is not blank or a comment, so that the look at the
/// head of the text is not wasted on them.
fn skip_opening_comments(text: &mut Text) {
    loop {
        let ahead = text.ahead();
        let indent = ahead.iter().take(100).take_while(|&&byte| byte == b' ').count();
        match token::next(&ahead[indent..]) {
            (Token::Mark(b'\n'), length) => text.advance(indent + length),
            (Token::Comment, _) => text.skip_line(),
            _ => return,
        }
    }
}

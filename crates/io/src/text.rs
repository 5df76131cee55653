//! A window that slides over a text of any length, and knows where it is.

use std::io::Read;

use crate::error::{Cause, Place, ReadError};
use crate::token::printable;

/// How far a reader may get from a [`Text::hold`] and still rewind to it.
pub(crate) const HEAD: usize = 1 << 20;
/// What is always visible ahead, which bounds the length of one token.
const AHEAD: usize = 1 << 10;
/// What is always kept behind, for excerpts.
const BEHIND: usize = 256;
const LIMIT: u64 = 4 << 30;
/// The characters that an excerpt shows on each side of a fault.
const CONTEXT: usize = 30;

pub(crate) struct Text<'a> {
    source: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// The number of bytes that have slid out of the buffer.
    dropped: u64,
    at: usize,
    /// From here on, fewer than `AHEAD` bytes are visible and more can be had.
    refill_at: usize,
    counted: Count,
    held: Option<(usize, Count)>,
}

/// The line and column of one byte of the buffer. They are counted only when asked for.
#[derive(Clone, Copy)]
struct Count {
    at: usize,
    line: u64,
    column: u64,
}

impl<'a> Text<'a> {
    pub(crate) fn new(source: &'a mut dyn Read) -> Self {
        let counted = Count { at: 0, line: 1, column: 1 };
        Self { source, buffer: Vec::new(), dropped: 0, at: 0, refill_at: 0, counted, held: None }
    }

    /// The bytes ahead: a whole token's worth, unless the text ends sooner.
    #[inline]
    pub(crate) fn ahead(&mut self) -> Result<&[u8], ReadError> {
        if self.at >= self.refill_at {
            self.held = None;
            self.refill(HEAD / 8)?;
        }
        Ok(&self.buffer[self.at..])
    }

    #[inline]
    pub(crate) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    /// The bytes just passed.
    pub(crate) fn behind(&self) -> &[u8] {
        &self.buffer[self.at.saturating_sub(BEHIND)..self.at]
    }

    pub(crate) fn offset(&self) -> u64 {
        self.dropped + self.at as u64
    }

    /// Passes bytes until one is wanted, or the text ends.
    pub(crate) fn skip_until(&mut self, wanted: impl Fn(u8) -> bool) -> Result<(), ReadError> {
        loop {
            let ahead = self.ahead()?;
            let found = ahead.iter().position(|&byte| wanted(byte));
            let passed = found.unwrap_or(ahead.len());
            self.at += passed;
            if found.is_some() || passed == 0 {
                return Ok(());
            }
        }
    }

    /// Marks this place for [`rewind`](Self::rewind), and shows at least [`HEAD`] bytes from it.
    pub(crate) fn hold(&mut self) -> Result<&[u8], ReadError> {
        self.refill(HEAD + 4 * AHEAD)?;
        self.held = Some((self.at, self.counted));
        Ok(&self.buffer[self.at..])
    }

    /// Goes back to the held place, if it is still in the window.
    pub(crate) fn rewind(&mut self) -> bool {
        self.held.inspect(|&held| (self.at, self.counted) = held).is_some()
    }

    #[cold]
    fn refill(&mut self, bytes: usize) -> Result<(), ReadError> {
        self.count();
        if self.refill_at == usize::MAX {
            return Ok(());
        }
        let passed = self.at.saturating_sub(BEHIND);
        self.buffer.drain(..passed);
        self.dropped += passed as u64;
        self.at -= passed;
        self.counted.at = self.at;

        self.buffer.reserve(bytes);
        let read = self.source.take(bytes as u64).read_to_end(&mut self.buffer)?;
        if self.dropped + self.buffer.len() as u64 > LIMIT {
            return Err(Cause::TooLong.into());
        }
        self.refill_at = if read < bytes { usize::MAX } else { self.buffer.len() - AHEAD };
        Ok(())
    }

    /// Brings the line and column up to the current byte. LF, CR LF and CR each end one line.
    fn count(&mut self) {
        let Count { at: from, mut line, mut column } = self.counted;
        let mut passed = &self.buffer[from..self.at];
        if let Some(last) = memchr::memrchr2(b'\n', b'\r', passed) {
            let lone = |&at: &usize| self.buffer.get(from + at + 1) != Some(&b'\n');
            line += memchr::memchr_iter(b'\n', passed).count() as u64;
            line += memchr::memchr_iter(b'\r', passed).filter(lone).count() as u64;
            (column, passed) = (1, &passed[last + 1..]);
        }
        let starts_a_character = |byte: &&u8| **byte & 0xc0 != 0x80;
        let characters = if passed.is_ascii() {
            passed.len()
        } else {
            passed.iter().filter(starts_a_character).count()
        };
        self.counted = Count { at: self.at, line, column: column + characters as u64 };
    }

    /// The place of the next `length` bytes.
    #[cold]
    pub(crate) fn place(&mut self, length: usize) -> Place {
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        self.count();
        let before = printable(self.behind().rsplit(is_break).next().unwrap_or_default());
        let rest = &self.buffer[self.at..self.buffer.len().min(self.at + BEHIND)];
        let rest = rest.split(is_break).next().unwrap_or_default();
        let (fault, after) = rest.split_at(length.min(rest.len()));

        let hidden = before.chars().count().saturating_sub(CONTEXT);
        let mut excerpt = String::from(if hidden > 0 { "…" } else { "" });
        excerpt.extend(before.chars().skip(hidden));
        let start = excerpt.len();
        excerpt.extend(printable(fault).chars().take(CONTEXT));
        let span = start..excerpt.len();
        let after = printable(after);
        excerpt.extend(after.chars().take(CONTEXT));
        excerpt.extend(after.chars().nth(CONTEXT).map(|_| '…'));
        Place { line: self.counted.line, column: self.counted.column, excerpt, span }
    }

    /// An error about the next `length` bytes.
    #[cold]
    pub(crate) fn fault(&mut self, cause: impl Into<Cause>, length: usize) -> ReadError {
        cause.into().at(self.place(length))
    }
}

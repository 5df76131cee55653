//! A window that slides over a text of any length, and knows where it is.

use std::io::Read;
use std::ops::Range;

use crate::error::{Cause, ReadError, Result};
use crate::place::Place;

/// How far a reader may get from a [`Text::hold`] and still rewind to it.
const HEAD: usize = 1 << 20;
/// What is always visible ahead, which bounds the length of one token.
const AHEAD: usize = 1 << 10;
/// What is always kept behind, for excerpts.
const BEHIND: usize = 256;
const LIMIT: u64 = 4 << 30;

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
    pub(crate) fn ahead(&mut self) -> Result<&[u8]> {
        if self.at >= self.refill_at {
            self.held = None;
            self.refill(HEAD / 8)?;
        }
        Ok(&self.buffer[self.at..])
    }

    pub(crate) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
    }

    pub(crate) fn behind(&self) -> &[u8] {
        &self.buffer[self.at.saturating_sub(BEHIND)..self.at]
    }

    pub(crate) fn around(&mut self) -> Result<(&[u8], &[u8])> {
        self.ahead()?;
        Ok((self.behind(), &self.buffer[self.at..]))
    }

    /// Passes bytes until one is wanted, or the text ends.
    pub(crate) fn skip_until(&mut self, wanted: impl Fn(u8) -> bool) -> Result<()> {
        while let ahead @ [first, ..] = self.ahead()?
            && !wanted(*first)
        {
            self.at += ahead.iter().position(|&byte| wanted(byte)).unwrap_or(ahead.len());
        }
        Ok(())
    }

    /// Passes the rest of the line, but not its end.
    pub(crate) fn skip_line(&mut self) -> Result<()> {
        self.skip_until(|byte| matches!(byte, b'\n' | b'\r'))
    }

    /// Marks this place for [`rewind`](Self::rewind), and shows at least [`HEAD`] bytes from it.
    pub(crate) fn hold(&mut self) -> Result<&[u8]> {
        self.refill(HEAD + 4 * AHEAD)?;
        self.held = Some((self.at, self.counted));
        Ok(&self.buffer[self.at..])
    }

    /// Whether the held place is so near that a reader may go on, and still rewind to it.
    pub(crate) fn is_held(&self) -> bool {
        self.held.is_some_and(|(at, _)| self.at - at <= HEAD)
    }

    /// Goes back to the held place, if it is still in the window.
    pub(crate) fn rewind(&mut self) -> bool {
        self.held.inspect(|&held| (self.at, self.counted) = held).is_some()
    }

    #[cold]
    fn refill(&mut self, bytes: usize) -> Result<()> {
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
            return Err(Cause::Limit("4 GiB of text").into());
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
        let characters = passed.iter().filter(|&byte| byte & 0xc0 != 0x80);
        let characters = if passed.is_ascii() { passed.len() } else { characters.count() };
        self.counted = Count { at: self.at, line, column: column + characters as u64 };
    }

    /// The place of the next `length` bytes.
    pub(crate) fn place(&mut self, length: usize) -> Place {
        self.count();
        let (Count { line, column, .. }, start) = (self.counted, self.behind().len());
        let around = self.buffer[self.at - start..self.buffer.len().min(self.at + BEHIND)].to_vec();
        Place { line, column, around, fault: start..start + length }
    }

    /// The place of some bytes that lie a little ahead.
    pub(crate) fn place_ahead(&mut self, bytes: Range<usize>) -> Place {
        self.count();
        let (at, counted) = (self.at, self.counted);
        self.at += bytes.start;
        let place = self.place(bytes.len());
        (self.at, self.counted) = (at, counted);
        place
    }

    /// The place of the last `length` bytes, which are on this line.
    pub(crate) fn place_behind(&mut self, length: usize) -> Place {
        let here = self.place(0);
        let fault = here.fault.start - length..here.fault.start;
        let characters = String::from_utf8_lossy(&here.around[fault.clone()]).chars().count();
        Place { column: here.column - characters as u64, fault, ..here }
    }

    #[cold]
    pub(crate) fn fault(&mut self, cause: impl Into<Cause>, length: usize) -> ReadError {
        cause.into().at(Some(self.place(length)))
    }
}

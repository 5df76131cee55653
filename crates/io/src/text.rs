//! A window that slides over a text of any length, and knows where it is.

use std::cell::Cell;
use std::io::{Read, Take};

use crate::place::{Place, Spot};
use crate::{Cause, ReadError};

/// How far a reader may get from a [`Text::hold`] and still rewind to it.
const HEAD: usize = 1 << 20;
/// What is always visible ahead, which bounds the length of one token.
const AHEAD: usize = 1 << 10;
/// What is always kept behind, for excerpts.
const BEHIND: usize = 256;
const LIMIT: u64 = 4 << 30;

pub(crate) struct Text<'a> {
    source: Take<&'a mut dyn Read>,
    /// Why the text ended early, which outweighs whatever was made of the part before.
    pub(crate) failure: Option<ReadError>,
    buffer: Vec<u8>,
    at: usize,
    /// From here on, fewer than `AHEAD` bytes are visible and more can be had.
    refill_at: usize,
    /// A byte of the buffer, and where it is. Lines are counted only when a place is asked for.
    counted: Cell<(usize, Spot)>,
    held: Option<(usize, (usize, Spot))>,
}

impl<'a> Text<'a> {
    pub(crate) fn new(source: &'a mut dyn Read) -> Self {
        let source = source.take(LIMIT + 1);
        let (buffer, counted) = (Vec::new(), Cell::new((0, Spot { line: 1, column: 1 })));
        let mut text =
            Self { source, failure: None, buffer, at: 0, refill_at: 0, counted, held: None };
        text.advance(0);
        text
    }

    /// The bytes ahead: a whole token's worth, unless the text ends sooner.
    pub(crate) fn ahead(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    pub(crate) fn behind(&self) -> &[u8] {
        &self.buffer[self.at.saturating_sub(BEHIND)..self.at]
    }

    pub(crate) fn around(&self) -> (&[u8], &[u8]) {
        (self.behind(), self.ahead())
    }

    pub(crate) fn advance(&mut self, bytes: usize) {
        self.at += bytes;
        if self.at >= self.refill_at {
            self.held = None;
            self.refill(HEAD / 8);
        }
    }

    /// Passes bytes until one is wanted, or the text ends.
    pub(crate) fn skip_until(&mut self, wanted: impl Fn(u8) -> bool) {
        while let passed @ 1.. = self.ahead().iter().take_while(|&&byte| !wanted(byte)).count() {
            self.advance(passed);
        }
    }

    /// Passes the rest of the line, but not its end.
    pub(crate) fn skip_line(&mut self) {
        self.skip_until(|byte| matches!(byte, b'\n' | b'\r'));
    }

    /// Marks this place for [`rewind`](Self::rewind), and shows at least [`HEAD`] bytes from it.
    pub(crate) fn hold(&mut self) -> &[u8] {
        if self.refill_at < usize::MAX {
            self.refill(HEAD + 4 * AHEAD);
        }
        self.held = Some((self.at, self.counted.get()));
        self.ahead()
    }

    /// Whether the held place is so near that a reader may go on, and still rewind to it.
    pub(crate) fn is_held(&self) -> bool {
        self.held.is_some_and(|(at, _)| self.at - at <= HEAD)
    }

    /// Goes back to the held place, if it is still in the window.
    pub(crate) fn rewind(&mut self) -> bool {
        self.held.inspect(|&held| (self.at, *self.counted.get_mut()) = held).is_some()
    }

    #[cold]
    fn refill(&mut self, bytes: usize) {
        let (passed, spot) = self.count();
        self.buffer.drain(..passed);
        self.at -= passed;
        self.counted.set((0, spot));

        self.buffer.reserve(bytes);
        self.refill_at = usize::MAX;
        match self.source.by_ref().take(bytes as u64).read_to_end(&mut self.buffer) {
            Err(error) => self.failure = Some(error.into()),
            _ if self.source.limit() == 0 => {
                self.failure = Some(Cause::Limit("4 GiB of text").into());
            }
            Ok(read) if read == bytes => self.refill_at = self.buffer.len() - AHEAD,
            Ok(_) => {}
        }
    }

    /// The first byte that is kept behind, and where it is.
    fn count(&self) -> (usize, Spot) {
        let ((from, spot), to) = (self.counted.get(), self.at.saturating_sub(BEHIND));
        self.counted.set((to, spot.after(&self.buffer[from..], to - from)));
        self.counted.get()
    }

    /// The place of some bytes that are a part of those behind, or of those a little ahead.
    pub(crate) fn place_of(&self, part: &[u8]) -> Place {
        let (from, start) = self.count();
        let around = &self.buffer[from..self.buffer.len().min(self.at + BEHIND)];
        let at = part.as_ptr().addr() - around.as_ptr().addr();
        Place { start, around: around.to_vec(), at, length: part.len() }
    }

    /// The place of the next `length` bytes.
    pub(crate) fn place(&self, length: usize) -> Place {
        self.place_of(&self.ahead()[..length])
    }

    #[cold]
    pub(crate) fn fault(&self, cause: impl Into<Cause>, length: usize) -> ReadError {
        cause.into().at(Some(self.place(length)))
    }
}

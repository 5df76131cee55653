//! UTF-16, which is what Windows saves as "Unicode text".

use std::io::{self, Cursor, Read};

const CHUNK: u64 = 1 << 16;

/// Reads UTF-16 as UTF-8. What is not valid becomes U+FFFD, which no number contains.
pub(crate) struct Utf16<'a> {
    source: &'a mut dyn Read,
    unit: fn([u8; 2]) -> u16,
    decoded: Cursor<String>,
}

impl<'a> Utf16<'a> {
    /// `unit` gives the order of the bytes.
    pub(crate) fn new(source: &'a mut dyn Read, unit: fn([u8; 2]) -> u16) -> Self {
        Self { source, unit, decoded: Cursor::default() }
    }

    fn decode_a_chunk(&mut self) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.source.take(CHUNK).read_to_end(&mut bytes)?;
        // A character of two units must not be cut in half.
        if bytes.last_chunk().is_some_and(|&last| (0xd800..0xdc00).contains(&(self.unit)(last))) {
            self.source.take(2).read_to_end(&mut bytes)?;
        }
        let (pairs, odd_byte) = bytes.as_chunks();
        let units = pairs.iter().copied().map(self.unit).chain(odd_byte.iter().map(|_| 0xfffd));
        Ok(String::from_utf16_lossy(&units.collect::<Vec<_>>()))
    }
}

impl Read for Utf16<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            self.decoded = Cursor::new(self.decode_a_chunk()?);
        }
        self.decoded.read(buffer)
    }
}

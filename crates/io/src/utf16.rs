//! UTF-16, which is what Windows saves as "Unicode text".

use std::io::{self, Cursor, Read};

/// Reads UTF-16 as UTF-8. What is not valid, or is cut between chunks, becomes U+FFFD. No number
/// contains that, nor any character of two units.
struct Utf16<'a> {
    source: &'a mut dyn Read,
    unit: fn([u8; 2]) -> u16,
    decoded: Cursor<String>,
}

/// `unit` gives the order of the bytes.
pub(crate) fn decode(source: &mut dyn Read, unit: fn([u8; 2]) -> u16) -> impl Read {
    Utf16 { source, unit, decoded: Cursor::default() }
}

impl Read for Utf16<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.decoded.position() == self.decoded.get_ref().len() as u64 {
            let mut bytes = Vec::new();
            self.source.take(1 << 16).read_to_end(&mut bytes)?;
            let (pairs, odd) = bytes.as_chunks();
            let units = pairs.iter().copied().map(self.unit).chain(odd.iter().map(|_| 0xfffd));
            self.decoded = Cursor::new(String::from_utf16_lossy(&units.collect::<Vec<_>>()));
        }
        self.decoded.read(buffer)
    }
}

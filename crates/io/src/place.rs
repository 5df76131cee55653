//! A place in a text, and how it is shown.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// The characters that an excerpt shows on each side of a fault.
const CONTEXT: usize = 30;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Spot {
    /// The spot `length` bytes into a text that starts here. LF, CR LF and CR each end one line.
    pub(crate) fn after(mut self, text: &[u8], length: usize) -> Self {
        let mut passed = &text[..length];
        if let Some(last) = memchr::memrchr2(b'\n', b'\r', passed) {
            let is_lone = |&at: &usize| text.get(at + 1) != Some(&b'\n');
            self.line += memchr::memchr_iter(b'\n', passed).count() as u64;
            self.line += memchr::memchr_iter(b'\r', passed).filter(is_lone).count() as u64;
            (self.column, passed) = (1, &passed[last + 1..]);
        }
        let characters = passed.iter().filter(|&byte| byte & 0xc0 != 0x80);
        self.column += if passed.is_ascii() { passed.len() } else { characters.count() } as u64;
        self
    }
}

/// Prose has many faults that come to nothing, so a place is only put into words when it is shown.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    /// The text on both sides, where that starts, and the bytes of it that are at fault.
    pub(crate) around: Vec<u8>,
    pub(crate) start: Spot,
    pub(crate) at: usize,
    pub(crate) length: usize,
}

impl Place {
    pub(crate) fn spot(&self) -> Spot {
        self.start.after(&self.around, self.at)
    }

    pub(crate) fn excerpt(&self) -> Option<String> {
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let (before, rest) = self.around.split_at(self.at);
        let (before, rest) = (before.rsplit(is_break).next()?, rest.split(is_break).next()?);
        let (fault, after) = rest.split_at(self.length.min(rest.len()));
        let (mut before, fault) = (printable(before), shortened(fault));
        if let Some((start, last)) = before.char_indices().nth_back(CONTEXT) {
            before.replace_range(..start + last.len_utf8(), "…");
        }
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
        let line = Snippet::source(before + &fault + &shortened(after)).annotation(mark);
        let line = line.line_start(self.spot().line.try_into().ok()?);
        Some(Renderer::plain().render(&[Group::with_level(Level::ERROR).element(line)]))
    }
}

pub(crate) fn shortened(bytes: &[u8]) -> String {
    let mut text = printable(bytes);
    if let Some((end, _)) = text.char_indices().nth(CONTEXT) {
        text.replace_range(end.., "…");
    }
    text
}

fn printable(bytes: &[u8]) -> String {
    crate::printable(&String::from_utf8_lossy(bytes).replace('\t', " "))
}

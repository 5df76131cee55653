//! A place in a text, and how it is shown.

use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

/// The characters that an excerpt shows on each side of a fault.
const CONTEXT: usize = 30;

/// Prose has many faults that come to nothing, so a place is only put into words when it is shown.
#[derive(Clone, Debug)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
    /// The text on both sides, and the bytes of it that are at fault.
    pub(crate) around: Vec<u8>,
    pub(crate) fault: Range<usize>,
}

impl Place {
    pub(crate) fn heading(&self) -> String {
        format!("line {}, column {}: ", self.line, self.column)
    }

    pub(crate) fn excerpt(&self) -> Option<String> {
        let is_break = |byte: &u8| matches!(byte, b'\n' | b'\r');
        let (before, rest) = self.around.split_at(self.fault.start);
        let (before, rest) = (before.rsplit(is_break).next()?, rest.split(is_break).next()?);
        let (fault, after) = rest.split_at(self.fault.len().min(rest.len()));
        let (mut before, fault) = (printable(before), shortened(fault));
        if let Some((start, last)) = before.char_indices().nth_back(CONTEXT) {
            before.replace_range(..start + last.len_utf8(), "…");
        }
        let mark = AnnotationKind::Primary.span(before.len()..before.len() + fault.len());
        let line = Snippet::source(before + &fault + &shortened(after)).annotation(mark);
        let line = line.line_start(self.line.try_into().ok()?);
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

pub(crate) fn printable(bytes: &[u8]) -> String {
    crate::printable(&String::from_utf8_lossy(bytes).replace('\t', " "))
}

//! Telling whether two edits give the same code, with no copy of that code.

use std::collections::VecDeque;
use std::ops::Range;

use crate::tokens::rewrite;

/// The bytes that differ once a text is rewritten. Equal results have equal differences, by
/// whichever replacements they were made.
#[derive(Debug, PartialEq, Eq, Hash)]
pub(super) struct Difference {
    old: Range<usize>,
    new: VecDeque<u8>,
}

impl Difference {
    /// None if the text stays as it is.
    pub(super) fn new(text: &str, replacements: &[(Range<usize>, String)]) -> Option<Self> {
        let start = replacements.iter().map(|(bytes, _)| bytes.start).min()?;
        let end = replacements.iter().map(|(bytes, _)| bytes.end).max()?;
        let shifted = |(bytes, new): &(Range<usize>, String)| {
            (bytes.start - start..bytes.end - start, new.clone())
        };
        let new = rewrite(&text[start..end], &replacements.iter().map(shifted).collect::<Vec<_>>());
        if new == text[start..end] {
            return None;
        }
        let mut difference = Self { old: start..end, new: new.into_bytes().into() };
        difference.drop_common_end(text.as_bytes());
        difference.drop_common_start(text.as_bytes());
        Some(difference)
    }

    /// The common end may reach back past the start, as when `+ 1` is put after `n + 1`.
    fn drop_common_end(&mut self, text: &[u8]) {
        loop {
            if self.old.is_empty() || self.new.is_empty() {
                let Some(earlier) = self.old.start.checked_sub(1) else { return };
                self.old.start = earlier;
                self.new.push_front(text[earlier]);
            }
            if self.new.back() != Some(&text[self.old.end - 1]) {
                return;
            }
            self.new.pop_back();
            self.old.end -= 1;
        }
    }

    fn drop_common_start(&mut self, text: &[u8]) {
        while !self.old.is_empty() && self.new.front() == Some(&text[self.old.start]) {
            self.new.pop_front();
            self.old.start += 1;
        }
    }
}

#[cfg(test)]
#[path = "../../tests/unit/difference.rs"]
mod tests;

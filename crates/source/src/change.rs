//! Changing the text of code, while every other line keeps its number.

use std::fmt::Display;
use std::ops::Range;

use crate::edits::Rank;
use crate::views::Piece;

#[derive(Clone)]
pub(crate) struct Change {
    /// Bytes of the code, and the text that takes their place.
    pub(crate) replacements: Vec<(Range<usize>, String)>,
    /// The bytes to look at.
    pub(crate) place: Range<usize>,
    /// Its rank as an edit, if that is not its rule's.
    pub(crate) rank: Option<Rank>,
}

impl Change {
    pub(crate) fn and(mut self, other: Self) -> Self {
        self.replacements.extend(other.replacements);
        self
    }

    pub(crate) fn pointing_at(self, place: Piece) -> Self {
        Self { place: place.bytes(), ..self }
    }

    pub(crate) fn ranked(self, rank: Rank) -> Self {
        Self { rank: Some(rank), ..self }
    }

    pub(crate) fn ranked_if(self, condition: bool, rank: Rank) -> Self {
        if condition { self.ranked(rank) } else { self }
    }
}

impl Piece<'_> {
    pub(crate) fn change(self, bytes: Range<usize>, new: impl Display) -> Change {
        let mut new = new.to_string();
        new.extend(self.tokens.text[bytes.clone()].matches('\n'));
        Change { replacements: vec![(bytes, new)], place: self.bytes(), rank: None }
    }

    pub(crate) fn replace(self, new: impl Display) -> Change {
        self.change(self.bytes(), new)
    }

    pub(crate) fn replace_by_each(self, texts: impl IntoIterator<Item: Display>) -> Vec<Change> {
        texts.into_iter().map(|new| self.replace(new)).collect()
    }

    /// The same from a table of words and what each may become. Both are parted by spaces.
    pub(crate) fn replace_from(self, table: &[(&str, &str)]) -> Option<Vec<Change>> {
        let (_, others) = table.iter().find(|(words, _)| self.is(words))?;
        Some(self.replace_by_each(others.split(' ')))
    }

    /// If it is one word of a pair, it becomes the other.
    pub(crate) fn toggle(self, pairs: &[(&str, &str)]) -> Option<Vec<Change>> {
        pairs.iter().find_map(|&(one, other)| self.replace_from(&[(one, other), (other, one)]))
    }

    pub(crate) fn prepend(self, text: impl Display) -> Change {
        self.change(self.bytes().start..self.bytes().start, text)
    }

    pub(crate) fn append(self, text: impl Display) -> Change {
        self.change(self.bytes().end..self.bytes().end, text)
    }

    pub(crate) fn wrap(self, before: impl Display, after: impl Display) -> Change {
        self.prepend(before).and(self.append(after))
    }

    /// Removes it, and the space before it.
    pub(crate) fn remove(self) -> Change {
        self.change(self.all_before().bytes().end..self.bytes().end, "")
    }

    pub(crate) fn exchange(self, later: Self) -> Change {
        self.replace(later).and(later.replace(self)).pointing_at(self.through(later))
    }

    /// It gets this margin in place of its own.
    pub(crate) fn indent(self, margin: &str) -> Change {
        let start = self.bytes().start;
        self.change(start - self.margin().len()..start, margin)
    }
}

/// The text with these changes.
pub(crate) fn changed(text: &str, changes: impl IntoIterator<Item = Change>) -> String {
    rewrite(text, changes.into_iter().flat_map(|it| it.replacements).collect())
}

/// The text with some of its byte ranges replaced. One that overlaps an earlier one is left out.
pub(crate) fn rewrite(text: &str, mut replacements: Vec<(Range<usize>, String)>) -> String {
    replacements.sort_by_key(|(bytes, _)| (bytes.start, bytes.end));
    let (mut result, mut done) = (String::new(), 0);
    for (bytes, new) in replacements {
        if bytes.start >= done {
            result.extend([&text[done..bytes.start], &new]);
            done = bytes.end;
        }
    }
    result + &text[done..]
}

/// The text with spaces in these byte ranges, so that all else keeps its offset too.
pub(crate) fn blanked(text: &str, ranges: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8(bytes).expect("the ranges hold whole characters")
}

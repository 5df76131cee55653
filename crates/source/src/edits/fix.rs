//! Edits that were made one after another, each kept as a change to the author's own text.

use std::ops::Range;

use super::rule::{Rank, Rule};
use super::{Edit, Move, cost, rules};
use crate::change::rewrite;

/// Some changes to a solution. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Fix {
    /// In the order of the text. No two touch.
    patches: Vec<Patch>,
    /// Each edit's rule, and the bytes to look at.
    pub(super) edits: Vec<(&'static Rule, Range<usize>)>,
    cost: u32,
}

#[derive(Clone, Debug)]
struct Patch {
    old: Range<usize>,
    new: String,
    /// Its place in `edits`. Edits that touch the same code count as the earliest of them.
    edit: usize,
}

impl Patch {
    fn growth(&self) -> isize {
        self.new.len().cast_signed() - self.old.len().cast_signed()
    }
}

impl Fix {
    /// How unlikely it is that this is what the author meant.
    pub fn cost(&self) -> u32 {
        self.cost
    }

    pub fn is_one_likely_edit(&self) -> bool {
        self.edits.len() == 1 && self.cost <= Rank::Occasional as u32
    }

    /// Whether its last edit can make a solution faster, or stop it from keeping state.
    pub fn is_structural(&self) -> bool {
        let mut structural = rules::STRUCTURAL.iter().copied().flatten();
        self.edits.last().is_some_and(|(own, _)| structural.any(|rule| rule.name == own.name))
    }

    /// For each edit, that edit alone and all the others.
    pub fn parts(&self) -> Vec<(Self, Self)> {
        let with = |patches| Self { patches, ..self.clone() };
        let parted = (0..self.edits.len()).map(|edit| {
            let (own, others) = self.patches.iter().cloned().partition(|it| it.edit == edit);
            (with(own), with(others))
        });
        parted.filter(|(own, _)| !own.patches.is_empty()).collect()
    }

    /// The rule of its first edit, and the bytes to look at.
    fn first(&self) -> &(&'static Rule, Range<usize>) {
        &self.edits[self.patches.iter().map(|patch| patch.edit).min().unwrap_or(0)]
    }

    /// A question about the place of its first edit, which does not give that away.
    pub fn hint(&self) -> &'static str {
        self.first().0.hint
    }

    /// The line of that place, counted from 1, and its columns, as bytes from 0.
    pub fn place(&self, text: &str) -> (usize, Range<usize>) {
        let place = &self.first().1;
        let before = &text[..place.start];
        let column = before.len() - before.rfind('\n').map_or(0, |it| it + 1);
        let length = text[place.clone()].lines().next().map_or(0, str::len);
        (before.matches('\n').count() + 1, column..column + length)
    }

    /// Each line that it changes: the number, and the whole line as it should read.
    pub fn lines(&self, text: &str) -> Vec<(usize, String)> {
        let (mut changed, mut start) = (Vec::new(), 0);
        for (number, line) in (1..).zip(text.split('\n')) {
            let new = self.apply_within(text, start..start + line.len());
            if new != line {
                changed.push((number, new.trim_end().into()));
            }
            start += line.len() + 1;
        }
        changed
    }

    pub(crate) fn apply(&self, text: &str) -> String {
        self.apply_within(text, 0..text.len())
    }

    fn apply_within(&self, text: &str, Range { start, end }: Range<usize>) -> String {
        let inside = self.patches.iter().filter(|it| start <= it.old.start && it.old.end <= end);
        let shifted = |it: &Patch| (it.old.start - start..it.old.end - start, it.new.clone());
        rewrite(&text[start..end], inside.map(shifted).collect())
    }

    /// With a further move, whose bytes are those of `text` as this fix leaves it.
    pub(super) fn then(&self, text: &str, next: &Move) -> Self {
        let mut fix = Self { cost: self.cost + cost(next), ..self.clone() };
        let mut replacements = Vec::new();
        for Edit { rule, change, .. } in next {
            let edit = fix.edits.len();
            replacements.extend(change.replacements.iter().map(|(bytes, new)| (bytes, new, edit)));
            fix.edits.push((rule, self.origin(&change.place).0));
        }
        // From the end backward, so that each leaves the bytes of the next where they were.
        replacements.sort_by_key(|(bytes, ..)| (bytes.start, bytes.end));
        for (bytes, new, edit) in replacements.into_iter().rev() {
            fix.replace(text, bytes, new, edit);
        }
        fix
    }

    /// Where some bytes of the edited text come from: the author's bytes, widened to hold the
    /// patches that they touch; the places of those patches; and the growth of all before them.
    fn origin(&self, bytes: &Range<usize>) -> (Range<usize>, Range<usize>, isize) {
        let (mut touched, mut before, mut growth) = (0..0, 0, 0);
        for patch in &self.patches {
            let start = patch.old.start.saturating_add_signed(growth);
            if start > bytes.end {
                break;
            }
            growth += patch.growth();
            touched.end += 1;
            if start + patch.new.len() < bytes.start {
                (touched.start, before) = (touched.end, growth);
            }
        }
        let mut old =
            bytes.start.saturating_add_signed(-before)..bytes.end.saturating_add_signed(-growth);
        for patch in &self.patches[touched.clone()] {
            old = old.start.min(patch.old.start)..old.end.max(patch.old.end);
        }
        (old, touched, before)
    }

    fn replace(&mut self, text: &str, bytes: &Range<usize>, replacement: &str, edit: usize) {
        let (old, touched, growth) = self.origin(bytes);
        let (start, mut new) =
            (old.start.saturating_add_signed(growth), self.apply_within(text, old.clone()));
        new.replace_range(bytes.start - start..bytes.end - start, replacement);

        let mut joined: Vec<_> = self.patches.drain(touched.clone()).map(|it| it.edit).collect();
        joined.push(edit);
        self.patches.insert(touched.start, Patch { old, new, edit });
        let earliest = joined.iter().copied().fold(edit, usize::min);
        for patch in self.patches.iter_mut().filter(|it| joined.contains(&it.edit)) {
            patch.edit = earliest;
        }
    }
}

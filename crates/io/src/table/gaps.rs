//! The lines without numbers that stand between rows, and may divide one dungeon from the next.

use super::line::{Filler, Line};
use crate::place::Place;
use crate::text::Text;

/// The weight of a gap that divides rows even if every row has one.
const HEAVY: usize = usize::MAX;

/// The lines since the latest that had a number or a word.
#[derive(Default)]
pub(super) struct Gap {
    pub(super) lines: usize,
    pub(super) strongest: Filler,
    /// How many cells the last line of empty cells has.
    pub(super) empty_cells: usize,
    /// The end of the strongest line.
    pub(super) place: Option<Place>,
}

impl Gap {
    pub(super) fn add(&mut self, line: &Line, text: &Text) {
        // Two rules end one box and start another.
        let is_double = self.strongest == Filler::Rule && line.filler == Filler::Rule;
        let filler = if is_double { Filler::Comment } else { line.filler };
        if filler == Filler::EmptyCells {
            self.empty_cells = line.after.separators + 1;
        }
        if self.lines == 0 || filler > self.strongest {
            (self.strongest, self.place) = (filler, Some(text.place(0)));
        }
        self.lines += 1;
    }
}

/// A row, and the place of its first room among the numbers.
#[derive(Clone, Copy, Default)]
pub(super) struct Start {
    pub(super) row: usize,
    pub(super) at: usize,
}

/// Every gap between two rows. Where all rows have one, only those that are heavier divide.
#[derive(Default)]
pub(super) struct Gaps {
    weights: Vec<(Start, usize)>,
    lightest: Option<usize>,
    heaviest: usize,
    /// Where the heaviest is.
    pub(super) place: Option<Place>,
}

impl Gaps {
    /// Weighs the gap above a row. A table that `is_boxed` may have rules anywhere.
    pub(super) fn add(&mut self, gap: Gap, start: Start, is_boxed: bool) {
        let weight = match gap.strongest {
            // Markdown needs a rule under its first row.
            Filler::Rule if is_boxed && start.row == 1 => return,
            Filler::Rule if is_boxed => gap.lines,
            Filler::Blank => gap.lines,
            Filler::EmptyCells | Filler::Rule | Filler::Comment => HEAVY,
        };
        self.lightest = Some(weight.min(self.lightest.unwrap_or(HEAVY - 1)));
        self.weights.extend((weight > 0).then_some((start, weight)));
        if weight > self.heaviest {
            (self.heaviest, self.place) = (weight, gap.place);
        }
    }

    /// Where each dungeon after the first would start.
    pub(super) fn divisions(&self) -> impl DoubleEndedIterator<Item = Start> {
        self.weights.iter().filter(|it| Some(it.1) > self.lightest).map(|it| it.0)
    }
}

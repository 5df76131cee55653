//! Small edits that might repair a solution. Nothing here knows which is right: that is found by
//! running them.

mod forgotten;
mod lookalikes;
mod names;
mod operators;
mod outliving;
mod scan;
mod shapes;
mod slip;
mod traps;
mod values;

use std::collections::HashSet;
use std::ops::Range;

use scan::Scan;
use slip::Slip;

use crate::Form;
use crate::Language::Python;
use crate::tokens::{Tokens, rewrite};

/// A change to a solution's code, nearly always within one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub(crate) changes: Vec<(Range<usize>, String)>,
    /// The bytes to point at.
    place: Range<usize>,
    slip: Slip,
    /// From 1, for the smallest edits and the commonest slips, to 4.
    size: u8,
}

/// A change throughout the code, which shows a cause if it mends an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Experiment {
    /// Every huge number becomes a merely large one, and every narrow integer a 32-bit one.
    NoOverflow,
    /// Every `/` becomes `//`, which is what it means for integers in Python 2.
    WholeDivision,
}

impl Edit {
    /// The line to look at, counted from 1, and the columns in it, as bytes from 0.
    pub fn place(&self, form: &Form) -> (usize, Range<usize>) {
        let before = &form.original[..self.place.start];
        let column = before.len() - before.rfind('\n').map_or(0, |it| it + 1);
        let length = form.original[self.place.clone()].lines().next().map_or(0, str::len);
        (before.matches('\n').count() + 1, column..column + length)
    }

    /// A question about the place, which does not give the edit away.
    pub fn hint(&self) -> &'static str {
        self.slip.hint()
    }

    /// Whether it is of a kind that can make a solution faster, or stop it from keeping state.
    pub fn is_structural(&self) -> bool {
        self.slip.is_structural()
    }

    /// Each line that it changes: the number, and the whole line as it should read.
    pub fn lines(&self, form: &Form) -> Vec<(usize, String)> {
        let mut start = 0;
        let changed = form.original.split('\n').enumerate().filter_map(|(index, line)| {
            let first = std::mem::replace(&mut start, 0);
            start = first + line.len() + 1;
            let own =
                self.changes.iter().filter(|(bytes, _)| (first..start).contains(&bytes.start));
            let own: Vec<_> =
                own.map(|(it, new)| (it.start - first..it.end - first, new.clone())).collect();
            (!own.is_empty()).then(|| (index + 1, rewrite(line, &own).trim_end().into()))
        });
        changed.collect()
    }

    /// Both edits at once, unless they touch the same code.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let apart = |(a, _): &(Range<usize>, _)| {
            other
                .changes
                .iter()
                .all(|(b, _)| a.start != b.start && (a.end <= b.start || b.end <= a.start))
        };
        let changes = [&self.changes[..], &other.changes].concat();
        self.changes.iter().all(apart).then(|| Self { changes, ..self.clone() })
    }
}

pub(crate) fn all(form: &Form) -> Vec<Edit> {
    let tokens = &Tokens::new(form.language, &form.code);
    let scan = &mut Scan::new(tokens, form);
    for index in scan.live.clone() {
        traps::at(scan, index);
        outliving::at(scan, index);
        lookalikes::at(scan, index);
        operators::at(scan, index);
        values::at(scan, index);
        names::at(scan, index);
        shapes::at(scan, index);
        forgotten::at(scan, index);
    }
    let mut edits = std::mem::take(&mut scan.edits);
    // Code that is added can make up for a slip elsewhere, so of two edits the shorter result wins.
    edits.sort_by_cached_key(|edit| {
        let growth =
            |(old, new): &(Range<usize>, String)| new.len().cast_signed() - old.len().cast_signed();
        (edit.size, edit.changes.iter().map(growth).sum::<isize>())
    });
    let mut seen = HashSet::from([form.code.clone()]);
    edits.retain(|edit| seen.insert(rewrite(&form.code, &edit.changes)));
    edits
}

pub(crate) fn experiment(form: &Form, experiment: Experiment) -> Option<Edit> {
    let tokens = &Tokens::new(form.language, &form.code);
    let scan = &mut Scan::new(tokens, form);
    for index in scan.live.clone() {
        match experiment {
            Experiment::NoOverflow => values::without_overflow(scan, index),
            Experiment::WholeDivision if form.language == Python => {
                operators::whole_division(scan, index);
            }
            Experiment::WholeDivision => {}
        }
    }
    scan.edits.iter().cloned().reduce(|all, edit| all.and(&edit).unwrap_or(all))
}

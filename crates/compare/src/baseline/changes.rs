//! Holding a run against a baseline.

use std::fmt;

use dungeon_game::Dungeon;
use dungeon_game::io::printable;
use dungeon_judge::Fault;

use super::{Baseline, Saved};
use crate::{Comparison, Entry, Skipped, report, units};

/// Beyond the spread of both runs, a row must be slower by this factor. Other work on the machine
/// slows some kinds of code more than others, so a ratio moves too.
const MARGIN: f64 = 1.4;

impl Baseline {
    /// How each row of a comparison has changed. `threads` is as for [`of`](Self::of).
    ///
    /// # Errors
    /// As for [`of`](Self::of).
    pub fn changes(
        &self,
        comparison: &Comparison,
        dungeon: &Dungeon,
        threads: usize,
    ) -> anyhow::Result<Changes> {
        let now = Self::of(comparison, dungeon, threads)?;
        let reference_ns = now.results[0].median_ns / now.results[0].ratio;
        let change = |entry: &Entry| {
            let (before, after) =
                (self.row(entry.about.name).cloned(), now.row(entry.about.name).cloned());
            // A row that was stopped took at least the budget.
            let at_least = match &entry.outcome {
                Err(Skipped::Failed(Fault::TimeLimit(budget)) | Skipped::Stopped { budget }) => {
                    Some(budget.as_secs_f64() * 1e9 / reference_ns)
                }
                _ => after.as_ref().map(|after| after.ratio_spread.0),
            };
            let is_slower = before
                .as_ref()
                .zip(at_least)
                .is_some_and(|(before, at_least)| at_least > MARGIN * before.ratio_spread.1);
            Change { name: entry.about.name, before, after, is_slower }
        };
        let rows: Vec<_> = comparison.results.iter().map(change).collect();

        let mut notes = Vec::new();
        for (what, before, after) in [
            ("processor", &self.processor, &now.processor),
            ("number of threads", &self.threads.to_string(), &now.threads.to_string()),
            ("version of dungeon", &self.version, &now.version),
        ] {
            if before != after {
                notes.push(format!("The {what} was {before}, and is now {after}, so ratios may differ for that reason."));
            }
        }
        for Saved { strategy, method, .. } in &self.results {
            if rows.iter().all(|row| row.name != strategy) {
                notes.push(format!("{strategy} is in the baseline, and not in this run."));
            } else if let (Some(before), Some(after)) = (method, now.row(strategy))
                && after.method != *method
            {
                notes.push(format!("{strategy} was run with {before}."));
            }
        }
        Ok(Changes { rows, notes })
    }
}

/// What has changed since a baseline. It prints as a table.
#[derive(Clone, Debug)]
pub struct Changes {
    /// One for each row of the comparison.
    pub(crate) rows: Vec<Change>,
    notes: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Change {
    name: &'static str,
    before: Option<Saved>,
    after: Option<Saved>,
    /// Beyond the noise.
    pub(crate) is_slower: bool,
}

impl Change {
    /// Its ratio to the reference, over what that was, if it was measured both times.
    pub(crate) fn factor(&self) -> Option<f64> {
        Some(self.after.as_ref()?.ratio / self.before.as_ref()?.ratio)
    }

    fn verdict(&self) -> &'static str {
        let is_below =
            |a: &Saved, b: &Saved, margin: f64| margin * a.ratio_spread.1 < b.ratio_spread.0;
        match (&self.before, &self.after) {
            _ if self.is_slower => "SLOWER",
            (_, None) => "not measured",
            (None, _) => "not in the baseline",
            (Some(before), Some(after)) if is_below(after, before, MARGIN) => "faster",
            (Some(before), Some(after)) if is_below(before, after, 1.1) => "perhaps slower",
            (Some(before), Some(after)) if is_below(after, before, 1.1) => "perhaps faster",
            _ => "within the noise",
        }
    }
}

impl Changes {
    /// Whether any row is slower beyond the noise.
    pub fn any_slower(&self) -> bool {
        self.rows.iter().any(|row| row.is_slower)
    }

    /// Leaves as slower only the rows that were slower in an earlier run too.
    pub fn confirm(&mut self, earlier: &Self) {
        for (row, earlier) in self.rows.iter_mut().zip(&earlier.rows) {
            row.is_slower &= earlier.is_slower;
        }
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let header = ["strategy", "median then", "now", "to rolling then", "now", "change", ""];
        let row = |row: &Change| {
            let both = |show: fn(&Saved) -> String| {
                [&row.before, &row.after].map(|saved| saved.as_ref().map_or("-".into(), show))
            };
            let [then, now] = both(|it| units::time(it.median_ns));
            let [ratio_then, ratio_now] = both(|it| units::ratio(it.ratio));
            let change =
                row.factor().map_or("-".into(), |it| format!("{:+.0}%", 100.0 * (it - 1.0)));
            vec![row.name.into(), then, now, ratio_then, ratio_now, change, row.verdict().into()]
        };
        let rows = [header.map(String::from).to_vec()].into_iter().chain(self.rows.iter().map(row));
        writeln!(out, "Since the baseline:\n\n{}\n", report::table(rows.collect(), 1..6))?;
        self.notes.iter().try_for_each(|note| writeln!(out, "{}", printable(note)))?;
        write!(out, "The change is that of the ratio to rolling, which a busy machine slows too.")
    }
}

#[cfg(test)]
#[path = "../../tests/unit/changes.rs"]
mod tests;

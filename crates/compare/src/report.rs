//! A comparison as text.

use std::fmt;

use comfy_table::{CellAlignment, LineStyle, Table, presets};

use crate::timing::UNLEARNABLE;
use crate::{Comparison, Counts, Measured, Timing, units};

/// A table whose first row is its header, with the columns that hold figures set to the right.
pub(crate) fn table(rows: Vec<Vec<String>>, figures: std::ops::Range<usize>) -> String {
    let mut rows = rows.into_iter();
    let mut table = Table::new();
    table.load_style(presets::NOTHING.header_separator(LineStyle::none().fill('─')));
    table.set_header(rows.next().unwrap_or_default()).add_rows(rows);
    for (index, column) in table.column_iter_mut().enumerate() {
        column.set_padding((if index == 0 { 0 } else { 2 }, 0));
        if figures.contains(&index) {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.trim_fmt()
}

fn figures(measured: &Measured, best: &Timing, ties: usize) -> [String; 6] {
    let Timing { median_ns, spread_ns: (low, high), .. } = measured.timing;
    let tie = if ties > 1 && measured.timing.ties_with(best) { "tie " } else { "" };
    [
        format!("{}{}", measured.health, if measured.steady { "" } else { " (varies)" }),
        units::time(median_ns),
        format!("±{:.0}%", 50.0 * (high - low) / median_ns),
        format!("{tie}{}x", units::three_digits(median_ns / best.median_ns)),
        measured.peak_bytes().map_or("not measured".into(), |bytes| units::bytes(bytes as f64)),
        measured.counts.map_or("not counted".into(), |counts| units::count(counts.rooms_evaluated)),
    ]
}

fn other_counts(counts: Counts) -> String {
    let named = [
        (counts.calls, "calls"),
        (counts.memo_hits, "memo hits"),
        (counts.deepest_recursion, "calls deep"),
        (counts.guesses, "guesses"),
        (counts.routes, "routes"),
        (counts.live_arrivals, "live arrivals at most"),
    ];
    let named = named.iter().filter(|(count, _)| *count > 0);
    let mut parts: Vec<_> =
        named.map(|(count, name)| format!("{} {name}", units::count(*count))).collect();
    if counts.stack_bytes > 0 {
        parts.push(format!("{} of its memory is stack", units::bytes(counts.stack_bytes as f64)));
    }
    parts.join(", ")
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let timings = || self.measured().map(|measured| measured.timing);
        let best = timings().min_by(|a, b| a.median_ns.total_cmp(&b.median_ns));
        let ties =
            timings().filter(|timing| best.is_some_and(|best| timing.ties_with(&best))).count();

        let header =
            ["strategy", "health", "median", "spread", "ratio", "memory", "rooms", "time", "space"];
        let mut rows = vec![header.map(String::from).to_vec()];
        let mut notes = Vec::new();
        for entry in &self.results {
            let (cells, note) = match &entry.outcome {
                Ok(measured) => (
                    figures(measured, &best.unwrap_or(measured.timing), ties),
                    measured.counts.map(other_counts).unwrap_or_default(),
                ),
                Err(why) => {
                    (["skipped", "", "", "", "", ""].map(String::from), format!("skipped, {why}"))
                }
            };
            let stated = [entry.about.time, entry.about.space].map(String::from);
            rows.push([entry.about.name.into()].into_iter().chain(cells).chain(stated).collect());
            notes.extend((!note.is_empty()).then(|| format!("{}: {note}\n", entry.about.name)));
        }

        let verdict = match self.measured().count() {
            0 => "nothing was measured",
            1 if self.agree() => "one strategy ran",
            _ if self.agree() => "the strategies agree",
            _ => "THE STRATEGIES DISAGREE",
        };
        writeln!(out, "{} x {}: {verdict}\n\n{}\n", self.rows, self.cols, table(rows, 1..7))?;
        if !notes.is_empty() {
            writeln!(out, "{}", notes.concat())?;
        }
        if best.is_none() {
            return write!(out, "Allow more time with a larger budget, or try a smaller dungeon.");
        }
        writeln!(
            out,
            "Memory is the peak beyond the dungeon itself. Rooms are counted each time they are evaluated."
        )?;
        write!(
            out,
            "A tie is within the noise of the fastest. Timed on: {}.",
            crate::machine::describe()
        )?;
        if ((self.rows * self.cols) as u64) < UNLEARNABLE {
            write!(
                out,
                "\nThis dungeon is small and is solved many times, so the processor's branch predictor \
                 may learn it.\nA strategy with many branches can then look faster than it is on a new dungeon."
            )?;
        }
        Ok(())
    }
}

//! A comparison as text.

use std::fmt;

use comfy_table::{CellAlignment, LineStyle, Table, presets};
use dungeon_judge::Fault;

use crate::timing::UNLEARNABLE;
use crate::{Comparison, Counts, Entry, Measured, Timing, machine, units};

/// The least rise of resident memory that the system's own counters show reliably.
pub(crate) const LEAST_SEEN: u64 = 500_000;

/// What the letters in a stated complexity mean.
pub const COMPLEXITY_KEY: &str =
    "m rows, n columns; H bounds the health; k is the most arrivals that one room keeps.";

const LEARNABLE: &str = "This dungeon is small and is solved many times, so the processor's branch predictor may learn it.\n\
    Code with many branches can then look faster than it is on a new dungeon.";

/// A table whose first row is its header, with the columns that hold figures set to the right.
pub fn table(rows: Vec<Vec<String>>, figures: std::ops::Range<usize>) -> String {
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

/// A paragraph, in lines that fit a terminal.
pub(crate) fn wrapped(paragraph: &str) -> String {
    textwrap::fill(paragraph, textwrap::Options::new(100).subsequent_indent("  "))
}

impl Entry {
    /// Its memory, as coarsely as it is known.
    pub(crate) fn memory(&self, measured: &Measured) -> String {
        match measured.peak_bytes() {
            None => "not measured".into(),
            Some(bytes) if self.built.is_none() => units::bytes(bytes as f64),
            Some(..LEAST_SEEN) => format!("< {}", units::bytes(LEAST_SEEN as f64)),
            Some(bytes) => format!("~{}", units::bytes(bytes as f64)),
        }
    }

    pub(crate) fn rooms_evaluated(&self, measured: &Measured) -> String {
        let unknown = if self.built.is_some() { "-" } else { "not counted" };
        measured.rooms().map_or(unknown.into(), units::count)
    }

    /// What stands in place of its figures, if it has none.
    pub(crate) fn instead(&self) -> String {
        match self.fault() {
            None => "skipped".into(),
            Some(Fault::TimeLimit(_)) => "past the budget".into(),
            Some(fault) => fault.name().replace('-', " "),
        }
    }

    pub(crate) fn method(&self) -> Option<String> {
        let built = self.built.as_ref()?;
        let timed = if built.is_program {
            "It is a whole program, so its time includes starting and reading the input."
        } else {
            "The call alone is timed."
        };
        let method = format!("{}. {timed}", built.method.as_ref()?);
        Some([&[method], &built.notes[..]].concat().join(" "))
    }

    pub(crate) fn why_not(&self) -> Option<String> {
        let why = self.outcome.as_ref().err()?;
        Some(match self.fault() {
            None => format!("skipped, {why}"),
            Some(fault) => fault.to_string().trim_end().replace('\n', "\n    "),
        })
    }

    fn cells(&self, baseline: Option<Timing>, winners: &[&str]) -> Vec<String> {
        let is_program = self.built.as_ref().is_some_and(|built| built.is_program);
        let name =
            format!("{}{}", self.about.name, if is_program { " (whole program)" } else { "" });
        let mut cells = vec![name];
        if let Ok(measured) = &self.outcome {
            let Timing { median_ns, spread_ns: (low, high), .. } = measured.timing();
            let tie =
                if winners.len() > 1 && winners.contains(&self.about.name) { "tie " } else { "" };
            let ratio = baseline.map_or("-".into(), |it| units::ratio(median_ns / it.median_ns));
            cells.extend([
                measured.health.to_string(),
                units::time(median_ns),
                format!("±{:.0}%", 50.0 * (high - low) / median_ns),
                format!("{tie}{ratio}"),
                self.memory(measured),
                self.rooms_evaluated(measured),
                measured.rooms().map_or("-".into(), |it| units::time(median_ns / it as f64)),
            ]);
        } else {
            cells.push(self.instead());
            cells.resize(8, String::new());
        }
        cells.extend([self.about.time, self.about.space].map(String::from));
        cells
    }
}

fn other_counts(counts: Counts) -> Option<String> {
    let named = [
        (counts.calls, "calls"),
        (counts.memo_hits, "memo hits"),
        (counts.deepest_recursion, "calls deep"),
        (counts.routes, "routes"),
        (counts.live_arrivals, "live arrivals at most"),
    ];
    let named = named.iter().filter(|(count, _)| *count > 0);
    let mut parts: Vec<_> =
        named.map(|(count, name)| format!("{} {name}", units::count(*count))).collect();
    if counts.stack_bytes > 0 {
        parts.push(format!("{} of its memory is stack", units::bytes(counts.stack_bytes as f64)));
    }
    (!parts.is_empty()).then(|| parts.join(", "))
}

impl Comparison {
    /// The small print, a line each.
    fn footnotes(&self) -> Vec<String> {
        if self.measured().next().is_none() {
            return vec!["Allow more time with a larger budget, or try a smaller dungeon.".into()];
        }
        let mut notes: Vec<String> = Vec::new();
        if self.faults().any(|it| !matches!(it, Fault::TimeLimit(_) | Fault::NotTried(_))) {
            let flag = self.problem.flag();
            notes.push(format!(
                "To find out what is wrong with a solution, run `dungeon check{flag}` on it."
            ));
            let bounds = &self.problem.suite.bounds;
            if self.rows > *bounds.rows.end() || self.cols > *bounds.cols.end() {
                let largest = bounds.largest();
                notes.push(format!("This dungeon is larger than the problem's {largest}, so a solution that judges accept may fail on it."));
            }
        }
        notes.push("Memory is the peak beyond the dungeon itself. Rooms are counted each time they are evaluated.\nThe time is the rooms times the cost of a room.".into());
        if self.results.iter().any(|entry| entry.built.is_some() && entry.outcome.is_ok()) {
            notes.push("A solution's memory is the rise of its whole process in the first call, so it is rough.".into());
        }
        let machine = machine::describe();
        notes.push(format!("A tie is within the noise of the fastest. Timed on: {machine}."));
        if ((self.rows * self.cols) as u64) < UNLEARNABLE {
            notes.push(LEARNABLE.into());
        }
        notes.extend(self.problem.has_strategies.then(|| COMPLEXITY_KEY.into()));
        notes
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let answer = if self.problem.has_strategies { "health" } else { "answer" };
        let header = [
            "strategy", answer, "median", "spread", "ratio", "memory", "rooms", "a room", "time",
            "space",
        ];
        let mut rows = vec![header.map(String::from).to_vec()];
        let mut notes = Vec::new();
        for entry in &self.results {
            rows.push(entry.cells(self.baseline(), &self.winners()));
            let counts = entry.measured().and_then(|measured| measured.counts);
            let own = [entry.method(), entry.why_not(), counts.and_then(other_counts)];
            notes
                .extend(own.iter().flatten().map(|note| format!("{}: {note}\n", entry.about.name)));
        }

        let verdict = match self.measured().count() {
            _ if !self.agree() => "THE ANSWERS DISAGREE",
            0 => "nothing was measured",
            _ if !self.all_is_well() => "A SOLUTION FAILED",
            1 => "one strategy ran",
            _ if self.results.iter().any(|entry| entry.built.is_some()) => "the answers agree",
            _ => "the strategies agree",
        };
        writeln!(out, "{} x {}: {verdict}\n\n{}\n", self.rows, self.cols, table(rows, 1..8))?;
        let reasons = self.why_it_won().into_iter().chain(self.why_so_many_rooms());
        notes.splice(..0, reasons.map(|reason| wrapped(&reason) + "\n"));
        if !notes.is_empty() {
            writeln!(out, "{}", notes.concat())?;
        }
        out.write_str(&self.footnotes().join("\n"))
    }
}

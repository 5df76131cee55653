//! What a survey shows, in words. Growth is fitted to exact counts, so it is the same in every run.

use std::fmt;

use itertools::{Itertools, chain, iproduct};

use super::figures::Table;
use super::growth::{change, growth, of_times};
use super::{Metric, Point, Survey, Vary};
use crate::{Entry, report};

/// An overtaking between steps that are further apart than this factor says nothing.
const NEAR: u64 = 100;

/// A part of the summary, which the terminal and the page both show.
pub(super) struct Finding {
    pub(super) title: &'static str,
    pub(super) table: Option<Table>,
    pub(super) paragraphs: Vec<String>,
}

impl Point {
    fn why(&self) -> Option<String> {
        let Self { label, comparison, .. } = self;
        let reasons = chain(comparison.why_it_won(), comparison.why_so_many_rooms()).join(" ");
        (!reasons.is_empty()).then(|| format!("{label}: {reasons}"))
    }
}

impl Survey {
    /// Those that have something to say.
    pub(super) fn findings(&self) -> Vec<Finding> {
        let finding = |title, table, paragraphs| Finding { title, table, paragraphs };
        let growth = format!("From counts and bytes, never from times. {}", report::COMPLEXITY_KEY);
        let mut findings = if self.vary() == Some(Vary::Threads) {
            // The counts are the same at every step, and other strategies' times differ by noise alone.
            Vec::new()
        } else if self.is_series() {
            vec![
                finding("Growth", Some(self.growth_table()), vec![growth]),
                finding("Who overtakes whom", None, self.overtakings()),
            ]
        } else {
            vec![
                finding("Ranking", Some(self.ranking()), vec![self.how_it_is_ranked()]),
                finding("Why", None, self.points.iter().filter_map(Point::why).collect()),
            ]
        };
        let notes = self.contenders().filter_map(|(at, entry)| self.note(at, entry));
        findings.push(finding("Notes", None, notes.chain(self.threads()).collect()));
        findings.retain(|it| !it.paragraphs.is_empty());
        findings
    }

    /// A row for each strategy: fitted growth beside stated complexity.
    fn growth_table(&self) -> Table {
        let header = ["strategy", "work", "stated time", "memory", "stated space"];
        let strategies = self.contenders().filter(|(_, entry)| entry.built.is_none());
        let rows = strategies.map(|(at, Entry { about, .. })| {
            let fit = if self.vary() == Some(Vary::Size) { growth } else { change };
            let [work, memory] = [Metric::Work, Metric::Memory].map(|it| fit(&self.series(at, it)));
            vec![about.name.into(), work, about.time.into(), memory, about.space.into()]
        });
        chain([header.map(String::from).into()], rows).collect()
    }

    /// Where one solver overtakes another, in the order of the steps. A lead counts only if it lasts
    /// for two steps or to the end. After more than one tie, nothing shows where it changed hands.
    fn overtakings(&self) -> Vec<String> {
        let (last, mut found) = (self.points.len() - 1, Vec::new());
        let leads = |a: usize, b: usize, step: usize| {
            let results = &self.points[step].comparison.results;
            let (Ok(a), Ok(b)) = (&results[a].outcome, &results[b].outcome) else { return false };
            a.timing().median_ns < b.timing().median_ns && !a.timing().ties_with(&b.timing())
        };
        let contenders: Vec<_> = self.contenders().map(|(at, it)| (at, it.about.name)).collect();
        for (after, &(a, winner), &(b, loser)) in iproduct!(2..=last, &contenders, &contenders) {
            let is_tie = !leads(a, b, after - 1) && !leads(b, a, after - 1);
            let before = if is_tie { after - 2 } else { after - 1 };
            let was_behind = before > 0 && leads(b, a, before - 1) && leads(b, a, before);
            let is_near = self.points[after].x <= NEAR * self.points[before].x;
            if was_behind && is_near && leads(a, b, after) && leads(a, b, last.min(after + 1)) {
                let (from, to) = (&self.points[before].label, &self.points[after].label);
                found.push(format!("{winner} overtakes {loser} between {from} and {to}"));
            }
        }
        found
    }

    pub(super) fn headline(&self) -> String {
        let (first, last) = (&self.points[0].label, &self.points[self.points.len() - 1].label);
        let verdict = match self.points.iter().find_map(|it| it.comparison.measured().next()) {
            _ if !self.points.iter().all(|it| it.comparison.agree()) => "THE ANSWERS DISAGREE.",
            _ if !self.all_is_well() => "A SOLUTION FAILED.",
            None => "Nothing was measured.",
            Some(_) => "All answers agree.",
        };
        match (&self.sweep, self.points.len()) {
            (Some(it), _) => {
                format!("A sweep of {}, from {first} to {last}. {verdict}", it.setting())
            }
            (None, 1) => format!("One dungeon, {first}. {verdict}"),
            (None, count) => format!("{count} dungeons. {verdict}"),
        }
    }

    /// How a solution was run and how its time grows, and where any contender has no time.
    fn note(&self, contender: usize, entry: &Entry) -> Option<String> {
        let times = self.series(contender, Metric::Time);
        let growth = entry.built.as_ref().filter(|_| self.is_series()).map(|built| {
            if self.vary() == Some(Vary::Size) {
                of_times(&times, built.is_program)
            } else {
                format!("Its time: {}. Noise alone can give 1.5x.", change(&times))
            }
        });
        let sentences = [entry.method(), growth, self.gaps(contender)];
        let sentences = sentences.into_iter().flatten().join(" ");
        (!sentences.is_empty()).then(|| format!("{}: {sentences}", entry.about.name))
    }

    /// Where a contender has no time, and one reason: that of a failure, if there is one.
    fn gaps(&self, contender: usize) -> Option<String> {
        const NAMED: usize = 4;
        let gaps = self
            .points
            .iter()
            .map(|Point { label, comparison, .. }| (label, &comparison.results[contender]));
        let gaps: Vec<_> = gaps.filter(|(_, entry)| entry.outcome.is_err()).collect();
        let (label, entry) = gaps.iter().find(|(_, it)| it.has_failed()).or(gaps.first())?;
        let others = gaps.iter().map(|(it, _)| it).filter(|it| *it != label).take(NAMED).join(", ");
        let others = match gaps.len() - 1 {
            0 => String::new(),
            1..=NAMED => format!(" (nor on {others})"),
            count => format!(" (nor on {others} and {} more)", count - NAMED),
        };
        Some(format!("It has no time on {label}{others}: {}", entry.why_not()?))
    }

    /// Which lines may have had more than one core, if any.
    fn threads(&self) -> Option<String> {
        self.contenders().any(|(_, entry)| entry.about.name == "wavefront").then(|| {
            "From about two million rooms, wavefront uses a thread for each core, unless --threads \
             allows fewer. The other strategies use one thread."
                .into()
        })
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}\n", self.headline())?;
        for table in self.tables(Metric::Time) {
            let figures = 1..table[0].iter().take_while(|it| *it != "winner").count();
            writeln!(out, "{}\n", report::table(table, figures))?;
        }
        for Finding { title, table, paragraphs } in self.findings() {
            match table {
                Some(table) => writeln!(out, "{}\n", report::table(table, 0..0))?,
                None => writeln!(out, "{title}:")?,
            }
            writeln!(out, "{}\n", paragraphs.iter().map(|it| report::wrapped(it)).join("\n"))?;
        }
        write!(out, "Timed on: {}.", crate::machine::describe())
    }
}

#[cfg(test)]
#[path = "../../tests/unit/findings.rs"]
mod tests;

//! What a sweep shows. Growth is fitted to exact counts, so it is the same in every run.

use std::fmt;

use dungeon_game::About;
use itertools::{Itertools, iproduct};

use super::growth::{change, growth, of_times};
use super::{Metric, Sweep, Vary};
use crate::{Entry, report, units};

impl Sweep {
    /// A header, and a row for each solver: fitted growth beside stated complexity.
    pub(super) fn growth_table(&self) -> Vec<Vec<String>> {
        let header = ["strategy", "work", "stated time", "memory", "stated space"];
        let strategies = self.solvers().filter(|(solver, _)| self.entry(*solver).built.is_none());
        let rows = strategies.map(|(solver, about)| {
            let fit = |metric| match self.vary {
                Vary::Size => growth(&self.series(solver, metric)),
                Vary::Shape | Vary::Range => change(&self.series(solver, metric)),
            };
            let (work, memory) = (fit(Metric::Work), fit(Metric::Memory));
            vec![about.name.into(), work, about.time.into(), memory, about.space.into()]
        });
        [header.map(String::from).to_vec()].into_iter().chain(rows).collect()
    }

    /// Where one solver overtakes another, in the order of the steps. A lead counts only if it lasts
    /// for two steps or to the end. After more than one tie, nothing shows where it changed hands.
    pub(super) fn overtakings(&self) -> Vec<String> {
        let (last, mut found) = (self.points.len() - 1, Vec::new());
        let leads = |a: usize, b: usize, step: usize| {
            let results = &self.points[step].comparison.results;
            let (Ok(a), Ok(b)) = (&results[a].outcome, &results[b].outcome) else { return false };
            a.timing().median_ns < b.timing().median_ns && !a.timing().ties_with(&b.timing())
        };
        let solvers = 0..self.solvers().count();
        for (after, a, b) in iproduct!(2..=last, solvers.clone(), solvers) {
            let is_tie = !leads(a, b, after - 1) && !leads(b, a, after - 1);
            let before = if is_tie { after - 2 } else { after - 1 };
            let was_behind = before > 0 && leads(b, a, before - 1) && leads(b, a, before);
            if was_behind && leads(a, b, after) && leads(a, b, last.min(after + 1)) {
                let (from, to) = (&self.points[before].label, &self.points[after].label);
                let (winner, loser) = (self.entry(a).about.name, self.entry(b).about.name);
                found.push(format!("{winner} overtakes {loser} between {from} and {to}"));
            }
        }
        if found.is_empty() { vec!["Nobody clearly overtakes another.".into()] } else { found }
    }

    pub(super) fn headline(&self) -> String {
        let (first, last) = (&self.points[0].label, &self.points[self.points.len() - 1].label);
        let verdict = match self.points.iter().find_map(|it| it.comparison.measured().next()) {
            None => "Nothing was measured.",
            Some(_) if self.all_is_well() => "All answers agree.",
            Some(_) if self.points.iter().all(|it| it.comparison.agree()) => "A SOLUTION FAILED.",
            Some(_) => "THE ANSWERS DISAGREE.",
        };
        format!("A sweep of {}, from {first} to {last}. {verdict}", self.vary.setting(self.family))
    }

    /// For each solution: how it was run, how its time grows, and where it has none.
    pub(super) fn about_solutions(&self) -> Vec<String> {
        let paragraph = |(solver, about): (usize, About)| {
            let (entry, times) = (self.entry(solver), self.series(solver, Metric::Time));
            let built = entry.built.as_ref()?;
            let growth = match self.vary {
                Vary::Size => of_times(&times, built.is_program),
                Vary::Shape | Vary::Range => {
                    format!("Its time: {}. Noise alone can give 1.5x.", change(&times))
                }
            };
            let stop = self.points.iter().find_map(|point| {
                let why = point.comparison.results[solver].why_not()?;
                Some(format!("It has no time at {}: {why}", point.label))
            });
            let sentences = [entry.method(), Some(growth), stop].into_iter().flatten().join(" ");
            Some(format!("{}: {sentences}", about.name))
        };
        self.solvers().filter_map(paragraph).collect()
    }

    fn entry(&self, solver: usize) -> &Entry {
        &self.points[0].comparison.results[solver]
    }

    /// Which lines may have had more than one core, if any.
    pub(super) fn threads(&self) -> Option<&'static str> {
        self.solvers().any(|(_, about)| about.name == "wavefront").then_some(
            "From about two million rooms, wavefront uses a thread for each core, unless --threads \
             allows fewer. The other strategies use one thread.",
        )
    }

    /// A header, and a row of figures for each step.
    pub(super) fn figures_table(&self, metric: Metric) -> Vec<Vec<String>> {
        let header = ["dungeon"].into_iter().chain(self.solvers().map(|(_, about)| about.name));
        let rows = self.points.iter().map(|point| {
            let cells = self.solvers().map(|(solver, _)| {
                let entry = &point.comparison.results[solver];
                let Ok(measured) = &entry.outcome else { return entry.instead() };
                match metric {
                    Metric::Time => units::time(measured.timing().median_ns),
                    Metric::Memory => entry.memory(measured),
                    Metric::Work => entry.rooms_evaluated(measured),
                }
            });
            [point.label.clone()].into_iter().chain(cells).collect()
        });
        [header.map(String::from).collect()].into_iter().chain(rows).collect()
    }
}

impl fmt::Display for Sweep {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}\n", self.headline())?;
        writeln!(out, "{}\n", report::table(self.figures_table(Metric::Time), 1..usize::MAX))?;
        writeln!(out, "{}\n", report::table(self.growth_table(), 0..0))?;
        for paragraph in self.about_solutions() {
            writeln!(out, "{}\n", textwrap::fill(&paragraph, 96))?;
        }
        writeln!(out, "{}\n", self.overtakings().join("\n"))?;
        self.threads().map_or(Ok(()), |note| writeln!(out, "{note}"))?;
        write!(out, "Timed on: {}.", crate::machine::describe())
    }
}

#[cfg(test)]
#[path = "../../tests/unit/findings.rs"]
mod tests;

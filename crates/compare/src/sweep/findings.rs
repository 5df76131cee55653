//! What a sweep shows. Growth is fitted to exact counts, so it is the same in every run.

use std::fmt;

use dungeon_game::About;
use itertools::Itertools;

use super::growth::{self, change, growth};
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

    /// Where one solver overtakes another. Ties are passed over, and a lead counts only if it lasts
    /// for two steps or to the end.
    pub(super) fn overtakings(&self) -> Vec<String> {
        let mut found = Vec::new();
        for (a, About { name: first, .. }) in self.solvers() {
            for (b, About { name: second, .. }) in self.solvers().skip(a + 1) {
                let leads = self.points.iter().enumerate().filter_map(|(step, point)| {
                    let results = &point.comparison.results;
                    let (a, b) = (results[a].measured()?.timing(), results[b].measured()?.timing());
                    (!a.ties_with(&b)).then_some((step, a.median_ns < b.median_ns))
                });
                let leads: Vec<_> = leads.collect();
                let mut lasting: Vec<_> = leads.chunk_by(|x, y| x.1 == y.1).collect();
                lasting.retain(|run| run.len() > 1 || run[0].0 == self.points.len() - 1);
                for pair in lasting.windows(2).filter(|pair| pair[0][0].1 != pair[1][0].1) {
                    let (before, (after, first_leads)) = (pair[0][pair[0].len() - 1].0, pair[1][0]);
                    let (winner, loser) =
                        if first_leads { (first, second) } else { (second, first) };
                    let (from, to) = (&self.points[before].label, &self.points[after].label);
                    let sentence = format!("{winner} overtakes {loser} between {from} and {to}");
                    found.push((after, sentence));
                }
            }
        }
        found.sort();
        let mut sentences: Vec<_> = found.into_iter().map(|(_, sentence)| sentence).collect();
        if sentences.is_empty() {
            sentences.push("Nobody overtakes another by more than the noise.".into());
        }
        sentences
    }

    pub(super) fn headline(&self) -> String {
        let (first, last) = (&self.points[0].label, &self.points[self.points.len() - 1].label);
        let verdict = match self.points.iter().find_map(|it| it.comparison.measured().next()) {
            None => "Nothing was measured.",
            Some(_) if self.all_is_well() => "All answers agree.",
            Some(_) if self.agree() => "A SOLUTION FAILED.",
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
                Vary::Size => growth::of_times(&times, built.is_program),
                Vary::Shape | Vary::Range => growth::of_times_elsewhere(&times),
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

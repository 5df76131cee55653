//! What a sweep shows. Growth is fitted to exact counts, so it is the same in every run.

use std::fmt;

use super::{Metric, Sweep, Vary};
use crate::{report, units};

/// The slope of the least-squares line through some points.
fn slope(points: &[(f64, f64)]) -> f64 {
    let mean = |value: &dyn Fn(&(f64, f64)) -> f64| {
        points.iter().map(value).sum::<f64>() / points.len() as f64
    };
    let (x, y) = (mean(&|point| point.0), mean(&|point| point.1));
    mean(&|point| (point.0 - x) * (point.1 - y)) / mean(&|point| (point.0 - x).powi(2))
}

/// The power of the area that the series follows at its larger end, where constant terms matter least.
fn growth(series: &[(f64, f64)]) -> String {
    if series.len() < 3 {
        return "too few points".into();
    }
    let logs: Vec<_> = series.iter().map(|(x, y)| (x.ln(), y.ln())).collect();
    let local: Vec<_> = logs.windows(2).map(slope).collect();
    // No power fits when the slope itself keeps climbing.
    if local.is_sorted() && local[local.len() - 1] > local[0] + 1.0 {
        return "outgrows any power".into();
    }
    let larger_half = (logs.len() / 2).min(logs.len() - 3);
    match slope(&logs[larger_half..]) {
        _ if local[larger_half..].iter().any(|&slope| slope < -0.5) => "rises and falls".into(),
        power if power.abs() < 0.005 => "constant".into(),
        power => format!("rooms^{power:.2}"),
    }
}

/// How far a series moves. Against shape or range it may step or turn, so no power is fitted.
fn change(series: &[(f64, f64)]) -> String {
    let [(_, first), _, .., (_, last)] = *series else { return "too few points".into() };
    let values = || series.iter().map(|point| point.1);
    let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
    match high / low {
        ..1.01 => "constant".into(),
        ratio if last / first > 0.9 * ratio => {
            format!("rises {}x", units::three_digits(last / first))
        }
        ratio => format!("varies {}x", units::three_digits(ratio)),
    }
}

impl Sweep {
    /// A header, and a row for each solver: fitted growth beside stated complexity.
    pub(super) fn growth_table(&self) -> Vec<Vec<String>> {
        let header = ["strategy", "work", "stated time", "memory", "stated space"];
        let rows = self.solvers().map(|(solver, about)| {
            let fit = |metric| match self.vary {
                Vary::Size => growth(&self.series(solver, metric)),
                _ => change(&self.series(solver, metric)),
            };
            let work = fit(Metric::Work);
            vec![
                about.name.into(),
                work,
                about.time.into(),
                fit(Metric::Memory),
                about.space.into(),
            ]
        });
        [header.map(String::from).to_vec()].into_iter().chain(rows).collect()
    }

    /// Where one solver overtakes another. Ties are passed over, and a lead counts only if it lasts
    /// for two steps or to the end.
    pub(super) fn overtakings(&self) -> Vec<String> {
        let mut found = Vec::new();
        for (a, first) in self.solvers() {
            for (b, second) in self.solvers().skip(a + 1) {
                let leads = self.points.iter().enumerate().filter_map(|(step, point)| {
                    let (a, b) = (point.measured(a)?.timing, point.measured(b)?.timing);
                    (!a.ties_with(&b)).then_some((step, a.median_ns < b.median_ns))
                });
                let leads: Vec<_> = leads.collect();
                let mut lasting: Vec<_> = leads.chunk_by(|x, y| x.1 == y.1).collect();
                lasting.retain(|run| run.len() > 1 || run[0].0 == self.points.len() - 1);
                for pair in lasting.windows(2).filter(|pair| pair[0][0].1 != pair[1][0].1) {
                    let (before, (after, first_leads)) = (pair[0][pair[0].len() - 1].0, pair[1][0]);
                    let (winner, loser) = if first_leads {
                        (first.name, second.name)
                    } else {
                        (second.name, first.name)
                    };
                    let (from, to) = (&self.points[before].label, &self.points[after].label);
                    found.push((
                        after,
                        format!("{winner} overtakes {loser} between {from} and {to}"),
                    ));
                }
            }
        }
        found.sort();
        let mut sentences: Vec<_> = found.into_iter().map(|(_, sentence)| sentence).collect();
        if sentences.is_empty() {
            sentences.push("No strategy overtakes another by more than the noise.".into());
        }
        sentences
    }

    pub(super) fn headline(&self) -> String {
        let (first, last) = (&self.points[0].label, &self.points[self.points.len() - 1].label);
        let verdict = match self.points.iter().find_map(|it| it.comparison.measured().next()) {
            None => "Nothing was measured.",
            Some(_) if self.agree() => "All answers agree.",
            Some(_) => "THE ANSWERS DISAGREE.",
        };
        format!("A sweep of {}, from {first} to {last}. {verdict}", self.vary.setting(self.family))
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
                let Some(measured) = point.measured(solver) else { return "skipped".into() };
                let figure = match metric {
                    Metric::Time => metric.of(measured).map(units::time),
                    Metric::Memory => metric.of(measured).map(units::bytes),
                    Metric::Work => {
                        measured.counts.map(|counts| units::count(counts.rooms_evaluated))
                    }
                };
                figure.unwrap_or_else(|| "not measured".into())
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
        writeln!(out, "{}\n", self.overtakings().join("\n"))?;
        self.threads().map_or(Ok(()), |note| writeln!(out, "{note}"))?;
        write!(out, "Timed on: {}.", crate::machine::describe())
    }
}

#[cfg(test)]
mod tests {
    use dungeon_game::About;
    use dungeon_game::families::Family;

    use super::*;
    use crate::sweep::Point;
    use crate::{Comparison, Entry, Measured, Timing};

    fn made_up(times: &[[f64; 2]]) -> Sweep {
        let point = |(step, times): (usize, &[f64; 2])| {
            let results = ["=hare", "<tortoise>"].into_iter().zip(times).map(|(name, &ns)| {
                let timing = Timing::of(vec![ns]);
                let measured =
                    Measured { health: 1, steady: true, timing, heap_bytes: None, counts: None };
                Entry { about: About::new(name, ""), outcome: Ok(measured) }
            });
            let comparison = Comparison { rows: 1, cols: 1, results: results.collect() };
            Point { x: 1 << step, label: format!("step {step}"), comparison }
        };
        Sweep {
            vary: Vary::Size,
            family: Family::Deadly,
            points: times.iter().enumerate().map(point).collect(),
        }
    }

    #[test]
    fn growth_finds_the_power_or_says_there_is_none() {
        let fit =
            |law: fn(f64) -> f64| growth(&[4.0, 16.0, 64.0, 256.0, 1024.0].map(|x| (x, law(x))));
        assert_eq!(fit(|x| 3.0 * x), "rooms^1.00");
        assert_eq!(fit(f64::sqrt), "rooms^0.50");
        assert_eq!(fit(|x| if x < 1000.0 { x } else { 50.0 }), "rises and falls");
        assert_eq!(fit(|_| 8.0), "constant");
        assert_eq!(fit(|x| x.sqrt().exp()), "outgrows any power");
    }

    #[test]
    fn a_series_that_turns_is_not_said_to_rise() {
        let described = [[2.0, 2.0, 2.0], [2.0, 2.0, 4.0], [6.0, 2.0, 6.0]]
            .map(|ys| change(&ys.map(|y| (1.0, y))));
        assert_eq!(described, ["constant", "rises 2.00x", "varies 3.00x"]);
    }

    #[test]
    fn a_lasting_lead_is_an_overtaking_and_a_blip_is_not() {
        let (hare, tie, tortoise) = ([1.0, 2.0], [2.0, 2.0], [3.0, 2.0]);
        let overtakings =
            made_up(&[hare, hare, tortoise, hare, hare, tie, tortoise, tortoise]).overtakings();
        assert_eq!(overtakings, ["<tortoise> overtakes =hare between step 4 and step 6"]);
    }

    #[test]
    fn names_stay_text_in_the_page_and_the_csv() {
        let sweep = made_up(&[[1.0, 2.0], [30.0, 20.0]]);
        let page = sweep.html("dungeon sweep --html <b>");
        assert!(
            page.contains("&lt;tortoise&gt;")
                && !page.contains("<tortoise>")
                && !page.contains("<b>")
        );
        let mut csv = Vec::new();
        sweep.write_csv(&mut csv).unwrap();
        let csv = String::from_utf8(csv).unwrap();
        assert_eq!(csv.lines().nth(1), Some("size,1,1,1,'=hare,,1,1.0,1.0,1.0,1,,,,,,,,,"));
    }
}

//! One order of the contenders, over all the dungeons.

use itertools::{Itertools, chain};

use super::figures::Table;
use super::{Metric, Survey};
use crate::timing::NOISE;
use crate::units;

struct Standing {
    name: &'static str,
    /// The geometric mean of its time over the baseline's, where it has a time.
    mean: Option<f64>,
    wins: usize,
    skipped: usize,
}

impl Survey {
    /// Only those with a time on every dungeon get a rank, since skipping the hard ones would flatter
    /// a mean. A dungeon with no baseline counts for nobody.
    pub(super) fn ranking(&self) -> Table {
        let timed = self.points.iter().filter_map(|it| Some((it, it.comparison.baseline()?)));
        let timed: Vec<_> = timed.collect();
        let standings = self.contenders().map(|(at, entry)| {
            let name = entry.about.name;
            let ratios = timed.iter().filter_map(|(point, baseline)| {
                Some(point.figure(at, Metric::Time)? / baseline.median_ns)
            });
            let logs: Vec<_> = ratios.map(f64::ln).collect();
            let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
            let wins = timed.iter().filter(|(it, _)| it.comparison.winners().contains(&name));
            let skipped = timed.len() - logs.len();
            Standing { name, mean: (!logs.is_empty()).then_some(mean), wins: wins.count(), skipped }
        });
        let key = |it: &Standing| (it.skipped, it.mean.map(f64::to_bits));
        let standings: Vec<_> = standings.sorted_by_key(key).collect();

        let ranked = || standings.iter().filter(|it| it.skipped == 0).filter_map(|it| it.mean);
        let rows = standings.iter().map(|&Standing { name, mean, wins, skipped }| {
            let ahead = |mean: f64| ranked().filter(|other| other * NOISE < mean).count();
            let rank = mean.filter(|_| skipped == 0).map(|mean| (ahead(mean) + 1).to_string());
            vec![
                name.into(),
                rank.unwrap_or("-".into()),
                mean.map_or("-".into(), units::ratio),
                wins.to_string(),
                format!("{skipped} of {}", timed.len()),
            ]
        });
        let header = ["strategy", "rank", "geometric mean", "wins or ties", "no time on"];
        chain([header.map(String::from).into()], rows).collect()
    }

    pub(super) fn how_it_is_ranked(&self) -> String {
        let has_reference = self.contenders().any(|(_, entry)| entry.is_reference());
        let baseline = if has_reference { "the reference's" } else { "the fastest" };
        format!(
            "The mean is of each time over {baseline} on that dungeon. Means within 5% tie. One \
             that lacks a time has no rank, and its mean leaves those dungeons out."
        )
    }
}

//! Why a comparison came out as it did, from what was counted. Time is the rooms evaluated, times the
//! cost of a room.

use dungeon_trace::Round;

use crate::{Comparison, Entry, Measured, units};

impl Comparison {
    /// The winner's lead over the next, as its two factors. A tie has no reason.
    pub(crate) fn why_it_won(&self) -> Option<String> {
        let [winner] = self.winners()[..] else { return None };
        let median = |entry: &Entry| entry.timing().map_or(f64::MAX, |it| it.median_ns);
        let (won, lost): (Vec<_>, Vec<_>) =
            self.results.iter().partition(|it| it.about.name == winner);
        let (won, next) =
            (won[0], lost.into_iter().min_by(|a, b| median(a).total_cmp(&median(b)))?);
        let (own, other) = (won.measured()?.rooms()? as f64, next.measured()?.rooms()? as f64);
        Some(format!(
            "{winner} is {} as fast as {}: {} as many rooms, at {} each against {}.",
            units::ratio(median(next) / median(won)),
            next.about.name,
            units::ratio(own / other),
            units::time(median(won) / own),
            units::time(median(next) / other),
        ))
    }

    /// For each contender whose counts explain it, why it evaluated the rooms that it did.
    pub(crate) fn why_so_many_rooms(&self) -> impl Iterator<Item = String> {
        let area = (self.rows * self.cols) as f64;
        self.results.iter().filter_map(move |entry| {
            Some(format!("{} {}.", entry.about.name, rooms_of(entry.measured()?, area)?))
        })
    }
}

fn rooms_of(measured: &Measured, area: f64) -> Option<String> {
    let share = measured.rooms()? as f64 / area;
    let amount = if share < 1.0 {
        format!("{}% of the rooms", units::three_digits(100.0 * share))
    } else {
        format!("{} the rooms", units::ratio(share))
    };
    let Some(counts) = measured.counts else { return Some(format!("read {amount}")) };
    let Some(Round { corner: (rows, cols), bound, is_enough }) = counts.last_round else {
        let passes = counts.guesses;
        return (passes > 1).then(|| {
            format!("made {passes} passes, one for each guess, and so evaluated {amount}")
        });
    };
    let corner = format!("the first {rows} rows and {cols} columns");
    Some(if is_enough && share >= 1.0 {
        format!("saved nothing: {corner} decide, but are too much of this dungeon")
    } else if is_enough {
        format!("evaluated {amount}, because {corner} decide")
    } else if bound < measured.health {
        format!(
            "skipped nothing, because rooms further on raise the need: {corner} need only {bound} \
             of the {}",
            measured.health
        )
    } else {
        format!("skipped nothing: {corner} decide, but no route near the diagonal could prove it")
    })
}

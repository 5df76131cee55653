//! Telling a solution that tries every route from one that merely hangs.

use std::time::Duration;

use dungeon_game::Dungeon;

fn routes(dungeon: &Dungeon) -> f64 {
    (1..dungeon.rows()).map(|down| (dungeon.cols() - 1 + down) as f64 / down as f64).product()
}

/// Whether the time-out on `failed` is what the earlier times foretell if time follows the routes.
pub(crate) fn follows_the_routes(
    passed: &[(&Dungeon, Duration)],
    failed: &Dungeon,
    limit: Duration,
) -> bool {
    let mut times: Vec<_> = passed.iter().map(|(_, time)| *time).collect();
    times.sort();
    let most_routes = passed.iter().max_by(|a, b| routes(a.0).total_cmp(&routes(b.0)));
    most_routes.is_some_and(|(dungeon, time)| {
        // Most dungeons are tiny, so the median is the cost of asking at all.
        let work = time.saturating_sub(times[times.len() / 2]).as_secs_f64();
        let foretold = work * routes(failed) / routes(dungeon);
        let limit = limit.as_secs_f64();
        // Anything polynomial is still quick on a small dungeon.
        routes(failed) > 1000.0
            && failed.area() < 1000
            && work > limit / 50.0
            && foretold > limit / 4.0
    })
}

#[cfg(test)]
#[path = "../tests/unit/growth.rs"]
mod tests;

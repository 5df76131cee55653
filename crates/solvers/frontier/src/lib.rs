//! Working forward, and keeping every arrival that might still win.
//!
//! **Idea.** Two things matter about a way into a room: the starting health it has needed so far,
//! and the health it has gained. Only the rooms ahead decide which matters more, so keeping one
//! arrival per room is not enough. But an arrival that another matches or beats on *both* can never
//! win, and is dropped. What is left is the room's *frontier*.
//!
//! **Invariant.** A frontier is in order of strictly falling gain and strictly falling need, and for
//! every way into the room it holds an arrival that is at least as good on both.
//!
//! **Cost.** Time O(m·n·k) and space O(n·k), for m rows, n columns and frontiers of k arrivals. As
//! the starting health rises, each arrival in a frontier is one rise in that room's best gain. That
//! gain rises only when he can survive a new room, which happens once for each room. So k ≤ m·n.
//! On random dungeons k is small. It refuses to hold more than 10,000,000 arrivals at once.
//!
//! ```
//! use dungeon_core::{Dungeon, Solver};
//!
//! // Keeping only the arrival with the least need would answer 6.
//! let dungeon = Dungeon::from_rows([[-2, -2, 2, -2], [-1, 0, 0, -2]])?;
//! assert_eq!(dungeon_frontier::Frontier.solve(&dungeon), Ok(5));
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

mod frontiers;

use std::iter;

use dungeon_core::{About, Arrival, Dungeon, Health, Position, Probe, Refusal, Strategy};
use frontiers::Frontiers;

fn least_health<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Result<Health, Refusal> {
    let mut frontiers = Frontiers::new(dungeon.cols());
    let mut kept = Vec::new();

    for row in 0..dungeon.rows() {
        for (col, &room) in dungeon.row(row).iter().enumerate() {
            let (left, above) = frontiers.left_and_above(col);
            let arrivals = richest_first(left, above).map(|arrival| arrival.enter(room.into()));
            keep_unbeaten(arrivals, &mut kept, (row, col), probe);
            probe.arrivals_kept((row, col), &kept);
            frontiers.store(col, &mut kept, probe)?;
        }
    }
    Ok(frontiers.last().iter().map(|arrival| arrival.need).fold(Health::MAX, Health::min))
}

/// Merges two frontiers by falling gain. Of two equal gains, the one that needs less comes first.
fn richest_first<'a>(
    mut left: &'a [Arrival],
    mut above: &'a [Arrival],
) -> impl Iterator<Item = Arrival> {
    iter::from_fn(move || {
        let left_is_next = match (left.first(), above.first()) {
            (Some(a), Some(b)) if a.gained == b.gained => a.need <= b.need,
            (Some(a), Some(b)) => a.gained > b.gained,
            (_, None) => true,
            (None, _) => false,
        };
        let next = if left_is_next { left.split_off_first() } else { above.split_off_first() };
        next.copied()
    })
}

/// Leaves in `kept` the arrivals that no other matches or beats on both need and gain.
fn keep_unbeaten<P: Probe + ?Sized>(
    richest_first: impl Iterator<Item = Arrival>,
    kept: &mut Vec<Arrival>,
    at: Position,
    probe: &mut P,
) {
    kept.clear();
    let mut least_need = Health::MAX;
    for arrival in richest_first {
        if arrival.need >= least_need {
            probe.arrival_dropped(at, arrival);
            continue; // An earlier one has gained at least as much, and has needed no more.
        }
        least_need = arrival.need;
        kept.push(arrival);
    }
}

/// The `frontier` strategy.
#[derive(Clone, Copy, Debug)]
pub struct Frontier;

impl Strategy for Frontier {
    const ABOUT: About = About::new("frontier", "go forward, keeping every unbeaten arrival")
        .complexity("O(m·n·k)", "O(n·k)")
        .sources(&[("lib.rs", include_str!("lib.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        frontiers::within_limit(dungeon.cols())?; // Each column holds at least one arrival.
        Ok(60 * dungeon.area()) // If the frontiers stay short, which only a run can show.
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        frontiers::within_limit(dungeon.cols())?; // Before a frontier is allocated for each column.
        least_health(dungeon, probe)
    }
}

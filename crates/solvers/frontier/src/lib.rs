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

use std::mem;

use dungeon_core::{About, Arrival, Dungeon, Health, Position, Probe, Refusal, Strategy};
use itertools::Itertools;

fn least_health<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Result<Health, Refusal> {
    // Entry `col + 1` is a column's latest frontier. Nobody comes from entry 0, the left wall.
    let mut frontiers = vec![Vec::new(); dungeon.cols() + 1];
    frontiers[1].push(Arrival::START);
    let mut kept: Vec<Arrival> = Vec::new();
    let mut live = 1;

    for row in 0..dungeon.rows() {
        for (col, &room) in dungeon.row(row).iter().enumerate() {
            let (left, above) = (&frontiers[col], &frontiers[col + 1]);
            let enter = |arrival: &Arrival| arrival.enter(room.into());
            let (from_left, from_above) = (left.iter().map(enter), above.iter().map(enter));
            // Entering a room can reorder needs, but never gains.
            let richest_first = from_left.merge_by(from_above, |a, b| a.gained >= b.gained);
            keep_unbeaten(richest_first, &mut kept, (row, col), probe);
            probe.arrivals_kept((row, col), &kept);

            probe.may_go_on()?;
            live = within_limit(live + kept.len() as u64 - above.len() as u64)?;
            mem::swap(&mut frontiers[col + 1], &mut kept);
        }
    }
    Ok(frontiers[dungeon.cols()].iter().map(|arrival| arrival.need).fold(Health::MAX, Health::min))
}

/// Leaves in `kept` the arrivals that no other matches or beats on both need and gain.
fn keep_unbeaten<P: Probe + ?Sized>(
    richest_first: impl Iterator<Item = Arrival>,
    kept: &mut Vec<Arrival>,
    at: Position,
    probe: &mut P,
) {
    kept.clear();
    for arrival in richest_first {
        match kept.last_mut() {
            // It has gained no more than the last one kept, and has needed no less.
            Some(last) if arrival.need >= last.need => {
                probe.arrival_dropped(at, arrival);
            }
            // It has gained the same, and has needed less.
            Some(last) if arrival.gained == last.gained => {
                probe.arrival_dropped(at, *last);
                *last = arrival;
            }
            // It is the first, or it has gained less but needed less: either may win.
            _ => kept.push(arrival),
        }
    }
}

fn within_limit(arrivals: u64) -> Result<u64, Refusal> {
    Refusal::check(arrivals, 10_000_000, "live arrivals")
}

/// The `frontier` strategy.
#[derive(Clone, Copy, Debug)]
pub struct Frontier;

impl Strategy for Frontier {
    const ABOUT: About = About::new("frontier", "go forward, keeping every unbeaten arrival")
        .complexity("O(m·n·k)", "O(n·k)")
        .sources(&[("lib.rs", include_str!("lib.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        within_limit(dungeon.cols() as u64)?; // Each column holds at least one arrival.
        Ok(60 * dungeon.area()) // If the frontiers stay short, which only a run can show.
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        within_limit(dungeon.cols() as u64)?; // Before a frontier is allocated for each column.
        least_health(dungeon, probe)
    }
}

//! Guess the health, and test the guess with a forward pass.
//!
//! **Idea.** More health is never worse, so every guess that fails is below every guess that
//! survives, and binary search finds the first that survives. With a known starting health, only
//! his current health matters about a way into a room. So we can work forward and keep the best.
//!
//! **Invariant.** Everything below `low` fails, and `high` survives.
//!
//! **Cost.** Time O(m·n·log H) and space O(n), for m rows, n columns and an upper bound of H.
//!
//! ```
//! use dungeon_core::{Dungeon, Solver};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(dungeon_binary_search::BinarySearch.solve(&dungeon), Ok(7));
//! assert!(!dungeon_binary_search::survives(&dungeon, 6, &mut ()));
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

mod life;

use dungeon_core::{About, Dungeon, Health, Probe, Refusal, Strategy};
use life::{DEAD, alive_or_dead, starting_with};

fn least_health<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Health {
    // The bound survives even a route on which every room does the dungeon's worst damage.
    let (mut low, mut high) = (1, dungeon.health_bound());
    while low < high {
        let guess = low.midpoint(high);
        probe.guess_made(low, high, guess);
        let enough = survives(dungeon, guess, probe);
        probe.guess_judged(guess, enough);
        if enough {
            high = guess;
        } else {
            low = guess + 1;
        }
    }
    low
}

/// Whether a knight who starts with `health` can get through by some route. Each room goes to
/// [`Probe::room_reached`]; pass `&mut ()` to watch nothing.
pub fn survives<P: Probe + ?Sized>(dungeon: &Dungeon, health: Health, probe: &mut P) -> bool {
    // The most health on leaving each room: in this row so far, and then in the row above.
    let mut best = vec![DEAD; dungeon.cols()];
    best[0] = starting_with(health);

    for row in 0..dungeon.rows() {
        let mut left = DEAD;
        for (col, best) in best.iter_mut().enumerate() {
            let before = left.max(*best);
            let after = before + dungeon.room(row, col);
            probe.room_reached((row, col), before, after);
            *best = alive_or_dead(after);
            left = *best;
        }
        if best.iter().all(|&health| health == DEAD) {
            return false;
        }
    }
    best[dungeon.cols() - 1] != DEAD
}

/// The `binary-search` strategy.
#[derive(Clone, Copy, Debug)]
pub struct BinarySearch;

impl Strategy for BinarySearch {
    const ABOUT: About = About::new("binary-search", "guess the health, and test it going forward")
        .complexity("O(m·n·log H)", "O(n)")
        .sources(&[("lib.rs", include_str!("lib.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        Ok(3 * dungeon.area() * u64::from(dungeon.health_bound().ilog2() + 1))
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        Ok(least_health(dungeon, probe))
    }
}

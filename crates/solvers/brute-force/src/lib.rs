//! Every route, one after another.
//!
//! **Idea.** A route through m rows and n columns is m + n − 2 moves, of which m − 1 go down, so
//! choosing which ones go down lists every route. A route needs enough to leave 1 at its lowest
//! point, and the answer is the least that any route needs.
//!
//! **Why it is right.** It does exactly what the problem says. It uses no recurrence, so the other
//! strategies are tested against it.
//!
//! **Cost.** C(m+n−2, m−1) routes of m + n − 1 rooms each, in space O(m + n). It refuses to walk
//! more than 10⁸ rooms, which allows 13 × 13 and not 14 × 14.
//!
//! ```
//! use dungeon_core::{Dungeon, Solver};
//!
//! let dungeon = Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
//! assert_eq!(dungeon_brute_force::BruteForce.solve(&dungeon), Ok(7));
//! # Ok::<(), dungeon_core::DungeonError>(())
//! ```
//!
//! This crate is internal: use it through `dungeon-game`.

use dungeon_core::{About, Dungeon, Health, Move, Probe, Refusal, Strategy};
use itertools::Itertools;

fn least_health<P: Probe + ?Sized>(dungeon: &Dungeon, probe: &mut P) -> Health {
    let mut moves = vec![Move::Right; dungeon.rows() + dungeon.cols() - 2];
    let mut least = Health::MAX;

    for downs in (0..moves.len()).combinations(dungeon.rows() - 1) {
        moves.fill(Move::Right);
        for index in downs {
            moves[index] = Move::Down;
        }
        let need = 1 - lowest_point(dungeon, &moves);
        probe.route_walked(&moves, need);
        least = least.min(need);
    }
    least
}

/// The lowest that the running total gets, counting the 0 before the first room.
fn lowest_point(dungeon: &Dungeon, moves: &[Move]) -> Health {
    let mut at = (0, 0);
    let mut total = dungeon.room(0, 0);
    let mut lowest = total.min(0);
    for step in moves {
        at = step.leads_from(at);
        total += dungeon.room(at.0, at.1);
        lowest = lowest.min(total);
    }
    lowest
}

/// The rooms on all routes together, or a refusal as soon as that is known to be too many.
fn rooms_within_limit(dungeon: &Dungeon) -> Result<u64, Refusal> {
    let within_limit = |rooms| Refusal::check(rooms, 100_000_000, "rooms walked over all routes");
    let moves = dungeon.route_length() - 1;
    let shorter_side = dungeon.rows().min(dungeon.cols()) as u64;

    let mut rooms = within_limit(dungeon.route_length())?;
    // C(moves, i) = C(moves, i-1) · (moves-i+1) / i, which only grows in this range.
    for i in 1..shorter_side {
        rooms = within_limit(rooms * (moves - i + 1) / i)?;
    }
    Ok(rooms)
}

/// The `brute-force` strategy.
#[derive(Clone, Copy, Debug)]
pub struct BruteForce;

impl Strategy for BruteForce {
    const ABOUT: About = About::new("brute-force", "walk every route")
        .complexity("O((m+n)·C(m+n-2, m-1))", "O(m+n)")
        .sources(&[("lib.rs", include_str!("lib.rs"))]);

    fn estimate_ns(&self, dungeon: &Dungeon) -> Result<u64, Refusal> {
        Ok(8 * rooms_within_limit(dungeon)?)
    }

    fn solve_with<P: Probe + ?Sized>(
        &self,
        dungeon: &Dungeon,
        probe: &mut P,
    ) -> Result<Health, Refusal> {
        rooms_within_limit(dungeon)?;
        Ok(least_health(dungeon, probe))
    }
}

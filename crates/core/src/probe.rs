//! The hooks through which a running solver is counted and drawn.

use crate::{Arrival, Health, Move, Position, Refusal};

/// Watches a solver at work.
///
/// Every hook does nothing by default, so a probe implements only what it cares about, and `()`,
/// the probe of plain solving, compiles away. Inside a hook, [`std::panic::Location::caller`] is
/// the solver's line that called it.
///
/// ```
/// use dungeon_core::{Health, Position, Probe};
///
/// struct Greatest(Health);
///
/// impl Probe for Greatest {
///     fn room_settled(&mut self, _: Position, _below: Health, _right: Health, need: Health) {
///         self.0 = self.0.max(need);
///     }
/// }
/// ```
#[expect(unused_variables, reason = "the names document the hooks")]
pub trait Probe {
    /// Whether anyone is listening. A solver that is watched keeps to one thread.
    fn is_watching(&self) -> bool {
        true
    }

    /// Asked now and then by a solver whose work cannot be told from the dungeon beforehand.
    ///
    /// # Errors
    /// To stop the solver, which hands the refusal back.
    fn may_go_on(&mut self) -> Result<(), Refusal> {
        Ok(())
    }

    /// Working backward, a room's `need` was worked out from the needs of its two exits. An exit
    /// out of the dungeon is [`WALL`](crate::WALL), except that below the last room it is 1.
    #[track_caller]
    fn room_settled(&mut self, at: Position, below: Health, right: Health, need: Health) {}

    /// The needs of several rooms on one diagonal were worked out in a single vector step.
    #[track_caller]
    fn diagonal_settled(&mut self, needs: &mut dyn Iterator<Item = (Position, Health)>) {}

    /// A recursive call asked for a room's need. It ends with [`memo_hit`](Self::memo_hit) or
    /// [`room_settled`](Self::room_settled).
    #[track_caller]
    fn call_entered(&mut self, at: Position) {}

    /// A call found its answer in the memo.
    #[track_caller]
    fn memo_hit(&mut self, at: Position, need: Health) {}

    /// The answer is known to be in `low..=high`, and `guess` is about to be tried.
    #[track_caller]
    fn guess_made(&mut self, low: Health, high: Health, guess: Health) {}

    /// Under the current guess, the best arrival enters a room with `before` and leaves it with
    /// `after`. Below 1, `before` means that nobody got here, and `after` that nobody leaves.
    #[track_caller]
    fn room_reached(&mut self, at: Position, before: Health, after: Health) {}

    /// A guess was found to be enough, or not.
    #[track_caller]
    fn guess_judged(&mut self, guess: Health, enough: bool) {}

    /// One whole route was walked, and needs `need`.
    #[track_caller]
    fn route_walked(&mut self, moves: &[Move], need: Health) {}

    /// Working forward, one way of arriving in a room was given up.
    #[track_caller]
    fn arrival_dropped(&mut self, at: Position, arrival: Arrival) {}

    /// Working forward, a room is done, and these are the arrivals that go on from it.
    #[track_caller]
    fn arrivals_kept(&mut self, at: Position, arrivals: &[Arrival]) {}

    /// The top-left `rows` by `cols` are about to be settled alone. Each exit from them into
    /// another room counts as needing 1, so the needs that follow may be too low.
    #[track_caller]
    fn corner_chosen(&mut self, rows: usize, cols: usize) {}

    /// The answer is at least `health`, which is about to be tried within a band of rooms.
    #[track_caller]
    fn lower_bound_found(&mut self, health: Health) {}

    /// `health` got through the band, or not. If not, it may still be enough by some other route.
    #[track_caller]
    fn band_judged(&mut self, health: Health, enough: bool) {}
}

impl Probe for () {
    #[inline]
    fn is_watching(&self) -> bool {
        false
    }
}

//! Exact counts of work, from a probe.

use std::time::Instant;

use dungeon_game::{Arrival, Dungeon, Health, Move, Position, Probe, Refusal, Solver};

/// What a solver did. Counts that do not apply to it are 0. Their names are keys of `--json`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub struct Counts {
    /// The stack under the deepest call: its depth times the measured distance between two calls.
    pub stack_bytes: u64,
    /// Rooms settled, reached or walked, counted each time.
    pub rooms_evaluated: u64,
    /// Recursive calls for a room.
    pub calls: u64,
    /// Calls answered by the memo.
    pub memo_hits: u64,
    /// The most calls open at once.
    pub deepest_recursion: u64,
    /// Starting healths tried.
    pub guesses: u64,
    /// Whole routes walked.
    pub routes: u64,
    /// The most arrivals held at once.
    pub live_arrivals: u64,
    #[serde(skip)]
    pub last_round: Option<Round>,
}

/// A lower bound from a corner, and whether it got through a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Round {
    pub corner: (usize, usize),
    pub bound: Health,
    pub is_enough: bool,
}

/// A run was stopped at its deadline.
#[derive(Clone, Copy, Debug)]
pub struct Late;

impl Counts {
    /// The counts, if the solver has hooks. One that asks is stopped once it is past the deadline.
    pub fn of(
        solver: &dyn Solver,
        dungeon: &Dungeon,
        deadline: Option<Instant>,
    ) -> Result<Option<Self>, Late> {
        let mut counter = Counter { deadline, ..Counter::default() };
        match solver.observe(dungeon, &mut counter) {
            Err(_) if counter.is_late => Err(Late),
            answer => Ok(answer.ok().map(|_| counter.finish()).filter(|it| *it != Self::default())),
        }
    }
}

#[derive(Default)]
struct Counter {
    counts: Counts,
    depth: u64,
    /// Where the stack stood in the latest call, and the least step from a call to the next deeper.
    /// Greater steps are jumps to a new piece of stack.
    stack: (u64, usize),
    frame: Option<usize>,
    /// The size of each column's latest frontier, and their sum.
    frontiers: Vec<u64>,
    live: u64,
    corner: (usize, usize),
    deadline: Option<Instant>,
    /// The arrivals since the clock was last read, which is too slow to do in every room.
    unclocked: usize,
    is_late: bool,
}

impl Counter {
    fn finish(self) -> Counts {
        let stack_bytes = self.counts.deepest_recursion * self.frame.unwrap_or(0) as u64;
        Counts { stack_bytes, ..self.counts }
    }
}

impl Probe for Counter {
    fn may_go_on(&mut self) -> Result<(), Refusal> {
        self.unclocked += 1;
        if self.unclocked > 10_000 {
            self.unclocked = 0;
            self.is_late = self.deadline.is_some_and(|deadline| Instant::now() > deadline);
        }
        Refusal::check(self.is_late.into(), 0, "runs past the budget").map(drop)
    }

    fn room_settled(&mut self, _: Position, _: Health, _: Health, _: Health) {
        self.counts.rooms_evaluated += 1;
        self.depth = self.depth.saturating_sub(1);
    }

    fn diagonal_settled(&mut self, needs: &mut dyn Iterator<Item = (Position, Health)>) {
        self.counts.rooms_evaluated += needs.count() as u64;
    }

    fn call_entered(&mut self, _: Position) {
        self.counts.calls += 1;
        self.depth += 1;
        self.counts.deepest_recursion = self.counts.deepest_recursion.max(self.depth);

        let local = 0_u8;
        let here = std::ptr::from_ref(std::hint::black_box(&local)).addr();
        if self.depth > 1 && self.depth == self.stack.0 + 1 {
            let step = here.abs_diff(self.stack.1);
            self.frame = Some(self.frame.map_or(step, |frame| frame.min(step)));
        }
        self.stack = (self.depth, here);
    }

    fn memo_hit(&mut self, _: Position, _: Health) {
        self.counts.memo_hits += 1;
        self.depth = self.depth.saturating_sub(1);
    }

    fn room_reached(&mut self, _: Position, _: Health, _: Health) {
        self.counts.rooms_evaluated += 1;
    }

    fn guess_judged(&mut self, _: Health, _: bool) {
        self.counts.guesses += 1;
    }

    fn corner_chosen(&mut self, rows: usize, cols: usize) {
        self.corner = (rows, cols);
    }

    fn band_judged(&mut self, bound: Health, is_enough: bool) {
        self.counts.guesses += 1;
        self.counts.last_round = Some(Round { corner: self.corner, bound, is_enough });
    }

    fn route_walked(&mut self, moves: &[Move], _: Health) {
        self.counts.routes += 1;
        self.counts.rooms_evaluated += moves.len() as u64 + 1;
    }

    fn arrivals_kept(&mut self, (_, col): Position, arrivals: &[Arrival]) {
        self.counts.rooms_evaluated += 1;
        self.unclocked += arrivals.len();
        if self.frontiers.len() <= col {
            self.frontiers.resize(col + 1, 0);
        }
        let replaced = std::mem::replace(&mut self.frontiers[col], arrivals.len() as u64);
        self.live = self.live + arrivals.len() as u64 - replaced;
        self.counts.live_arrivals = self.counts.live_arrivals.max(self.live);
    }
}

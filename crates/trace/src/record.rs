//! The probe that records.

use std::panic::Location;
use std::time::Duration;

use dungeon_game::{
    Arrival, Dungeon, Health, Move, Position, Probe, Refusal, Solver, Source, WALL,
};
use serde::Serialize;

use crate::{Event, Step, narrate};

const MAX_STEPS: usize = 100_000;
/// A solver that expects to take longer than this would make more steps, or very long ones.
const MAX_ESTIMATE: Duration = Duration::from_millis(100);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Trace {
    pub strategy: &'static str,
    pub health: Health,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{strategy} on this dungeon is too long to record: it is {reason}; its top-left {} x {} would fit", fits.0, fits.1)]
pub struct TooLong {
    strategy: &'static str,
    /// The rows and columns of a corner of the dungeon that can be recorded.
    pub fits: (usize, usize),
    reason: Refusal,
}

impl Trace {
    /// Runs the solver and records what it does.
    /// It fails if there are more than 100,000 steps, rooms or kept arrivals, or the solver refuses
    /// the dungeon or expects to take more than 100 ms. The error then gives a size that would do.
    pub fn record(solver: &dyn Solver, dungeon: &Dungeon) -> Result<Self, TooLong> {
        let mut trace = Self::without_text(solver, dungeon).map_err(|reason| TooLong {
            strategy: solver.name(),
            fits: largest_corner(solver, dungeon),
            reason,
        })?;
        trace.steps.iter_mut().for_each(|step| step.text = narrate::sentence(&step.event, dungeon));
        Ok(trace)
    }

    /// The same with each step's `text` left empty, which is many times quicker.
    /// The error is the limit of [`record`](Self::record) that the run is past.
    pub fn without_text(solver: &dyn Solver, dungeon: &Dungeon) -> Result<Self, Refusal> {
        Refusal::check(dungeon.area(), MAX_STEPS as u64, "rooms")?;
        let millis = |time: Duration| u64::try_from(time.as_millis()).unwrap_or(u64::MAX);
        Refusal::check(millis(solver.estimate(dungeon)?), millis(MAX_ESTIMATE), "ms of work")?;
        let mut recorder = Recorder {
            dungeon,
            sources: solver.about().sources,
            steps: Vec::new(),
            work: 0,
            arrivals: 0,
            best: WALL,
        };
        let health = solver.observe(dungeon, &mut recorder)?;
        Refusal::check(recorder.steps.len() as u64, MAX_STEPS as u64, "steps")?;
        Ok(Self { strategy: solver.name(), health, steps: recorder.steps })
    }

    /// Why the run lacks the steps that its strategy is known for, if it does.
    pub fn remark(&self) -> Option<&'static str> {
        let is_diagonal = |step: &Step| matches!(step.event, Event::Diagonal { .. });
        match self.strategy {
            "wavefront" if !self.steps.iter().any(is_diagonal) => Some(
                "This dungeon goes one room at a time: vector lanes need at least 8 rows and 12 columns.",
            ),
            "binary-search" if self.steps.is_empty() => Some(
                "No room does any damage, so 1 is surely enough, and there is nothing to guess.",
            ),
            _ => None,
        }
    }
}

fn largest_corner(solver: &dyn Solver, dungeon: &Dungeon) -> (usize, usize) {
    let size = |side| (dungeon.rows().min(side), dungeon.cols().min(side));
    let longest = dungeon.rows().max(dungeon.cols());
    let sizes = (1..=longest).map(size).take_while(|(rows, cols)| rows * cols <= MAX_STEPS);
    size(sizes.collect::<Vec<_>>().partition_point(|&(rows, cols)| {
        let corner = Dungeon::from_rows((0..rows).map(|row| &dungeon.row(row)[..cols]));
        Trace::without_text(solver, &corner.expect("a corner is rectangular")).is_ok()
    }))
}

struct Recorder<'a> {
    dungeon: &'a Dungeon,
    sources: &'static [Source],
    steps: Vec<Step>,
    work: u64,
    /// The arrivals in all steps so far. One step can hold thousands.
    arrivals: usize,
    /// The least need of the routes walked so far.
    best: Health,
}

impl Recorder<'_> {
    #[track_caller]
    fn push(&mut self, rooms_evaluated: usize, event: impl FnOnce() -> Event) {
        let caller = Location::caller();
        self.work += rooms_evaluated as u64;
        if self.steps.len() <= MAX_STEPS {
            // Only the end of the path is known, since packaging changes the rest.
            let file = self
                .sources
                .iter()
                .map(|(name, _)| *name)
                .find(|name| caller.file().ends_with(name));
            self.steps.push(Step {
                event: event(),
                text: String::new(),
                file,
                line: caller.line(),
                work: self.work,
            });
        }
    }

    /// The calls below one for this room if nothing were remembered: one for every partial route.
    fn calls_below(&self, (row, col): Position) -> f64 {
        let (rows, cols) = (self.dungeon.rows() - row, self.dungeon.cols() - col);
        let routes: f64 =
            (1..=rows.min(cols)).map(|i| (rows.max(cols) + i) as f64 / i as f64).product();
        routes.round() - 2.0
    }
}

impl Probe for Recorder<'_> {
    fn may_go_on(&mut self) -> Result<(), Refusal> {
        Refusal::check(self.arrivals as u64, MAX_STEPS as u64, "arrivals").map(drop)
    }

    fn room_settled(&mut self, (row, col): Position, below: Health, right: Health, need: Health) {
        let [below, right] = [below, right].map(|exit| (exit != WALL).then_some(exit));
        self.push(1, || Event::Settle { row, col, below, right, need });
    }

    fn diagonal_settled(&mut self, needs: &mut dyn Iterator<Item = (Position, Health)>) {
        let rooms: Vec<_> = needs.map(|((row, col), need)| (row, col, need)).collect();
        self.push(rooms.len(), || Event::Diagonal { rooms });
    }

    fn call_entered(&mut self, (row, col): Position) {
        self.push(0, || Event::Call { row, col });
    }

    fn memo_hit(&mut self, (row, col): Position, need: Health) {
        let saved = self.calls_below((row, col));
        self.push(0, || Event::MemoHit { row, col, need, saved });
    }

    fn guess_made(&mut self, low: Health, high: Health, guess: Health) {
        self.push(0, || Event::Guess { low, high, guess });
    }

    fn room_reached(&mut self, (row, col): Position, before: Health, after: Health) {
        self.push(1, || Event::Reach { row, col, health: (before >= 1).then_some(after) });
    }

    fn guess_judged(&mut self, guess: Health, enough: bool) {
        self.push(0, || Event::Judge { guess, enough });
    }

    fn route_walked(&mut self, moves: &[Move], need: Health) {
        let best = need < self.best;
        self.best = self.best.min(need);
        self.push(moves.len() + 1, || Event::Route { moves: narrate::spell(moves), need, best });
    }

    fn arrival_dropped(&mut self, (row, col): Position, Arrival { need, gained }: Arrival) {
        self.push(0, || Event::Drop { row, col, need, gained });
    }

    fn arrivals_kept(&mut self, (row, col): Position, arrivals: &[Arrival]) {
        self.arrivals += arrivals.len();
        let pairs = || arrivals.iter().map(|arrival| (arrival.need, arrival.gained)).collect();
        self.push(1, || Event::Keep { row, col, arrivals: pairs() });
    }

    fn corner_chosen(&mut self, rows: usize, cols: usize) {
        self.push(0, || Event::Corner { rows, cols });
    }

    fn lower_bound_found(&mut self, health: Health) {
        self.push(0, || Event::Bound { health });
    }

    fn band_judged(&mut self, health: Health, enough: bool) {
        self.push(0, || Event::Band { health, enough });
    }
}

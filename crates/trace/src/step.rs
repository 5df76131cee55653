//! One step of a run.

use dungeon_game::Health;
use serde::Serialize;

/// One call of a hook.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Step {
    #[serde(flatten)]
    pub event: Event,
    /// The same, as a sentence.
    pub text: String,
    /// Which of the solver's source files called the hook, if it is one that the solver exports.
    pub file: Option<&'static str>,
    /// The line of that call, counted from 1.
    pub line: u32,
    /// The rooms evaluated so far.
    pub work: u64,
}

/// What happened in a step. Each mirrors a hook of [`Probe`](dungeon_game::Probe), in the plain
/// values that its JSON has.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Event {
    /// A room's need was worked out. An exit that is a wall is `None`.
    Settle {
        row: usize,
        col: usize,
        below: Option<Health>,
        right: Option<Health>,
        need: Health,
    },
    /// A vector step settled these rooms, each given as row, column and need.
    Diagonal {
        rooms: Vec<(usize, usize, Health)>,
    },
    Call {
        row: usize,
        col: usize,
    },
    /// The memo answered a call. Without it there would have been `saved` more calls.
    MemoHit {
        row: usize,
        col: usize,
        need: Health,
        saved: f64,
    },
    Guess {
        low: Health,
        high: Health,
        guess: Health,
    },
    /// The forward pass came to a room, which he leaves with `health` unless nobody got there.
    Reach {
        row: usize,
        col: usize,
        health: Option<Health>,
    },
    Judge {
        guess: Health,
        enough: bool,
    },
    /// A route, written in `R` and `D`, was walked. `best` says that no earlier one needed as little.
    Route {
        moves: String,
        need: Health,
        best: bool,
    },
    Drop {
        row: usize,
        col: usize,
        need: Health,
        gained: Health,
    },
    /// These arrivals go on from a room, each given as need so far and health gained.
    Keep {
        row: usize,
        col: usize,
        arrivals: Vec<(Health, Health)>,
    },
    /// The top-left `rows` by `cols` are about to be settled alone.
    Corner {
        rows: usize,
        cols: usize,
    },
    /// The answer is at least `health`, which is about to be tried in a band.
    Bound {
        health: Health,
    },
    Band {
        health: Health,
        enough: bool,
    },
}

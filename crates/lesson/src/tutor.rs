//! The questions that the page may ask. `assets/js/engine.js`, in `web`, describes the same data.

use dungeon_game::Dungeon;
use serde::Deserialize;
use serde_json::{Value, json, to_string};

use crate::Fallible;
use crate::catalogue::catalogue;
use crate::filling::filling;
use crate::input::{Pasted, RandomRequest};
use crate::quiz::Question;
use crate::run::Run;
use crate::solved::solved;

/// Enough for every strategy side by side.
const RUNS_KEPT: usize = 16;

type Rooms = Vec<Vec<i32>>;

#[derive(Debug, Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Ask {
    Catalogue,
    Read(Pasted),
    Random(RandomRequest),
    Solve { rooms: Rooms },
    Filling { problem: String, rooms: Rooms },
    Question { rooms: Rooms, row: usize, col: usize },
    Outline { run: RunName },
    Events { run: RunName, from: usize, to: usize },
    Moment { run: RunName, index: usize },
}

#[derive(Debug, PartialEq, Deserialize)]
struct RunName {
    name: String,
    /// JSON, which is read only when the run is recorded, and not for each question about it.
    rooms: String,
}

/// Answers the page. It records a run when first asked about it, and keeps the latest few.
#[derive(Default)]
pub struct Tutor {
    runs: Vec<(RunName, Run)>,
}

impl Tutor {
    /// Both are JSON. A question's key `ask` gives its kind. With no answer, there is only `error`.
    pub fn answer(&mut self, question: Value) -> String {
        let answer = self.try_answer(question);
        answer.unwrap_or_else(|error| json!({"error": error.to_string()}).to_string())
    }

    fn try_answer(&mut self, question: Value) -> Fallible<String> {
        Ok(match Ask::deserialize(question)? {
            Ask::Catalogue => catalogue().to_string(),
            Ask::Read(pasted) => pasted.read()?.to_string(),
            Ask::Random(request) => json!({"rooms": request.build()?.to_rows()}).to_string(),
            Ask::Solve { rooms } => solved(&Dungeon::from_rows(rooms)?).to_string(),
            Ask::Filling { problem, rooms } => {
                filling(&problem, &Dungeon::from_rows(rooms)?)?.to_string()
            }
            Ask::Question { rooms, row, col } => {
                rooms.get(row).and_then(|it| it.get(col)).ok_or("there is no such room")?;
                to_string(&Question::about(&Dungeon::from_rows(rooms)?, (row, col)))?
            }
            Ask::Outline { run } => self.run(run)?.outline().to_string(),
            Ask::Events { run, from, to } => to_string(&self.run(run)?.events(from..to))?,
            Ask::Moment { run, index } => to_string(&self.run(run)?.moment(index))?,
        })
    }

    fn run(&mut self, name: RunName) -> Fallible<&Run> {
        if let Some(index) = self.runs.iter().position(|(kept, _)| *kept == name) {
            return Ok(&self.runs[index].1);
        }
        let rooms: Rooms = serde_json::from_str(&name.rooms)?;
        let run = Run::record(&name.name, Dungeon::from_rows(rooms)?)?;
        self.runs.truncate(RUNS_KEPT - 1);
        self.runs.insert(0, (name, run));
        Ok(&self.runs[0].1)
    }
}

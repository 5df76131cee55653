//! The questions that the page may ask. `assets/js/engine.js`, in `web`, describes the same data.

use dungeon_game::{Dungeon, Needs};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::catalogue;
use crate::input::{Pasted, RandomRequest};
use crate::quiz::Question;
use crate::run::Run;
use crate::solved::Solved;

/// Enough for every strategy side by side.
const RUNS_KEPT: usize = 16;

/// A question from the page. It is JSON whose key `ask` gives its kind.
#[derive(Debug, Deserialize)]
pub struct Request(Ask);

type Rooms = Vec<Vec<i32>>;

#[derive(Debug, Deserialize)]
#[serde(tag = "ask", rename_all = "kebab-case")]
enum Ask {
    Catalogue,
    Read(Pasted),
    Random(RandomRequest),
    Solve { rooms: Rooms },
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
    /// The answer as JSON. If there is none, it has only the key `error`.
    pub fn answer(&mut self, request: Request) -> String {
        self.try_answer(request.0).unwrap_or_else(|error| json!({"error": error}).to_string())
    }

    fn try_answer(&mut self, ask: Ask) -> Result<String, String> {
        match ask {
            Ask::Catalogue => text(catalogue::catalogue()),
            Ask::Read(pasted) => text(pasted.read()?),
            Ask::Random(request) => text(json!({"rooms": request.build()?.to_rows()})),
            Ask::Solve { rooms } => text(Solved::of(&dungeon(&rooms)?)),
            Ask::Question { rooms, row, col } => {
                let dungeon = dungeon(&rooms)?;
                rooms.get(row).and_then(|it| it.get(col)).ok_or("there is no such room")?;
                text(Question::about(&dungeon, &Needs::of(&dungeon), (row, col)))
            }
            Ask::Outline { run } => text(self.run(run)?.outline()),
            Ask::Events { run, from, to } => text(self.run(run)?.events(from..to)),
            Ask::Moment { run, index } => text(self.run(run)?.moment(index)),
        }
    }

    fn run(&mut self, name: RunName) -> Result<&Run, String> {
        if let Some(index) = self.runs.iter().position(|(kept, _)| *kept == name) {
            return Ok(&self.runs[index].1);
        }
        let rooms = serde_json::from_str(&name.rooms).map_err(|error| error.to_string())?;
        let run = Run::record(&name.name, dungeon(&rooms)?)?;
        self.runs.truncate(RUNS_KEPT - 1);
        self.runs.insert(0, (name, run));
        Ok(&self.runs[0].1)
    }
}

fn dungeon(rooms: &Rooms) -> Result<Dungeon, String> {
    Dungeon::from_rows(rooms).map_err(|error| error.to_string())
}

fn text(answer: impl Serialize) -> Result<String, String> {
    serde_json::to_string(&answer).map_err(|error| error.to_string())
}

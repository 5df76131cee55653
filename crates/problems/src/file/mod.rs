//! A teacher's problem, as a file. It has the answers of a reference solution, and none of its code.

mod cases;
mod definition;

use std::hash::Hasher;

use cases::Case;
use dungeon_game::{Dungeon, Health};
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::Bounds;

const FORMAT: &str = "dungeon-problem";
const VERSION: u64 = 1;
const MOST_ROOMS: usize = 250_000;
const MOST_CASES: usize = 1000;

#[derive(Serialize, Deserialize)]
pub struct ProblemFile {
    format: String,
    version: u64,
    /// In Markdown.
    pub statement: String,
    bounds: Bounds,
    /// It covers the bounds and the suite, once that has its answers. The statement may be edited.
    checksum: Option<String>,
    suite: Vec<Case>,
}

#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

impl ProblemFile {
    /// A problem whose [`dungeons`](Self::dungeons) have no [answers](Self::with_answers) yet.
    pub fn new(statement: String, bounds: Bounds, seed: u64) -> Result<Self, String> {
        check(&bounds)?;
        let suite = cases::suite(&bounds, seed);
        Ok(Self {
            format: FORMAT.into(),
            version: VERSION,
            statement,
            bounds,
            checksum: None,
            suite,
        })
    }

    pub fn dungeons(&self) -> Vec<Dungeon> {
        self.suite.iter().map(Case::dungeon).collect()
    }

    /// The whole text of the file, with an answer for each of its dungeons.
    pub fn with_answers(mut self, answers: &[Health]) -> serde_json::Result<String> {
        for (case, &answer) in self.suite.iter_mut().zip(answers) {
            case.answer = answer;
        }
        self.checksum = Some(self.checksum());
        Ok(serde_json::to_string(&self)? + "\n")
    }

    fn checksum(&self) -> String {
        let mut hasher = FnvHasher::default();
        let text = serde_json::json!([self.bounds, self.suite]).to_string();
        hasher.write(text.as_bytes());
        format!("{:016x}", hasher.finish())
    }

    pub fn read(text: &str) -> Result<Self, String> {
        let damaged = |error| format!("it is damaged, or is no problem file: {error}");
        let Heading { format, version } = serde_json::from_str(text).map_err(damaged)?;
        if format != FORMAT {
            return Err("it is no problem file. `dungeon problem` makes one".into());
        }
        if version != VERSION {
            return Err(format!(
                "it has version {version}, and this release reads only {VERSION}. Get a later `dungeon`"
            ));
        }
        let file: Self = serde_json::from_str(text).map_err(damaged)?;
        check(&file.bounds)?;
        let is_whole = (1..=MOST_CASES).contains(&file.suite.len())
            && file.suite.iter().all(|case| case.is_within(&file.bounds));
        if !is_whole || file.checksum != Some(file.checksum()) {
            return Err(
                "it is damaged: its bounds or its suite are not as they were written".into()
            );
        }
        Ok(file)
    }
}

fn check(Bounds { rows, cols, rooms, .. }: &Bounds) -> Result<(), String> {
    if rows.is_empty() || cols.is_empty() || rooms.is_empty() {
        return Err("a lower bound is above its upper bound".into());
    }
    let most = rows.end().saturating_mul(*cols.end());
    if rows.contains(&0) || cols.contains(&0) || most > MOST_ROOMS {
        return Err(format!("a dungeon of a problem must have 1 to {MOST_ROOMS} rooms"));
    }
    Ok(())
}

#[cfg(test)]
#[path = "../../tests/unit/file.rs"]
mod tests;

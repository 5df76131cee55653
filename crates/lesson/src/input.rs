//! Where the page's dungeons come from: pasted text, or a family.

use dungeon_game::Dungeon;
use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::{Format, Reader, Reading};
use serde::{Deserialize, Serialize};

pub(crate) const MAX_SIDE: usize = 40;

/// A dungeon that is too large for the page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {rows} x {cols} dungeon is past the page's limit of {MAX_SIDE} x {MAX_SIDE}")]
pub struct PageError {
    rows: usize,
    cols: usize,
}

/// Lets a size through if the page can draw it.
pub fn check_size(rows: usize, cols: usize) -> Result<(), PageError> {
    if rows.max(cols) <= MAX_SIDE { Ok(()) } else { Err(PageError { rows, cols }) }
}

#[derive(Debug, Deserialize)]
pub(crate) struct Pasted {
    text: String,
    format: Option<String>,
    #[serde(default)]
    skip_header: bool,
}

/// What a text held: a dungeon, or else an error and the readings to choose from.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum Held {
    One(Shown),
    Refused { error: String, choices: Vec<Shown> },
}

/// The first dungeon of a reading, and how many it has.
#[derive(Debug, Serialize)]
pub(crate) struct Shown {
    rooms: Vec<Vec<i32>>,
    count: usize,
}

impl Shown {
    fn of(reading: &Reading) -> Result<Self, String> {
        let first = &reading.dungeons[0];
        check_size(first.rows(), first.cols()).map_err(|error| error.to_string())?;
        Ok(Self { rooms: first.to_rows(), count: reading.dungeons.len() })
    }
}

impl Pasted {
    /// Fails if every reading is too large for the page.
    pub(crate) fn read(&self) -> Result<Held, String> {
        let reader = Reader::new().skip_header(self.skip_header);
        let reader = match &self.format {
            Some(name) => reader.format(Format::named(name).ok_or("there is no such format")?),
            None => reader,
        };
        let error = match reader.read_str(&self.text) {
            Ok(reading) => return Shown::of(&reading).map(Held::One),
            Err(error) => error,
        };
        let readings = error.choices(|reader| reader.read_str(&self.text));
        let choices: Vec<_> = readings.iter().filter_map(|it| Shown::of(&it.1).ok()).collect();
        if let ([], Some((_, too_large))) = (&choices[..], readings.last()) {
            Shown::of(too_large)?;
        }
        let excerpt = error.excerpt().map(|excerpt| format!("\n{excerpt}")).unwrap_or_default();
        Ok(Held::Refused { error: format!("{error}{excerpt}"), choices })
    }
}

#[derive(Debug, Deserialize)]
pub(crate) struct RandomRequest {
    family: String,
    rows: usize,
    cols: usize,
    seed: u64,
}

impl RandomRequest {
    /// The family's dungeon, scaled down to numbers that can be added in the head.
    pub(crate) fn build(&self) -> Result<Dungeon, String> {
        check_size(self.rows, self.cols).map_err(|error| error.to_string())?;
        let family = Family::named(&self.family).ok_or("there is no such family")?;
        let (min, max) = family.range();
        let small = |end: i32| (end / 101).clamp(-9, 9);
        let recipe =
            Recipe::new(family, self.rows, self.cols).seed(self.seed).range(small(min), small(max));
        recipe.build().map_err(|error| error.to_string())
    }
}

//! Where the page's dungeons come from: pasted text, or a family.

use dungeon_game::Dungeon;
use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::{Format, Reader, Reading};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::Fallible;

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

/// The first dungeon of a reading, and how many it has.
fn shown(reading: &Reading) -> Fallible<Value> {
    let first = &reading.dungeons[0];
    check_size(first.rows(), first.cols())?;
    Ok(json!({"rooms": first.to_rows(), "count": reading.dungeons.len()}))
}

impl Pasted {
    /// Its dungeon, or else an error and the readings to choose from. It fails if every reading is
    /// too large for the page.
    pub(crate) fn read(&self) -> Fallible<Value> {
        let reader = Reader::new().skip_header(self.skip_header);
        let reader = match &self.format {
            Some(name) => reader.format(Format::named(name).ok_or("there is no such format")?),
            None => reader,
        };
        let error = match reader.read_str(&self.text) {
            Ok(reading) => return shown(&reading),
            Err(error) => error,
        };
        let readings = error.choices(|reader| reader.read_str(&self.text));
        let choices: Vec<_> = readings.iter().filter_map(|it| shown(&it.1).ok()).collect();
        if let ([], Some((_, too_large))) = (&choices[..], readings.last()) {
            shown(too_large)?;
        }
        let excerpt = error.excerpt().map(|excerpt| format!("\n{excerpt}")).unwrap_or_default();
        Ok(json!({"error": format!("{error}{excerpt}"), "choices": choices}))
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
    pub(crate) fn build(&self) -> Fallible<Dungeon> {
        check_size(self.rows, self.cols)?;
        let family = Family::named(&self.family).ok_or("there is no such family")?;
        let (min, max) = family.range();
        let small = |end: i32| (end / 101).clamp(-9, 9);
        let recipe =
            Recipe::new(family, self.rows, self.cols).seed(self.seed).range(small(min), small(max));
        Ok(recipe.build()?)
    }
}

//! Where the page's dungeons come from: pasted text, or a family.

use dungeon_game::Dungeon;
use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::{Cause, Format, ReadError, Reader};
use serde::Deserialize;

pub(crate) const MAX_SIDE: usize = 40;

/// A dungeon that is too large for the page.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a {rows} x {cols} dungeon is past the page's limit of {MAX_SIDE} x {MAX_SIDE}")]
pub struct PageError {
    rows: usize,
    cols: usize,
}

/// Lets a size through if the page can draw it.
///
/// # Errors
/// If it cannot.
pub fn check_size(rows: usize, cols: usize) -> Result<(), PageError> {
    if rows.max(cols) <= MAX_SIDE { Ok(()) } else { Err(PageError { rows, cols }) }
}

/// A dungeon that fits the page, with warnings; or what is wrong, in words for the page.
pub type ReadResult = Result<(Dungeon, Vec<String>), String>;

/// Text that should hold a dungeon.
#[derive(Debug, Deserialize)]
pub struct Pasted {
    text: String,
    format: Option<String>,
    #[serde(default)]
    skip_header: bool,
}

impl Pasted {
    /// The first dungeon in the text.
    ///
    /// # Errors
    /// If there is none, or it is too large.
    pub fn read(&self) -> ReadResult {
        let reader = Reader::new().skip_header(self.skip_header);
        let reader = match &self.format {
            Some(name) => reader.format(Format::named(name).ok_or("there is no such format")?),
            None => reader,
        };
        let mut reading = reader.read(self.text.as_bytes()).map_err(|error| explain(&error))?;
        let mut warnings: Vec<_> = reading.doubts.iter().map(ToString::to_string).collect();
        if reading.dungeons.len() > 1 {
            let count = reading.dungeons.len();
            warnings.push(format!("the text holds {count} dungeons; this is the first"));
        }
        let dungeon = reading.dungeons.swap_remove(0);
        check_size(dungeon.rows(), dungeon.cols()).map_err(|error| error.to_string())?;
        Ok((dungeon, warnings))
    }
}

/// A reading error, in words that fit the page, which has a menu where the command has a flag.
fn explain(error: &ReadError) -> String {
    let mut lines = Vec::new();
    if let Cause::Ambiguous(readings) = error.reason() {
        lines.push("this can be read in more than one way; choose in the format menu:".into());
        lines
            .extend(readings.iter().map(|(format, what)| format!("  {:<9} {what}", format.name())));
    } else {
        lines.push(error.to_string());
        lines.extend(error.excerpt());
    }
    lines.join("\n")
}

/// A family, a size and a seed.
#[derive(Debug, Deserialize)]
pub struct RandomRequest {
    family: String,
    rows: usize,
    cols: usize,
    seed: u64,
}

impl RandomRequest {
    /// The family's dungeon, scaled down to numbers that can be added in the head.
    ///
    /// # Errors
    /// If the family or the page has none of that size.
    pub fn build(&self) -> ReadResult {
        check_size(self.rows, self.cols).map_err(|error| error.to_string())?;
        let family = Family::named(&self.family).ok_or("there is no such family")?;
        let (min, max) = family.range();
        let small = |end: i32| (end / 101).clamp(-9, 9);
        let recipe =
            Recipe::new(family, self.rows, self.cols).seed(self.seed).range(small(min), small(max));
        Ok((recipe.build().map_err(|error| error.to_string())?, Vec::new()))
    }
}

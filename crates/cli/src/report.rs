//! The report of `check`, on a terminal.

use std::io::{self, Write};

use dungeon_diagnosis::Part;
use dungeon_game::{Dungeon, Proof};

use crate::draw;
use crate::output::{BAD, GOOD, paragraph};

/// A larger dungeon goes to a file.
const MOST_ROOMS: u64 = 400;

/// Prints the parts, with an empty line before each but a headline.
pub(crate) fn print(out: &mut impl Write, parts: &[Part], is_accepted: bool) -> io::Result<()> {
    for part in parts {
        if !matches!(part, Part::Headline(..)) {
            writeln!(out)?;
        }
        match part {
            Part::Headline(title, sentence) => {
                let style = if is_accepted { GOOD } else { BAD };
                let text = textwrap::fill(format!("{title} {sentence}").trim_end(), 96);
                writeln!(out, "{style}{title}{style:#}{}", &text[title.len()..])?;
            }
            Part::Prose(text) => paragraph(out, text)?,
            Part::Verbatim(text) => writeln!(out, "{text}")?,
            Part::Dungeon(dungeon) if dungeon.area() <= MOST_ROOMS => writeln!(out, "  {dungeon}")?,
            Part::Dungeon(dungeon) => match save(dungeon) {
                Ok(path) => {
                    writeln!(out, "It is too large to print, so it is in {}", path.display())?;
                }
                Err(error) => {
                    writeln!(out, "It is too large to print, and could not be saved: {error}")?;
                }
            },
            Part::Route(dungeon) => draw::route(out, dungeon, &Proof::of(dungeon))?,
            Part::Deaths(dungeon) => draw::deaths(out, dungeon, &Proof::of(dungeon))?,
            _ => {}
        }
    }
    out.flush()
}

fn save(dungeon: &Dungeon) -> io::Result<std::path::PathBuf> {
    let mut file = tempfile::Builder::new().prefix("dungeon-").suffix(".json").tempfile()?;
    file.write_all(format!("{dungeon}\n").as_bytes())?;
    Ok(file.keep()?.1)
}

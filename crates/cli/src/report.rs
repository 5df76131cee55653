//! The report of `check`, on a terminal or in a file.

use std::io::{self, Write};

use anstyle::Style;
use dungeon_diagnosis::Part;
use dungeon_game::{Dungeon, Proof};

use crate::draw;
use crate::output::{BAD, GOOD, paragraph};

/// A larger dungeon goes to a file.
const MOST_ROOMS: u64 = 400;

/// Does something with a dungeon that is too large to print, and gives the sentence that says what.
type PutAway<'a> = &'a dyn Fn(&Dungeon) -> String;

pub(crate) fn print(out: &mut impl Write, parts: &[Part], is_accepted: bool) -> io::Result<()> {
    write(out, parts, if is_accepted { GOOD } else { BAD }, &put_in_a_file)
}

pub(crate) fn put_in_a_file(dungeon: &Dungeon) -> String {
    match save(dungeon) {
        Ok(path) => format!("It is too large to print, so it is in {}", path.display()),
        Err(error) => format!("It is too large to print, and could not be saved: {error}"),
    }
}

/// The same without colour, for someone on another machine.
pub(crate) fn text(parts: &[Part], put_away: PutAway) -> io::Result<String> {
    let mut bytes = Vec::new();
    write(&mut bytes, parts, Style::new(), put_away)?;
    Ok(anstream::adapter::strip_str(&String::from_utf8_lossy(&bytes)).to_string())
}

/// An empty line comes before each part but a headline.
fn write(out: &mut impl Write, parts: &[Part], style: Style, put_away: PutAway) -> io::Result<()> {
    for part in parts {
        if !matches!(part, Part::Headline(..)) {
            writeln!(out)?;
        }
        match part {
            Part::Headline(title, sentence) => {
                let text = textwrap::fill(format!("{title} {sentence}").trim_end(), 96);
                writeln!(out, "{style}{title}{style:#}{}", &text[title.len()..])?;
            }
            Part::Prose(text) => paragraph(out, text)?,
            Part::Verbatim(text) => writeln!(out, "{text}")?,
            Part::Dungeon(dungeon) if dungeon.area() <= MOST_ROOMS => writeln!(out, "  {dungeon}")?,
            Part::Dungeon(dungeon) => writeln!(out, "{}", put_away(dungeon))?,
            Part::Route(dungeon) => draw::route(out, dungeon, &Proof::of(dungeon))?,
            Part::Deaths(dungeon) => draw::deaths(out, dungeon, &Proof::of(dungeon))?,
            Part::Routes(dungeon, route) => {
                draw::two_routes(out, dungeon, route, &Proof::of(dungeon))?;
            }
            Part::Tables(tables) => {
                paragraph(out, &tables.sentence())?;
                writeln!(out, "\n{}", tables.picture())?;
            }
            Part::Visits(visits) => draw::visits(out, &visits.dungeon, &visits.counts)?,
            Part::Hint { hint, .. } => {
                paragraph(out, &format!("{hint} Add --fix to see the change."))?;
            }
            Part::Commands(commands) => {
                let width = commands.iter().map(|(label, _)| label.len() + 1).max().unwrap_or(0);
                for (label, command) in commands {
                    writeln!(out, "  {:width$}  {command}", format!("{label}:"))?;
                }
            }
        }
    }
    out.flush()
}

fn save(dungeon: &Dungeon) -> io::Result<std::path::PathBuf> {
    let mut file = tempfile::Builder::new().prefix("dungeon-").suffix(".json").tempfile()?;
    file.write_all(format!("{dungeon}\n").as_bytes())?;
    Ok(file.keep()?.1)
}

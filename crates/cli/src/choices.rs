//! The flags that say how to read a text, and the list of them that answers a doubt.

use std::num::NonZeroUsize;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use dungeon_game::io::{Format, Reader, Reading};

use crate::pick;

const HEADING: &str = "If a dungeon's text can be read in more than one way";
/// The most rooms that are shown of a reading.
const SHOWN: usize = 6;

#[derive(Clone, Copy, clap::Args)]
#[expect(clippy::struct_excessive_bools, reason = "a table has four edges")]
pub(crate) struct Flags {
    /// Read the text in this form, as it is written
    #[arg(help_heading = HEADING, long, value_name = "FORM", value_parser = pick::one_of(Format::ALL, Format::name))]
    format: Option<Format>,
    /// Skip a table's first line, even if it is made of numbers
    #[arg(help_heading = HEADING, long)]
    skip_header: bool,
    /// Skip a table's last line of numbers
    #[arg(help_heading = HEADING, long)]
    skip_footer: bool,
    /// Skip a table's first column of numbers
    #[arg(help_heading = HEADING, long)]
    skip_index: bool,
    /// Skip a table's last column of numbers
    #[arg(help_heading = HEADING, long)]
    skip_last_column: bool,
    /// The mark before a table's decimals. The other one then marks thousands
    #[arg(help_heading = HEADING, long, value_name = "MARK", value_parser = PossibleValuesParser::new(["point", "comma"]).map(|it| it == "comma"))]
    decimal: Option<bool>,
    /// Cut a flat list in brackets into rows of N rooms
    #[arg(help_heading = HEADING, long, value_name = "N")]
    width: Option<NonZeroUsize>,
}

impl Flags {
    pub(crate) fn reader(&self) -> Reader {
        let mut reader = Reader::new();
        reader.format = self.format;
        reader.skip_header = self.skip_header;
        reader.skip_footer = self.skip_footer;
        reader.skip_index = self.skip_index;
        reader.skip_last_column = self.skip_last_column;
        reader.decimal_comma = self.decimal;
        reader.width = self.width;
        reader
    }
}

/// The flags that make this reader.
pub(crate) fn flags(reader: Reader) -> String {
    let mark = |is_comma| if is_comma { "comma" } else { "point" };
    let flags = [
        reader.format.map(|format| format!("--format {}", format.name())),
        reader.skip_header.then(|| "--skip-header".into()),
        reader.skip_footer.then(|| "--skip-footer".into()),
        reader.skip_index.then(|| "--skip-index".into()),
        reader.skip_last_column.then(|| "--skip-last-column".into()),
        reader.decimal_comma.map(|is_comma| format!("--decimal {}", mark(is_comma))),
        reader.width.map(|width| format!("--width {width}")),
    ];
    flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A line for each reading, with its flags, its size and its first row.
pub(crate) fn list(choices: &[(Reader, Reading)]) -> Vec<String> {
    let width = choices.iter().map(|it| flags(it.0).len()).max().unwrap_or(0);
    let line = |(reader, reading): &(Reader, Reading)| {
        let (first, count) = (&reading.dungeons[0], reading.dungeons.len());
        let several =
            if count > 1 { format!("{count} dungeons, the first ") } else { String::new() };
        let mut row: Vec<_> = first.row(0).iter().take(SHOWN).map(ToString::to_string).collect();
        row.extend((first.cols() > SHOWN).then(|| "...".into()));
        let (rows, cols, row) = (first.rows(), first.cols(), row.join(", "));
        format!("{:<width$}   {several}{rows} x {cols}, starting [{row}]", flags(*reader))
    };
    choices.iter().map(line).collect()
}

use std::path::PathBuf;

use anyhow::ensure;
use dungeon_web::Worksheets;
use itertools::Itertools;

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::{output, roster};

/// Two to a page, this is more than anyone prints at once.
const MOST_DUNGEONS: usize = 5000;

/// Write a printable page of exercises, with an answer key
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon worksheet --seed 7 --count 4 --html sheet.html
  dungeon worksheet --count 2 --roster names.txt --html class.html")]
pub(crate) struct Args {
    /// The same seed gives the same exercises
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The number of dungeons on a sheet, two to a page
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=100))]
    count: u8,
    /// The file to write
    #[arg(long, value_name = "FILE", value_parser = files::html())]
    html: OutputPath,
    /// Leave out the answer key
    #[arg(long)]
    no_key: bool,
    /// Give each name in this file its own dungeons. It has one name a line, or is CSV with a heading
    /// such as Name, or First name and Last name. The keys for class.html go to class-keys.html
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// The roster's column of names: its heading or, if it has none, its number from 1. Give it twice
    /// for a name in two columns
    #[arg(long, value_name = "HEADING", requires = "roster")]
    name_column: Vec<String>,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let (file, count) = (outputs.claim(&args.html, Kind::Worksheet)?, usize::from(args.count));
    let Some(roster) = &args.roster else {
        let sheet = Worksheets::one(args.seed, count);
        return file.write_html(&if args.no_key { sheet.questions() } else { sheet.with_keys() });
    };

    let names = roster::read(roster, &args.name_column)?;
    let sheets = names.len();
    ensure!(
        sheets * count <= MOST_DUNGEONS,
        "{sheets} sheets of {count} dungeons are past the limit of {MOST_DUNGEONS} dungeons"
    );
    let keys_path = args.html.sibling("-keys");
    let keys = (!args.no_key).then(|| outputs.claim(&keys_path, Kind::AnswerKeys)).transpose()?;
    for name in names.iter().duplicates() {
        output::warning(&format!(
            "{} is listed more than once, and gets a sheet each time",
            output::printable(name)
        ));
    }
    let class = Worksheets::for_names(args.seed, count, &names);
    file.write_html(&class.questions())?;
    let [first, last] = [0, sheets - 1].map(|place| output::printable(&names[place]));
    output::note(&format!("Sheets: {sheets}, from {first} to {last}."));
    if let Some(keys) = keys {
        keys.write_html(&class.keys())?;
        output::note(&format!("The keys are in {}", keys_path.path().display()));
    }
    Ok(())
}

use std::io;

use anyhow::Context;
use dungeon_game::Dungeon;
use dungeon_game::families::{Family, Recipe};
use dungeon_game::io::FileType;

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::{interrupt, output, pick};

/// Make a random dungeon, which a seed can repeat
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  dungeon generate --rows 4 --cols 5 --family trap --min -9 --max 9
  dungeon generate --rows 4000 --cols 4000 --seed 7 -o big.npy"
)]
pub(crate) struct Args {
    /// The number of rows
    #[arg(long, value_name = "R")]
    rows: usize,
    /// The number of columns
    #[arg(long, value_name = "C")]
    cols: usize,
    /// The kind of dungeon; `dungeon list` describes them
    #[arg(long, value_name = "NAME", default_value = "hostile", value_parser = pick::one_of(Family::ALL, Family::name))]
    family: Family,
    /// The same seed gives the same dungeon, in every release
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The least room [default: the family's]
    #[arg(long, value_name = "A")]
    min: Option<i32>,
    /// The greatest room [default: the family's]
    #[arg(long, value_name = "B")]
    max: Option<i32>,
    /// Write a .json, .csv, .txt or .npy file, instead of JSON on standard output
    #[arg(short, long, value_name = "FILE", value_parser = files::file())]
    output: Option<OutputPath>,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let &Args { rows, cols, family, seed, .. } = args;
    let (min, max) = family.range();
    let (min, max) = (args.min.unwrap_or(min), args.max.unwrap_or(max));
    let recipe = Recipe::new(family, rows, cols).seed(seed).range(min, max);
    let rooms = recipe.rooms()?;
    let kind = args.output.as_ref().map_or(Some(FileType::Json), |it| FileType::of(it.path()));
    let kind = kind.context("the output file's name must end in .json, .csv, .txt or .npy")?;
    // Only what can be read back is written: all of it in memory, or of a .npy one row.
    if kind == FileType::Npy {
        Dungeon::check_size(1, cols)
            .and(Dungeon::check_size(rows, 1))
            .context("a side is too long")?;
    } else {
        Dungeon::check_size(rows, cols).context("only a .npy file may be this large")?;
    }

    let Some(path) = &args.output else {
        return Ok(kind.write_rooms(io::stdout().lock(), (rows, cols), rooms)?);
    };
    let file = outputs.claim_for(path, Kind::Dungeon, |out| {
        kind.write_rooms(out, (rows, cols), recipe.rooms().map_err(io::Error::other)?)
    })?;
    let bar = output::progress("writing");
    // Ctrl-C ends the rooms early. That is an error, and so leaves no file.
    let rooms = rooms.enumerate().take_while(|&(index, _)| {
        if index % (1 << 20) != 0 {
            return true;
        }
        bar.set(index as f64 / (rows * cols) as f64);
        !interrupt::happened()
    });
    file.write_with(|out| kind.write_rooms(out, (rows, cols), rooms.map(|(_, room)| room)))
}

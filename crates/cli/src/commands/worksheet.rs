use crate::files::{self, OutputPath};

/// Write a printable page of exercises, with an answer key
#[derive(clap::Args)]
#[command(after_help = "Example:\n  dungeon worksheet --seed 7 --count 4 --html sheet.html")]
pub(crate) struct Args {
    /// The same seed gives the same exercises
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// The number of dungeons, two to a page
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = clap::value_parser!(u8).range(1..=100))]
    count: u8,
    /// The file to write
    #[arg(long, value_name = "FILE", value_parser = files::page())]
    html: OutputPath,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let file = args.html.open()?;
    let page = dungeon_web::worksheet(args.seed, args.count.into());
    file.write_with(|out| out.write_all(page.as_bytes()))
}

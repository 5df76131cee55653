use std::io::{ErrorKind, Write};

use anyhow::Context;
use clap::builder::PossibleValuesParser;
use dungeon_web::serve;

use crate::input::{self, Input};
use crate::output;

/// Open the course and the page in the browser
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  dungeon play\n  dungeon play --lesson 5\n  dungeon play grid.csv --port 8000 --no-open"
)]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// Open this lesson of the course
    #[arg(long, value_name = "N", value_parser = PossibleValuesParser::new(dungeon_web::lesson_numbers()))]
    lesson: Option<String>,
    /// The port on 127.0.0.1; 0 picks a free one [default: 4174, or a free one if that is taken]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Print the address without opening a browser
    #[arg(long)]
    no_open: bool,
}

/// Always the same if it can be, so that saved links keep working.
const USUAL_PORT: u16 = 4174;

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let dungeon = if args.input.is_absent() { input::classic()? } else { args.input.first()? };
    let page = dungeon_web::page_to_serve(&dungeon)?;
    let port = args.port.unwrap_or(USUAL_PORT);
    let started = match serve(port, page.clone()) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && args.port.is_none() => serve(0, page),
        started => started,
    };
    let (address, server) = started.with_context(|| format!("cannot serve on port {port}"))?;

    let link = args.lesson.as_ref().map(|number| format!("#view=course&lesson={number}"));
    let url = address + &link.unwrap_or_default();
    writeln!(std::io::stdout(), "{url}")?;
    output::note("The page is at that address. Ctrl-C stops it.");
    if !args.no_open && open::that_detached(url).is_err() {
        output::warning("no browser could be opened; open the address yourself");
    }
    Ok(server.join()?)
}

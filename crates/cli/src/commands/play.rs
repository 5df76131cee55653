use std::io::{ErrorKind, Write};

use anyhow::Context;
use dungeon_game::Dungeon;
use dungeon_web::Playground;

use crate::input::Input;
use crate::output;

/// Open the live playground in the browser
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  dungeon play\n  dungeon play grid.csv --port 8000 --no-open")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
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
    let dungeon = if args.input.is_absent() {
        Dungeon::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?
    } else {
        args.input.first()?
    };
    let port = args.port.unwrap_or(USUAL_PORT);
    let playground = match Playground::bind(port, &dungeon) {
        Err(error) if error.kind() == ErrorKind::AddrInUse && args.port.is_none() => {
            Playground::bind(0, &dungeon)
        }
        Err(error) if error.kind() == ErrorKind::InvalidInput => return Err(error.into()),
        bound => bound,
    };
    let playground = playground.with_context(|| format!("cannot serve on port {port}"))?;

    writeln!(std::io::stdout(), "{}", playground.url())?;
    output::note("The playground is at that address. Ctrl-C stops it.");
    if !args.no_open && open::that_detached(playground.url()).is_err() {
        output::warning("no browser could be opened; open the address yourself");
    }
    Ok(playground.serve()?)
}

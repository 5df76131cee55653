use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, ensure};
use dungeon_problems::Problem;
use dungeon_web::{Site, pyodide};

use crate::files::{self, Kind, OutputPath, Outputs};
use crate::{input, output, pick};

/// Write the course and the page as static files, for any web host
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon site public
  dungeon site public --problem homework.json --no-answers
  dungeon site public --python node_modules/pyodide")]
pub(crate) struct Args {
    /// Where to write. It is made if it does not exist, and its other files are left alone
    #[arg(value_parser = files::folder())]
    folder: OutputPath,
    #[arg(long, value_name = "FOLDER")]
    #[arg(help = format!("Copy in Pyodide {}, so that Python works with no internet", pyodide::VERSION))]
    python: Option<PathBuf>,
    /// Add a problem of your own, from `dungeon problem`. Students can read all of that file
    #[arg(long, value_name = "FILE")]
    problem: Vec<PathBuf>,
    /// Leave out the answers to the exercises, and the solved files
    #[arg(long)]
    no_answers: bool,
}

pub(crate) fn run(args: &Args, outputs: &mut Outputs) -> anyhow::Result<()> {
    let index = outputs.claim(&args.folder.join("index.html"), Kind::Page)?;
    let mut site = Site { problems: Vec::new(), hides_answers: args.no_answers };
    for path in &args.problem {
        let file = pick::problem_file(path).map_err(|it| anyhow!("{}: {it}", path.display()))?;
        // The page stores a student's code under this name, and ends it with a space.
        let name = path.file_stem().unwrap_or_default().to_string_lossy().replace(' ', "-");
        let is_taken =
            Problem::named(&name).is_some() || site.problems.iter().any(|it| it.0 == name);
        ensure!(!is_taken, "there is a problem called {name} already: rename {}", path.display());
        site.problems.push((name, file));
    }
    let mut copies = Vec::new();
    if let Some(python) = &args.python {
        for (name, bytes) in pyodide::FILES.iter().zip(read_pyodide(python)?) {
            let path = args.folder.join(pyodide::FOLDER).join(name);
            let file = outputs.claim_for(&path, Kind::Pyodide, |out| out.write_all(&bytes))?;
            copies.push((file, bytes));
        }
    }

    for (file, bytes) in copies {
        file.write(&bytes)?;
    }
    index.write_html(&site.page(&input::classic()?)?)?;
    let python = match args.python {
        Some(_) => "The copy of Python is used only when a web server serves them.",
        None => "Python will be fetched from the internet; --python copies it in.",
    };
    let folder = args.folder.path().display();
    output::note(&format!("Put the files in {folder} on any web host. {python}"));
    Ok(())
}

fn read_pyodide(folder: &Path) -> anyhow::Result<Vec<Vec<u8>>> {
    let advice = || {
        let (folder, version) = (folder.display(), pyodide::VERSION);
        format!(
            "{folder} is not a copy of Pyodide {version}. `npm install pyodide@{version}` puts one in node_modules/pyodide"
        )
    };
    let read =
        |name: &&str| fs::read(folder.join(name)).with_context(|| format!("cannot read {name}"));
    let files: Vec<_> =
        pyodide::FILES.iter().map(read).collect::<Result<_, _>>().with_context(advice)?;
    let version = format!("\"{}\"", pyodide::VERSION);
    ensure!(
        String::from_utf8_lossy(&files[0]).contains(&version),
        "{}: it is another version",
        advice()
    );
    Ok(files)
}

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use dungeon_web::Pyodide;

use crate::files::OutputPath;
use crate::{input, output};

/// Write the course and the page as static files, for any web host
#[derive(clap::Args)]
#[command(after_help = "Examples:
  dungeon site public
  dungeon site public --python node_modules/pyodide")]
pub(crate) struct Args {
    /// Where to write. It is made if it does not exist, and its other files are left alone
    folder: PathBuf,
    #[arg(long, value_name = "FOLDER")]
    #[arg(help = format!("Copy in Pyodide {}, so that Python works with no internet", Pyodide::VERSION))]
    python: Option<PathBuf>,
}

/// What tells our page from a teacher's own.
const TITLE: &str = "<title>The Dungeon Game</title>";

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let index = args.folder.join("index.html");
    let is_ours = |old: Vec<u8>| String::from_utf8_lossy(&old).contains(TITLE);
    ensure!(
        !index.exists() || fs::read(&index).is_ok_and(is_ours),
        "cannot write {}: it exists, and is some other page. Choose another folder",
        index.display()
    );
    let mut files = Vec::new();
    if let Some(python) = &args.python {
        let folder = args.folder.join(Pyodide::FOLDER);
        files.extend(Pyodide::FILES.iter().map(|name| folder.join(name)).zip(pyodide(python)?));
    }
    files.push((index, dungeon_web::page(&input::classic()?, Some("course"))?.into_bytes()));

    for (path, bytes) in files {
        let folder = path.with_file_name("");
        fs::create_dir_all(&folder).with_context(|| format!("cannot make {}", folder.display()))?;
        OutputPath::of(path).open()?.write(&bytes)?;
    }
    let python = match args.python {
        Some(_) => "The copy of Python is used only when a web server serves them.",
        None => "Python will be fetched from the internet; --python copies it in.",
    };
    output::note(&format!("Put the files in {} on any web host. {python}", args.folder.display()));
    Ok(())
}

/// The contents of Pyodide's files.
fn pyodide(folder: &Path) -> anyhow::Result<Vec<Vec<u8>>> {
    let advice = || {
        let (folder, version) = (folder.display(), Pyodide::VERSION);
        format!(
            "{folder} is not a copy of Pyodide {version}. `npm install pyodide@{version}` puts one in node_modules/pyodide"
        )
    };
    let read =
        |name: &&str| fs::read(folder.join(name)).with_context(|| format!("cannot read {name}"));
    let files: Vec<_> =
        Pyodide::FILES.iter().map(read).collect::<Result<_, _>>().with_context(advice)?;
    let version = format!("\"{}\"", Pyodide::VERSION);
    ensure!(
        String::from_utf8_lossy(&files[0]).contains(&version),
        "{}: it is another version",
        advice()
    );
    Ok(files)
}

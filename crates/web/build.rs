//! Lists the files that the page embeds, so that nobody has to.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let home = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("Cargo sets it"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    // `course` is a link, which packaging turns into a copy. On Windows, git may not make links.
    let link = home.join("course");
    let course = if link.is_dir() { link } else { home.join("../../docs/course") };
    for (list, folder) in [("modules.rs", home.join("assets/js")), ("course.rs", course)] {
        println!("cargo::rerun-if-changed={}", folder.display());
        let mut entries = String::new();
        add_files(&folder, "", &mut entries)?;
        fs::write(out.join(list), format!("&[{entries}]"))?;
    }
    Ok(())
}

fn add_files(folder: &Path, prefix: &str, entries: &mut String) -> io::Result<()> {
    let mut paths =
        fs::read_dir(folder)?.map(|it| Ok(it?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with('.') {
        } else if path.is_dir() {
            add_files(&path, &format!("{prefix}{name}/"), entries)?;
        } else if path.extension().is_some_and(|it| it == "js" || it == "md" || it == "py") {
            let (name, path) = (format!("{prefix}{name}"), path.to_string_lossy());
            write!(entries, "({name:?}, include_str!({path:?})),").map_err(io::Error::other)?;
        }
    }
    Ok(())
}

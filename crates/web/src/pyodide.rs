//! Python for the page, which fetches it only when a learner asks for it.

use serde_json::{Value, json};

/// The one version of Pyodide that the page runs on.
pub const VERSION: &str = "314.0.8";

/// The folder beside the page in which a copy is looked for first.
pub const FOLDER: &str = "pyodide";

/// The files that a copy must have. The first names the version.
pub const FILES: &[&str] = &[
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
];

pub(crate) fn address() -> String {
    format!("https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/")
}

pub(crate) fn for_the_page() -> Value {
    json!({
        "version": VERSION,
        "beside": format!("{}/", FOLDER),
        "published": address(),
        "files": FILES,
        "driver": include_str!("../assets/driver.py"),
    })
}

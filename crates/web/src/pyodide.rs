//! Python for the page, which fetches it only when a learner asks for it.

use serde_json::{Value, json};

/// The one version of Pyodide that the page runs on.
#[derive(Debug)]
pub struct Pyodide;

impl Pyodide {
    /// Its version.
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

    /// Where its makers publish it.
    pub(crate) fn address() -> String {
        format!("https://cdn.jsdelivr.net/pyodide/v{}/full/", Self::VERSION)
    }

    pub(crate) fn for_the_page() -> Value {
        json!({
            "version": Self::VERSION,
            "beside": format!("{}/", Self::FOLDER),
            "published": Self::address(),
            "files": Self::FILES,
            "driver": include_str!("../assets/driver.py"),
        })
    }
}

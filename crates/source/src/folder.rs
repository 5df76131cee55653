//! How the files beside a solution are reached.

/// The files that lie beside a solution. `()` has none.
pub trait Folder {
    /// The text of the file at this path, which is relative to the solution's folder.
    fn read(&self, path: &str) -> Option<String>;

    /// The names of the other files in the solution's language.
    fn siblings(&self) -> Vec<String>;
}

impl Folder for () {
    fn read(&self, _: &str) -> Option<String> {
        None
    }

    fn siblings(&self) -> Vec<String> {
        Vec::new()
    }
}

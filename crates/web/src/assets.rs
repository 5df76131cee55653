//! The page's files, embedded at compile time.

/// Each file's path within its folder, and its text. `build.rs` makes the lists.
type Folder = &'static [(&'static str, &'static str)];

/// `assets/js`. A module is imported as `#` and its path, without the ending.
pub(crate) const MODULES: Folder = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

pub(crate) const COURSE: Folder = include!(concat!(env!("OUT_DIR"), "/course.rs"));

pub(crate) const ENGINE: &[u8] = include_bytes!("../assets/built/engine.wasm.gz");
pub(crate) const EDITOR: &[u8] = include_bytes!("../assets/built/editor.js.gz");

pub(crate) const STYLES: &str = concat!(
    include_str!("../assets/css/theme.css"),
    include_str!("../assets/css/controls.css"),
    include_str!("../assets/css/board.css"),
    include_str!("../assets/css/player.css"),
    include_str!("../assets/css/pictures.css"),
    include_str!("../assets/css/editor.css"),
    include_str!("../assets/css/layout.css"),
    include_str!("../assets/css/course.css"),
    include_str!("../assets/css/solution.css"),
    include_str!("../assets/css/compare.css"),
);

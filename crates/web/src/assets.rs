//! The page's files, embedded at compile time.

macro_rules! embed {
    ($folder:literal, $extension:literal: $($name:literal),+ $(,)?) => {
        &[$(($name, include_str!(concat!("../assets/", $folder, $name, $extension)))),+]
    };
}

pub(crate) const TEMPLATE: &str = include_str!("../assets/page.html");

pub(crate) const STYLES: &[(&str, &str)] =
    embed!("css/", ".css": "theme", "layout", "controls", "board", "player", "pictures", "editor");

/// Each is imported as `#name`.
pub(crate) const MODULES: &[(&str, &str)] = embed!("js/", ".js":
    "main", "dom", "board", "player", "source", "editor", "playground",
    "views/problem", "views/strategies", "views/race", "views/quiz", "views/pitfalls",
    "pictures/index", "pictures/needs", "pictures/memo", "pictures/search", "pictures/arrivals",
    "pictures/routes", "pictures/squeeze",
);

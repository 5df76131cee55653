//! The one list of languages.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Cpp,
    C,
    Java,
    JavaScript,
    TypeScript,
    Go,
    Rust,
}

use Language::{C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};

impl Language {
    pub const ALL: &[Self] = &[Python, Cpp, C, Java, JavaScript, TypeScript, Go, Rust];

    /// The endings of its files' names, the usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Python => &["py"],
            Cpp => &["cpp", "cc", "cxx", "c++"],
            C => &["c"],
            Java => &["java"],
            JavaScript => &["js", "cjs", "mjs"],
            TypeScript => &["ts", "cts", "mts"],
            Go => &["go"],
            Rust => &["rs"],
        }
    }

    pub fn of(path: &std::path::Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.iter().copied().find(|it| it.extensions().contains(&extension.as_str()))
    }

    /// The language that a notebook or a Markdown page calls by this name.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_lowercase();
        let name = name.trim_end_matches(['2', '3']).replace("golang", "go");
        let is_it = |it: &Self| {
            it.extensions().contains(&&*name) || format!("{it:?}").eq_ignore_ascii_case(&name)
        };
        Self::ALL.iter().copied().find(is_it)
    }

    /// The usual extensions, as a phrase: `.py, .cpp, ... or .rs`.
    pub fn listed() -> String {
        let [most @ .., last] = Self::ALL else { return String::new() };
        let most: Vec<_> = most.iter().map(|it| it.extensions()[0]).collect();
        format!(".{} or .{}", most.join(", ."), last.extensions()[0])
    }

    /// Whether a file is run from top to bottom, with no compiler and no declared types.
    pub fn is_script(self) -> bool {
        matches!(self, Python | JavaScript | TypeScript)
    }

    /// The files that any driver needs in order to run wrapped code, each as a name and a text.
    pub fn modules(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Python => &[
                ("dungeon_load.py", include_str!("../python/dungeon_load.py")),
                ("dungeon_python2.py", include_str!("../python/dungeon_python2.py")),
                ("dungeon_writes.py", include_str!("../python/dungeon_writes.py")),
            ],
            JavaScript | TypeScript => {
                &[("dungeon_load.cjs", include_str!("../javascript/dungeon_load.cjs"))]
            }
            Cpp | C | Java | Go | Rust => &[],
        }
    }

    pub(crate) fn is_c_or_cpp(self) -> bool {
        matches!(self, C | Cpp)
    }

    pub(crate) fn runs_on_node(self) -> bool {
        matches!(self, JavaScript | TypeScript)
    }
}

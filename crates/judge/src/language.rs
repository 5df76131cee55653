//! How each language's solution is wrapped, built and run.
//!
//! A driver prints [`MARK`](crate::process::MARK) and `ready`, and then for each dungeon on its
//! standard input the mark and the answer. Whatever else the solution prints is passed over.

use std::path::Path;

/// A program that may go by several names, and its arguments. `./` is the temporary folder.
pub(crate) type Tool = (&'static [&'static str], &'static [&'static str]);

pub(crate) struct Language {
    extensions: &'static [&'static str],
    /// What the solution is saved as. Messages get the user's own file name back.
    pub(crate) solution: &'static str,
    /// Put before the solution on its first line, so that line numbers stay as they are.
    pub(crate) preamble: &'static str,
    /// The names and texts of the files that go beside it.
    pub(crate) driver: &'static [(&'static str, &'static str)],
    pub(crate) build: Option<Tool>,
    pub(crate) run: Tool,
}

const BUILT: Tool = (&["./driver.exe"], &[]);

const LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["py"],
        solution: "Solution.py",
        preamble: "",
        driver: &[("driver.py", include_str!("../drivers/driver.py"))],
        build: None,
        run: (&["python3", "python"], &["-B", "-X", "utf8", "driver.py"]),
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        solution: "Solution.cpp",
        preamble: "",
        driver: &[("driver.cpp", include_str!("../drivers/driver.cpp"))],
        // An index out of range or a signed overflow is a crash, and not left to the optimiser's luck.
        build: Some((
            &["g++", "clang++"],
            &[
                "-std=c++20",
                "-O1",
                "-D_GLIBCXX_ASSERTIONS",
                "-fsanitize=signed-integer-overflow",
                "-fsanitize-undefined-trap-on-error",
                "driver.cpp",
                "-o",
                "driver.exe",
            ],
        )),
        run: BUILT,
    },
    Language {
        extensions: &["java"],
        solution: "Solution.java",
        preamble: "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; import javafx.util.*; ",
        driver: &[
            ("Driver.java", include_str!("../drivers/Driver.java")),
            ("javafx/util/Pair.java", include_str!("../drivers/Pair.java")),
        ],
        build: Some((
            &["javac"],
            &[
                "-J-XX:-UsePerfData",
                "-J-XX:TieredStopAtLevel=1",
                "-encoding",
                "UTF-8",
                "-cp",
                ".",
                "Solution.java",
                "Driver.java",
            ],
        )),
        run: (
            &["java"],
            &["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Xss16m", "-cp", ".", "Driver"],
        ),
    },
    Language {
        extensions: &["js", "cjs"],
        solution: "Solution.js",
        preamble: "",
        driver: &[("driver.cjs", include_str!("../drivers/driver.cjs"))],
        build: None,
        run: (&["node", "nodejs"], &["driver.cjs"]),
    },
    Language {
        extensions: &["rs"],
        solution: "Solution.rs",
        preamble: "",
        driver: &[("driver.rs", include_str!("../drivers/driver.rs"))],
        build: Some((
            &["rustc"],
            &["--edition=2021", "-O", "-Awarnings", "driver.rs", "-o", "driver.exe"],
        )),
        run: BUILT,
    },
];

impl Language {
    pub(crate) fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// The source as it is saved: without a byte-order mark or a Java package, and line for line.
    pub(crate) fn adapt(&self, source: &[u8]) -> String {
        let wide = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
            String::from_utf16_lossy(
                &bytes.as_chunks().0.iter().copied().map(unit).collect::<Vec<_>>(),
            )
        };
        let source = match source {
            [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
            [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
        };
        let lines = source.split_inclusive('\n').map(|line| {
            let package = line.trim_start().starts_with("package ") && self.extensions == ["java"];
            line.split_once(';').filter(|_| package).map_or(line, |(_, rest)| rest)
        });
        [self.preamble].into_iter().chain(lines).collect()
    }
}

//! The file that a learner starts from: the statement, and a function that is not right yet.

use dungeon_problems::{FirstAnswer, Problem};

use crate::Language::{self, C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};

impl Language {
    /// The text of a starter. It compiles, and looks at the first room only.
    pub fn starter(self, problem: Problem) -> String {
        let mark = if self == Python { "#" } else { "//" };
        let flag = problem.flag();
        let about = format!("{}\n\nTo test it: dungeon check FILE{flag}", problem.statement());
        // A teacher's text must not end its comment. Java reads `\u` even there.
        let about = about.replace(['\r', '\0', '\u{2028}', '\u{2029}'], "").replace("\\u", "\\ u");
        let comment = textwrap::indent(&textwrap::fill(&about, 76), &format!("{mark} "));
        format!("{comment}\n\n{}", self.function(problem))
    }

    /// The starter without its statement.
    pub fn function(self, problem: Problem) -> String {
        let starter = problem.starter;
        let rows = problem.lists.map_or(&[][..], |lists| lists.names);
        let firsts: Vec<_> = rows.iter().map(|name| format!("{name}[0]")).collect();
        let value = match starter.answer {
            FirstAnswer::Room if rows.is_empty() => "dungeon[0][0]",
            FirstAnswer::Room => &firsts.join(" + "),
            FirstAnswer::Need => self.first_need(),
        };
        let template = match self {
            Python => include_str!("../starters/python.txt"),
            Cpp => include_str!("../starters/cpp.txt"),
            C => include_str!("../starters/c.txt"),
            Java => include_str!("../starters/java.txt"),
            JavaScript => include_str!("../starters/javascript.txt"),
            TypeScript => include_str!("../starters/typescript.txt"),
            Go => include_str!("../starters/go.txt"),
            Rust => include_str!("../starters/rust.txt"),
        };
        let name = if self == Rust { starter.snake_case } else { starter.camel_case };
        // The line that names a row is there once for each list.
        let line = template.split_inclusive('\n').find(|it| it.contains("ROW")).unwrap_or_default();
        let named = |(index, row): (usize, &&str)| {
            line.replace("ROW", row).replace("INDEX", &index.to_string())
        };
        let text = template.replace(line, &rows.iter().enumerate().map(named).collect::<String>());
        text.replace("NAME", name).replace("TASK", starter.task).replace("VALUE", value)
    }

    fn first_need(self) -> &'static str {
        match self {
            Python | Cpp => "max(1, 1 - dungeon[0][0])",
            Go => "max(1, 1-dungeon[0][0])",
            C => "dungeon[0][0] < 0 ? 1 - dungeon[0][0] : 1",
            Java | JavaScript | TypeScript => "Math.max(1, 1 - dungeon[0][0])",
            Rust => "1.max(1 - dungeon[0][0])",
        }
    }
}

//! What it costs to read a large solution, find its edits and make the first drafts, at one size
//! and at ten times that. A ratio near 10 shows a cost that grows no faster than the file.

use std::hint::black_box;
use std::time::{Duration, Instant};

use dungeon_problems::Problem;
use dungeon_source::{Fix, Form, Language};

const PYTHON: &str = include_str!("../docs/course/solved/rolling.py");
const CPP: &str =
    "int calculateMinimumHP(vector<vector<int>>& d) { return max(1, 1 - d[0][0]); }\n";

/// Each has a name, a language, the solution, and one of the pieces that follow it.
const FILES: [(&str, Language, &str, &str); 4] = [
    ("Python functions", Language::Python, PYTHON, "def f#(grid):\n    return grid[0][0] + #\n"),
    ("Python tests", Language::Python, PYTHON, "a# = [[#]]\nassert calculateMinimumHP(a#)\n"),
    (
        "C++ functions",
        Language::Cpp,
        CPP,
        "int f#(vector<vector<int>>& g) { return g[0][0] + #; }\n",
    ),
    ("rows of a pasted dungeon", Language::Python, PYTHON, ""),
];

fn main() {
    println!("| a solution, and | 1,000 | 10,000 | ratio |\n|---|--:|--:|--:|");
    for (name, language, solution, piece) in FILES {
        let [small, large] = [1000, 10_000].map(|count| {
            let pieces = (0..count).map(|number| piece.replace('#', &number.to_string()));
            let rest = match piece {
                "" => format!("big = {:?}\n", vec![[-123; 4]; count]),
                _ => pieces.collect(),
            };
            time(language, &format!("{solution}{rest}"))
        });
        println!("| {name} | {small:.0?} | {large:.0?} | {:.1} |", large.div_duration_f64(small));
    }
}

/// The least of three turns.
fn time(language: Language, text: &str) -> Duration {
    let turn = |_| {
        let start = Instant::now();
        let form = &Form::for_problem(Problem::default(), language, text, &())[0];
        let edits = form.fixes_after(&Fix::default());
        assert!(edits.len() > 10);
        for edit in &edits[..10] {
            black_box(form.drafts(&[form.code(edit)]));
        }
        start.elapsed()
    };
    (0..3).map(turn).min().unwrap_or_default()
}

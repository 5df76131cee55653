//! Each rule's example is its test.

use std::collections::HashSet;

use crate::entry::Goal;

use crate::Language::{self, Cpp, Java, JavaScript, Python, Rust};
use crate::edits::rule::Example::{self, File, Line};
use crate::edits::{Code, Fix, Rule};
use crate::tokens::Tokens;

/// A solution with the variables that an example of a line may use.
fn around(language: Language, line: &str) -> String {
    let solution = match language {
        Python => {
            "def solve(grid):
  m, n = len(grid), len(grid[0])
  need, row = make(m), make(n)
  for i in range(m):
    for j in range(n):
      down, right = need[i][j], row[j]
      best = down + right
      LINE
  return best"
        }
        Rust => {
            "fn solve(grid: Vec<Vec<i32>>) -> i32 {
  let (m, n) = (grid.len(), grid[0].len());
  let (mut need, mut row) = make();
  for i in 0..m { for j in 0..n {
      let down = need[i][j]; let right = row[j]; let mut best = down + right;
      LINE
  } }
}"
        }
        Cpp | Java => {
            "int solve(Grid grid) {
  int m = grid.size(), n = grid[0].size(); Grid need; Row row;
  for (int i = 0; i < m; i++) for (int j = 0; j < n; j++) {
      int down = need[i][j], right = row[j], best = down + right;
      LINE
  }
}"
        }
        JavaScript => {
            "function solve(grid) {
  let m = grid.length, n = grid[0].length, need, row;
  for (let i = 0; i < m; i++) for (let j = 0; j < n; j++) {
      let down = need[i][j], right = row[j], best = down + right;
      LINE
  }
  return 1;
}"
        }
        other => panic!("there is no solution in {other:?} to put a line into"),
    };
    solution.replace("LINE", &line.replace('\n', "\n      "))
}

fn every_rule() -> impl Iterator<Item = &'static Rule> {
    super::all(Python).into_iter().flatten().chain(super::javascript::RULES)
}

/// The other spellings of a slip, by its rule.
const FURTHER: &[(&str, Example)] = &[
    ("key-without-separator", Line(JavaScript, "let key = `${i}${j}`;", "let key = `${i},${j}`;")),
    ("key-without-separator", Line(Java, r#"key = i + "" + j;"#, r#"key = i + "," + j;"#)),
    ("opposite-condition", Line(Cpp, "if (lives(i)) break;", "if (!(lives(i))) break;")),
    ("wrong-sign", Line(Python, "return best", "return -best")),
    ("stray-offset", Line(Python, "return 1 - best", "return - best")),
    ("wrong-default", Line(Python, "down = memo.get(key)", "down = memo.get(key, 10**9)")),
    ("downward-range", Line(Rust, "for r in m - 1..0 {}", "for r in (0..=m - 1).rev() {}")),
];

/// The edit must also be credited to the rule, or else its hint would never be shown.
#[test]
fn each_rule_makes_the_change_of_its_example() {
    let mut failures = Vec::new();
    let own = every_rule().map(|rule| (rule.name, &rule.example));
    for (name, example) in own.chain(FURTHER.iter().map(|(name, example)| (*name, example))) {
        let (language, before, after) = match *example {
            Line(language, before, after) => {
                (language, around(language, before), around(language, after))
            }
            File(language, before, after) => (language, before.into(), after.into()),
        };
        let tokens = Tokens::new(language, &before);
        let code = Code::new(tokens.file(), Goal::default(), false);
        let fixes = code.fixes_after(&Fix::default(), &before);
        let fix = fixes.iter().find(|fix| fix.edits.len() == 1 && fix.apply(&before) == after);
        let maker = fix.map(|fix| fix.edits[0].0.name);
        if maker != Some(name) {
            failures.push(format!("the change of {name} was made by {maker:?}"));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn no_two_rules_share_a_name() {
    let mut names = HashSet::new();
    for rule in every_rule() {
        assert!(names.insert(rule.name), "{rule:?}");
    }
}

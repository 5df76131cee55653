//! Each rule's example is its test.

use std::collections::HashSet;

use crate::entry::Goal;

use crate::Language::{self, Cpp, Java, JavaScript, Python, Rust};
use crate::edits;
use crate::edits::rule::Example::{File, Line};
use crate::tokens::{Tokens, rewrite};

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

/// The edit must also be credited to the rule, or else its hint would never be shown.
#[test]
fn each_rule_makes_the_change_of_its_example() {
    let mut failures = Vec::new();
    for rule in super::all() {
        let (language, before, after) = match rule.example {
            Line(language, before, after) => {
                (language, around(language, before), around(language, after))
            }
            File(language, before, after) => (language, before.into(), after.into()),
        };
        let moves = edits::all(&Tokens::new(language, &before), Goal::default(), false);
        let mut edits = moves.iter().filter(|it| it.edits.len() == 1).map(|it| &it.edits[0]);
        let edit = edits.find(|edit| rewrite(&before, &edit.replacements) == after);
        let maker = edit.map(|edit| edit.rule.name);
        if maker != Some(rule.name) {
            failures.push(format!("the change of {} was made by {maker:?}", rule.name));
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}

#[test]
fn no_two_rules_share_a_name() {
    let mut names = HashSet::new();
    for rule in super::all() {
        assert!(names.insert(rule.name), "{rule:?}");
    }
}

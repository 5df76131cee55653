//! Reading code, with no compiler: which function is called, what is left out, and what is edited.

use dungeon_problems::Problem;
use dungeon_source::Language::{self, C, Cpp, Go, Java, JavaScript, Python, Rust, TypeScript};
use dungeon_source::{Fix, Form};

fn forms(language: Language, code: &str) -> Vec<Form> {
    Form::for_problem(Problem::default(), language, code, &())
}

fn first(language: Language, code: &str) -> Form {
    forms(language, code).remove(0)
}

/// Code, and a part of what is built from it.
const ENTRIES: &[(Language, &str, &str)] = &[
    (
        Python,
        "class A:\n  def go(self, g, i, j): return 1\n  def f(self, g): return self.go(g, 0, 0)",
        "A().f(dungeon_grid)",
    ),
    (
        Python,
        "def show(g): print(g)\ndef table(g): return g\ndef best(g): return table(g)",
        "return best(",
    ),
    (Python, "def minPoints(m, n, points): return 1", "(dungeon_rows, dungeon_cols, dungeon_grid)"),
    (Python, "def f(grid, width, height): return 1", "f(dungeon_grid, dungeon_cols, dungeon_rows)"),
    (Python, "def f(g):\n  print 'a', g\n  return 1L", "print( 'a', g)\n  return 1\n"),
    (
        Cpp,
        "int Solution::calculateMinimumHP(vector<vector<int> > &A) { return 1; }",
        "class Solution { public: int calculateMinimumHP",
    ),
    (
        Cpp,
        "#if 0\nint a(vvi g) {}\n#endif\nnamespace n { struct S { static int b(vvi g) { return 1; } }; }",
        "n::S::b(dungeon_vectors())",
    ),
    (
        C,
        "int f(int** d, int size, int* colSize) { return 1; }",
        "f(dungeon_pointers(), dungeon_rows, dungeon_widths)",
    ),
    (C, "int f(int m, int n, int a[m][n]) { return 1; }", "dungeon_block(dungeon_cols)"),
    (
        Java,
        "package a.b;\nclass S { int f(int[][] g) { return 1; } }",
        "package a.b;import java.util.*;",
    ),
    (
        JavaScript,
        "module.exports = { calculateMinimumHP: function (A) { return /[)]/ } }",
        "module.exports.calculateMinimumHP(",
    ),
    (
        JavaScript,
        "import { a as b } from './x.js'\nexport const f = g => b(g)",
        "const { a: b } = require('./x.js')",
    ),
    (
        TypeScript,
        "export class K { run(g: Array<Array<number>>): number { return 1 } }",
        "new K().run(dungeon_grid)",
    ),
    (
        Go,
        "package lc\nfunc f(g [][]int) int { return math.MaxInt }",
        "package main; import \"math\";",
    ),
    (Rust, "//! Doc\nfn f<'a>(g: &'a [Vec<i32>]) -> i32 { 1 }\nfn main() {}", "f(&mut clock.grid"),
];

#[test]
fn the_entry_is_found_and_no_line_moves() {
    for &(language, code, wanted) in ENTRIES {
        let text = first(language, &format!("{code}\n\"last line\"")).text(&Fix::default());
        assert!(text.contains(wanted), "{text}");
        assert_eq!(
            text.lines().position(|it| it.contains("last line")),
            Some(code.lines().count())
        );
    }
}

#[test]
fn the_authors_tests_are_left_out_and_what_the_solution_needs_is_kept() {
    let python = "import pytest, os\nfrom util import low\nWALL = 9\ndef f(g): return low(WALL)\n\
        got = f([[1]])\nprint(got)\n@pytest.mark.x\ndef test_it(): pass\n";
    let text = first(Python, python).text(&Fix::default());
    assert!(["low\n", "WALL = 9"].iter().all(|it| text.contains(it)), "{text}");
    assert!(!["got", "pytest"].iter().any(|it| text.contains(it)), "{text}");
}

#[test]
fn a_file_that_reads_its_input_is_a_program_unless_only_the_method_reads() {
    let kinds = |code| forms(Python, code).iter().map(Form::is_program).collect::<Vec<_>>();
    assert_eq!(kinds("print(input())"), [true]);
    assert_eq!(kinds("def solve(g): return 1\nprint(solve(input()))"), [true, false, false]);
    assert_eq!(kinds("def calculateMinimumHP(g): return input()"), [false]);
    assert!(!first(Python, "x = 1").can_start());
}

#[test]
fn a_choice_between_functions_is_told() {
    let form = first(Python, "def slow(g): return 1\ndef quick(g): return 1");
    assert!(form.notes()[0].contains("too: `") && form.notes()[0].contains("`slow`, on line 1"));
    assert!(first(Python, "def calculate_minimum_hp(g): return 1").notes().is_empty());
}

const TABLE: &str = "int f(vector<vector<int>> &g) {\n  int m = g.size(), n = g[0].size();\n  \
    vector<int> t(n + 1, 1e9);\n  t[n - 1] = 1;\n  for (int i = m - 1; i >= 0; i--)\n    \
    for (int j = n - 1; j >= 0; j--)\n      t[j] = max(1, min(t[j], t[j + 1]) - g[i][j]);\n  return t[0];\n}";

#[test]
fn each_kind_of_slip_has_the_edit_that_undoes_it() {
    for (right, slip) in [
        ("i >= 0", "i > 0"),
        (") - g", ") + g"),
        ("min(", "max("),
        ("t[j + 1]", "t[j]"),
        ("g[i][j]", "g[j][i]"),
        ("t(n + 1", "t(m + 1"),
        ("g[0].size", "g.size"),
        ("> &g", "> g"),
        ("max(1, min(t[j], t[j + 1]) - g[i][j])", "min(t[j], t[j + 1]) - g[i][j]"),
        ("]) - g[i][j])", "])) - g[i][j]"),
        ("]) - g[i][j])", "]))"),
        ("j = n - 1; j >= 0; j--", "j = 0; j < n; j++"),
        ("t[0];", "t[0] + 1;"),
    ] {
        let form = first(Cpp, &TABLE.replace(right, slip));
        let wanted = TABLE.lines().enumerate().find(|(_, it)| it.contains(right)).unwrap();
        let wanted = [(wanted.0 + 1, wanted.1.to_owned())];
        assert!(
            form.fixes_after(&Fix::default()).iter().any(|fix| fix.lines(&form.original) == wanted),
            "{slip}"
        );
    }
}

#[test]
fn no_text_causes_a_panic() {
    let samples = ENTRIES.iter().map(|it| (it.0, it.1)).chain([(Cpp, TABLE), (Python, "é = '\\é")]);
    for (language, code) in samples {
        for (cut, _) in code.char_indices().step_by(if code == TABLE { 37 } else { 3 }) {
            let without_one: String =
                code[..cut].chars().chain(code[cut..].chars().skip(1)).collect();
            for text in [&code[..cut], &code[cut..], &without_one] {
                let form = first(language, text);
                assert_ne!(form.watched(&[&Fix::default()]), Some(vec![String::new()]));
                form.lookups();
                for fix in form.fixes_after(&Fix::default()).iter().step_by(7) {
                    assert!(form.line(fix.place(&form.original).0).is_some());
                    assert_ne!(form.drafts(&[form.code(fix)]).0, [""]);
                }
            }
        }
    }
}

#[test]
fn solve_is_taken_unless_it_only_helps_the_function_with_the_problems_name() {
    let (solve, other) = ("def solve(d):\n  return 1\n", "def other(d):\n  return 2\n");
    for (problem, first, expected) in [
        ("classic", other, "solve"),
        ("rising", "def rising_slowly(d):\n  return 2\n", "solve"),
        ("rising", "def agrees(d):\n  return solve(d) == 2\n", "solve"),
        ("rising", "def rising(d):\n  return solve(d[0])\n", "rising"),
    ] {
        let code = format!("{first}{solve}");
        let forms = Form::for_problem(Problem::named(problem).unwrap(), Python, &code, &());
        let text = forms[0].text(&Fix::default());
        assert!(text.ends_with(&format!("return {expected}(dungeon_grid)\n")), "{text}");
    }
}

#[test]
fn a_twist_takes_the_function_with_its_name_or_else_the_one_that_calls_the_classic() {
    let code = "def calculateMinimumHP(d):\n  return 1\n\
        def solve(d):\n  return calculateMinimumHP(d)\n\
        def with_turns(d):\n  return 2\n";
    let called = |problem| {
        let call = |form: &Form| {
            form.text(&Fix::default())
                .rsplit("return ")
                .next()
                .unwrap()
                .replace("(dungeon_grid)\n", "")
        };
        let mut calls: Vec<_> =
            Form::for_problem(problem, Python, code, &()).iter().map(call).collect();
        calls.dedup();
        calls
    };
    assert_eq!(called(Problem::default()), ["calculateMinimumHP"]);
    assert_eq!(called(Problem::named("shield").unwrap()), ["solve", "calculateMinimumHP"]);
    assert_eq!(called(Problem::named("turns").unwrap()), ["with_turns", "calculateMinimumHP"]);
}

#[test]
fn a_chosen_attempt_is_not_replaced_by_a_later_one() {
    let class = |value| format!("class Solution:\n  def f(self, g): return {value}\n");
    let code = class(11) + &class(22);
    for form in Form::for_function("2", Problem::default(), (Python, &code, &())).unwrap() {
        assert!(
            form.text(&Fix::default()).contains("11") && !form.text(&Fix::default()).contains("22")
        );
    }
}

#[test]
fn what_never_ran_and_a_pasted_dungeon_are_left_out() {
    let numbers = "777, ".repeat(200);
    let code = format!(
        "import os, sys, time\ndef f(g): return f'{{time.time()}}'\nbig = [{numbers}]\nused = [{}]\n\
         f(big)\nlen(used)\nsys.exit()\nos.remove('work')\n",
        numbers.replace('7', "8")
    );
    let text = first(Python, &code).text(&Fix::default());
    assert!(!text.contains("777") && !text.contains("remove"), "{text}");
    assert!(text.contains("888") && text.contains("import os, sys, time"), "{text}");
    let only_in_a_string = "import time\ndef f(g): return f'{time.time()}'";
    assert!(first(Python, only_in_a_string).text(&Fix::default()).contains("import time"));
}

#[test]
fn edits_in_turn_come_to_the_same_lines_as_the_code_that_was_tried() {
    let form = first(Cpp, TABLE);
    for start in (0..300).step_by(13) {
        let mut fix = Fix::default();
        for depth in 0..4 {
            // Each move must be one that the edited text has when it is read afresh.
            let afresh = first(Cpp, &form.code(&fix));
            let mut fixes = form.fixes_after(&fix);
            let place = (start + 41 * depth) % fixes.len();
            fix = fixes.swap_remove(place);
            assert_eq!(form.code(&fix), afresh.code(&afresh.fixes_after(&Fix::default())[place]));
            let mut lines: Vec<_> = TABLE.lines().map(String::from).collect();
            fix.lines(TABLE).into_iter().for_each(|(line, text)| lines[line - 1] = text);
            assert!(
                lines.iter().map(|it| it.trim_end()).eq(form.code(&fix).lines().map(str::trim_end))
            );
        }
    }
}

#[test]
fn the_same_slip_in_two_loops_is_one_move_of_two_edits() {
    let form = first(Cpp, &TABLE.replace(">= 0", "> 0"));
    let fixes = form.fixes_after(&Fix::default());
    assert_eq!(fixes.iter().find(|fix| form.code(fix) == TABLE).unwrap().parts().len(), 2);
}

#[test]
fn versions_that_differ_only_in_values_share_a_draft() {
    let versions = [TABLE.into(), TABLE.replace("min(", "max("), TABLE.replace("> &g", "> g")];
    let (drafts, picks) = first(Cpp, TABLE).drafts(&versions);
    assert_eq!(picks.iter().map(|it| it.draft).collect::<Vec<_>>(), [0, 0, 1]);
    assert_eq!(picks.iter().map(|it| it.texts.iter().sum()).collect::<Vec<usize>>(), [0, 1, 0]);
    assert!(drafts[0].contains("max(t[j]") && drafts[0].contains("min(t[j]"));
}

#[test]
fn a_memo_is_a_table_that_is_tested_and_then_returned() {
    for (body, wanted) in [
        ("if (memo[i] != -1) return memo[i];", vec!["memo"]),
        ("Integer known = memo.get(i);\nif (known != null) return known;", vec!["memo"]),
        ("memo[i] = 1;\nreturn memo[i];", vec![]),
        ("int low = path.get(i);\nif (low < 1) return 1;", vec![]),
    ] {
        let found = first(Java, &format!("int solve(int[][] grid) {{\n{body}\n}}")).lookups();
        assert_eq!(found.iter().map(|(name, _)| name).collect::<Vec<_>>(), wanted, "{body}");
    }
}

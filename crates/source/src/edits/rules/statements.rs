//! A statement that should go, return its value, or stand in another block.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "break-for-continue",
        rank: Common,
        hint: "After this line, should the later turns of the loop still run?",
        example: Line(Python, "if best < 1: break", "if best < 1: continue"),
        changes: |at, _| at.toggle(&[("break", "continue")]),
    },
    Rule {
        name: "stray-statement",
        rank: Rare,
        hint: "What does this statement do on the dungeon above, and is that what you want?",
        example: Line(Python, "need[i][j] += 1", "pass"),
        changes: |at, code| {
            let statement = statement_at(at, code)?;
            require(is_action(at) || at.is("if return break continue"))?;
            let nothing = match code.language {
                Python => "pass",
                _ if at.follows_header() => ";",
                _ => "",
            };
            Some(vec![statement.replace(nothing)])
        },
    },
    Rule {
        name: "missing-return",
        rank: Occasional,
        hint: "This works out a value. Where does that value go?",
        example: Line(Python, "go(0, 0)", "return go(0, 0)"),
        changes: |at, code| {
            let (statement, operand) = (statement_at(at, code)?, at.operand()?);
            let is_update = code.is_number(operand) && operand.after().is("+= -=");
            require(is_action(at) && !is_update && !statement.has("="))?;
            Some(vec![statement.prepend("return ")])
        },
    },
    Rule {
        name: "tests-in-the-wrong-order",
        rank: Occasional,
        hint: "What does this test take for granted, and which line makes sure of that?",
        example: Line(
            Cpp,
            "if (row[j]) return 1;\nif (j == n) return 0;",
            "if (j == n) return 0;\nif (row[j]) return 1;",
        ),
        changes: |at, code| {
            let first = statement_at(at, code).filter(|_| at.is("if"))?;
            let second = statement_at(first.after(), code).filter(|it| it.first().is("if"))?;
            Some(vec![first.exchange(second).pointing_at(first)])
        },
    },
    Rule {
        name: "wrong-indentation",
        rank: Rare,
        hint: "Which block does this line belong to, and how often should it run?",
        example: File(
            Python,
            "def solve(grid):\n  for row in grid:\n    go(row)\n    return 1",
            "def solve(grid):\n  for row in grid:\n    go(row)\n  return 1",
        ),
        changes: |at, code| {
            require(code.language == Python)?;
            let statement = statement_at(at, code).filter(|it| *it == at.rest_of_line())?;
            Some(code.margins.iter().map(|margin| statement.indent(margin)).collect())
        },
    },
];

/// The statement that starts here, in the body of a function.
fn statement_at<'a>(at: Piece<'a>, code: &Code<'a>) -> Option<Piece<'a>> {
    require(at.starts_line() || at.before().is("; {") || at.follows_header())?;
    require(at.parent().is_none_or(|open| open.is("{")) && code.body_around(at)?.contains(at))?;
    Some(at.statement())
}

/// Whether the statement that starts here is a call or an assignment, and declares nothing.
fn is_action(start: Piece) -> bool {
    start.operand().is_some_and(|it| !it.after().is_name() || it.after().starts_line())
}

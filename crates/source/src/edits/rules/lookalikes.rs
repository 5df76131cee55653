//! Code that compiles, and looks like what was meant, but means something else.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "empty-body",
        rank: Common,
        hint: "Which statement belongs to this `if` or loop? Read the line to its very end.",
        example: Line(Cpp, "if (best < 1); best = 1;", "if (best < 1) best = 1;"),
        changes: |at, _| {
            require(at.is(";") && at.follows_header())?;
            Some(vec![at.replace("")])
        },
    },
    Rule {
        name: "increment-as-argument",
        rank: Common,
        hint: "Which value is passed on here, and what is in the variable afterwards?",
        example: Line(Java, "go(i++, j);", "go(i + 1, j);"),
        changes: |at, _| {
            require(at.is("++ --") && !at.parent()?.is("{") && !at.is_inside("for"))?;
            let sign = if at.is("++") { "+" } else { "-" };
            let (name, whole) = match at.after() {
                name if name.is_name() => (name, at.through(name)),
                _ => (at.before(), at.before().through(at)),
            };
            Some(vec![whole.replace(format!("{name} {sign} 1"))])
        },
    },
    Rule {
        name: "sum-not-bracketed",
        rank: Common,
        hint: "Which is worked out first here, the sum or the division?",
        example: Line(Cpp, "mid = low + high / 2;", "mid = (low + high) / 2;"),
        changes: |at, _| {
            let sum = at.matching("_ + _")?;
            require(at.is_name() && sum.after().is("/ //"))?;
            Some(vec![sum.wrap("(", ")")])
        },
    },
    Rule {
        name: "memset-of-a-part",
        rank: Common,
        hint: "In which unit does `memset` count, and how much of the array does it reach here?",
        example: Line(Cpp, "memset(need, -1, m * n);", "memset(need, -1, sizeof(need));"),
        changes: |at, _| {
            let [array, _, size] = at.call_of("memset")?.arguments()[..] else { return None };
            Some(vec![size.replace(format!("sizeof({array})"))])
        },
    },
    Rule {
        name: "caret-as-power",
        rank: Common,
        hint: "What does `^` mean in this language? Print what this gives.",
        example: Line(Python, "wall = 10^9", "wall = 10**9"),
        changes: |at, code| {
            let power = at.matching("10 ^ _").or(at.matching("2 ^ _"))?;
            Some(vec![power.replace(code.infinity())])
        },
    },
    Rule {
        name: "assignment-as-test",
        rank: Common,
        hint: "What does this test, and what is in the variable afterwards?",
        example: Line(Cpp, "if (i = 0) break;", "if (i == 0) break;"),
        changes: |at, _| {
            require(at.is("=") && !at.before().is("]") && at.is_inside("if while"))?;
            Some(vec![at.replace("==")])
        },
    },
    Rule {
        name: "test-as-assignment",
        rank: Common,
        hint: "What has changed after this line has run?",
        example: Line(Python, "need[i][j] == 1", "need[i][j] = 1"),
        changes: |at, _| {
            require(at.starts_line() || at.follows_header() || at.before().is("{ :"))?;
            let operator = at.operand()?.after();
            operator.replace_from(&[("== ===", "=")])
        },
    },
];

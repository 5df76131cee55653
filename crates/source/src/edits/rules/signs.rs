//! The wrong arithmetic.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "plus-for-minus",
        rank: Common,
        hint: "Look at the operator. Should the result go up or down when the value after it goes \
               up?",
        example: Line(Python, "best = down + grid[i][j]", "best = down - grid[i][j]"),
        changes: |at, _| {
            require(at.is_binary("+ -"))?;
            at.toggle(&[("+", "-")])
        },
    },
    Rule {
        name: "wrong-sign",
        rank: Occasional,
        hint: "Should this be above or below 0? Work it out for a room of -3, and for one of +3.",
        example: Line(Python, "return -best", "return best"),
        changes: |at, code| match code.number_read_at(at) {
            Some(number) => Some(vec![number.prepend("-").ranked(Rare)]),
            None => at.is_unary("-").then(|| vec![at.replace("")]),
        },
    },
    Rule {
        name: "room-for-need",
        rank: Rare,
        hint: "Is this a change in health, or the health that he needs? Work it out for a room of \
               -3.",
        example: Line(Python, "return grid[i][j]", "return 1 - grid[i][j]"),
        changes: |at, code| Some(vec![code.number_read_at(at)?.prepend("1 - ")]),
    },
    Rule {
        name: "times-for-plus",
        rank: LongShot,
        hint: "Look at the operator. Work this line out by hand, with small numbers.",
        example: Line(Python, "best = down * right", "best = down + right"),
        changes: |at, _| {
            require(at.is_binary("*") && !at.before().is("]"))?;
            Some(vec![at.replace("+")])
        },
    },
    Rule {
        name: "wrong-update",
        rank: Occasional,
        hint: "What is in this variable before this line, and what should be in it afterwards?",
        example: Line(Python, "best += grid[i][j]", "best -= grid[i][j]"),
        changes: |at, _| at.replace_from(&[("+=", "-= ="), ("-=", "+= =")]),
    },
    Rule {
        name: "cell-overwritten",
        rank: LongShot,
        hint: "What is in this cell before this line? Is that still needed?",
        example: Line(Python, "row[j] = down", "row[j] += down"),
        changes: |at, _| {
            require(at.before().is("]"))?;
            at.replace_from(&[("=", "+= -=")])
        },
    },
    Rule {
        name: "wrong-rounding",
        rank: Occasional,
        hint: "Which way does this round? Try it on two numbers that differ by 1.",
        example: Line(JavaScript, "mid = Math.ceil(sum / 2);", "mid = Math.floor(sum / 2);"),
        changes: |at, _| at.replace_from(&[("floor", "ceil"), ("ceil round", "floor")]),
    },
    Rule {
        name: "stray-term",
        rank: Rare,
        hint: "Say in words what this sum should be. Is each part counted exactly once?",
        example: Line(Python, "return need[0][0] - grid[0][0]", "return need[0][0]"),
        changes: |at, _| Some(vec![at.term()?.remove()]),
    },
];

//! The last resort: some other value in the place of this one.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "wrong-amount",
        rank: LongShot,
        hint: "Say in words what this holds. Is it the value that you need here?",
        example: Line(Python, "return grid[i][j]", "return best"),
        changes: |at, code| Some(code.amount_read_at(at)?.replace_by_each(code.amounts_near(at))),
    },
    Rule {
        name: "constant-for-variable",
        rank: LongShot,
        hint: "This is the same for every dungeon. What should it depend on?",
        example: Line(Python, "return 1", "return best"),
        changes: |at, code| {
            require(at.is("0 1") && !at.is_inside("for range"))?;
            require(!at.before().is("[ + - * /") && !at.after().is("] * **"))?;
            Some(at.replace_by_each(code.amounts_near(at)))
        },
    },
    Rule {
        name: "started-at-the-wrong-end",
        rank: Rare,
        hint: "Which room does this call ask about, and which room's answer do you need?",
        example: Line(
            Python,
            "def go(r, c): pass\ngo(m - 1, n - 1)",
            "def go(r, c): pass\ngo(0, 0)",
        ),
        changes: |at, _| {
            let call = at.call().filter(|_| at.is_name() && !at.is("min max range"))?;
            require(at.all_before().has(&format!("{at} (")))?;
            let arguments = call.arguments();
            Some(arguments.array_windows().map(|&[a, b]| a.through(b).replace("0, 0")).collect())
        },
    },
];

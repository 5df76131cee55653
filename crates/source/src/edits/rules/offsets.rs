//! A `+ 1` or a `- 1` that is missing, or that should not be there.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "position-without-offset",
        rank: Occasional,
        hint: "Work out the first and the last value that this takes. Are they the ones that you \
               mean?",
        example: Line(Python, "down = need[i][j]", "down = need[i + 1][j]"),
        changes: |at, code| {
            let position = code.position_read_at(at)?;
            let has_offset =
                position.after().is("+ -") && position.after().after().kind() == Kind::Number;
            require(!has_offset)?;
            Some(one_less_or_more(position, code).into())
        },
    },
    Rule {
        name: "value-without-offset",
        rank: Occasional,
        hint: "Work this value out by hand on the dungeon above. How far is it from what it \
               should be?",
        example: Line(Python, "return abs(best)", "return abs(best) + 1"),
        changes: |at, code| {
            let value = at.value()?;
            require(at.constant().is_none_or(|constant| constant.whole != value))?;
            let is_assigned = at.before().is("=");
            Some(one_less_or_more(value, code).map(|it| it.ranked_if(is_assigned, Rare)).into())
        },
    },
    Rule {
        name: "stray-offset",
        rank: Common,
        hint: "What is this 1 for? Say in words what the value means without it, and what it \
               should mean.",
        example: Line(Python, "return need[0][0] + 1", "return need[0][0]"),
        changes: |at, _| {
            let both = at.through(at.after());
            Some(vec![match (at.text(), at.after().text()) {
                ("+" | "-", "1") if at.follows_operand() => both.remove(),
                ("1", "+") => both.replace("").ranked(Occasional),
                ("1", "-") => both.replace("-").ranked(Occasional),
                _ => return None,
            }])
        },
    },
    Rule {
        name: "negated-without-one",
        rank: Common,
        hint: "With exactly this much health, how much is left after the loss? Is that enough?",
        example: Line(Python, "return -best", "return 1 - best"),
        changes: |at, _| {
            let name = at.after();
            require(at.is_unary("-") && name.is_name())?;
            Some(vec![at.through(name).replace(format!("1 - {name}"))])
        },
    },
];

fn one_less_or_more(operand: Piece, code: &Code) -> [Change; 2] {
    let is_factor = operand.before().is("*") || operand.after().is("* as");
    ["-", "+"].map(|sign| {
        let offset = format!("{0}{sign}{0}1", code.space);
        if is_factor { operand.wrap("(", offset + ")") } else { operand.append(offset) }
    })
}

//! The floor under a need, as in `max(1, need - room)`.

use super::prelude::*;

const WHAT_IS_LIMITED: &str =
    "What is worked out before this call, and what after it? Try it with a large potion.";

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "missing-floor",
        rank: Common,
        hint: "How low can this value go after a large potion, and how low should it?",
        example: Line(Python, "best = down - grid[i][j]", "best = max(1, down - grid[i][j])"),
        changes: |at, code| {
            let value = computed_amount(at, code)?;
            Some(vec![limit(value, "max", 1, code).ranked_if(!is_sum(value), Occasional)])
        },
    },
    Rule {
        name: "update-without-floor",
        rank: Occasional,
        hint: "How low can this go after a large potion, and how low should it?",
        example: Line(Python, "row[j] -= grid[i][j]", "row[j] = max(1, row[j] - grid[i][j])"),
        changes: |at, code| {
            let target = at.operand().filter(|it| at.starts_line() && it.after().is("-="))?;
            let (operator, max) = (target.after(), code.spell("max"));
            let value = operator.after().expression();
            Some(vec![operator.through(value).replace(format!("= {max}(1, {target} - {value})"))])
        },
    },
    Rule {
        name: "missing-limit-at-zero",
        rank: Occasional,
        hint: "Which values can this take, and which should it? Think of a large potion, and of a \
               large demon.",
        example: Line(Python, "best = down + grid[i][j]", "best = min(0, down + grid[i][j])"),
        changes: |at, code| {
            let value = computed_amount(at, code)?;
            let change = |function| limit(value, function, 0, code).ranked_if(!is_sum(value), Rare);
            Some(vec![change("max"), change("min")])
        },
    },
    Rule {
        name: "abs-for-floor",
        rank: Occasional,
        hint: "What does this give for a potion of +5, and for a demon of -5? Should they be the \
               same?",
        example: Line(Python, "return abs(grid[i][j]) + 1", "return max(0, -grid[i][j]) + 1"),
        changes: |at, code| {
            let call = at.call_of("abs")?;
            let (inner, max) = (call.only_argument()?, code.spell("max"));
            let negated = if inner.with_suffixes() == inner {
                format!("-{inner}")
            } else {
                format!("-({inner})")
            };
            let others = [format!("{max}(0, {negated})"), format!("{max}(1, {inner})"), negated];
            Some(call.with_path().replace_by_each(others))
        },
    },
    Rule {
        name: "bracket-misplaced",
        rank: Occasional,
        hint: WHAT_IS_LIMITED,
        example: Line(
            Python,
            "best = max(1, down) - grid[i][j]",
            "best = max(1, down - grid[i][j])",
        ),
        changes: |at, _| {
            let call = at.call_of("min max abs")?;
            let moved = |term: Piece, behind: Piece| {
                term.remove().and(behind.append(format!(" {term}"))).pointing_at(call.with_path())
            };
            let mut changes = Vec::new();
            for argument in call.arguments() {
                changes.extend(call.whole.after().term().map(|term| moved(term, argument)));
                changes.extend(last_term(argument).map(|term| moved(term, call.whole)));
            }
            Some(changes)
        },
    },
    Rule {
        name: "method-too-early",
        rank: Occasional,
        hint: WHAT_IS_LIMITED,
        example: Line(Rust, "best = down.max(1) - right;", "best = (down - right).max(1);"),
        changes: |at, _| {
            let call = at.call_of("min max abs").filter(|call| call.has_receiver())?;
            let term = call.whole.after().term()?;
            let mut operands = at.all_before().tokens().rev().filter_map(Piece::operand);
            let receiver = operands.find(|it| it.end == call.whole.end)?.until(at.before());
            let limited = format!("({receiver} {term}).{}", call.whole);
            Some(vec![receiver.through(term).replace(limited)])
        },
    },
    Rule {
        name: "needless-method",
        rank: Rare,
        hint: "Which values does this call change? Should they be changed here?",
        example: Line(Rust, "best = down.max(0);", "best = down;"),
        changes: |at, _| {
            let call = at.call_of("min max abs").filter(|call| call.has_receiver())?;
            Some(vec![at.before().through(call.whole).remove()])
        },
    },
];

/// The amount that starts here, unless it is made of constants alone.
fn computed_amount<'a>(at: Piece<'a>, code: &Code) -> Option<Piece<'a>> {
    code.whole_amount_at(at).filter(|value| value.tokens().any(Piece::is_name))
}

fn limit(value: Piece, function: &str, bound: i32, code: &Code) -> Change {
    value.wrap(format!("{}({bound}, ", code.spell(function)), ")")
}

fn is_sum(value: Piece) -> bool {
    value.outer().any(|it| it.is("+ -"))
}

/// From the last `+` or `-` of a sum to its end.
fn last_term(sum: Piece<'_>) -> Option<Piece<'_>> {
    let rest = sum.first().after().through(sum);
    Some(rest.outer().filter(|it| it.is("+ -")).last()?.through(sum))
}

//! Choosing between exits, with `min` and `max`.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "min-for-max",
        rank: Common,
        hint: "Which of the values is wanted here, and which does this give?",
        example: Line(Python, "best = max(down, right)", "best = min(down, right)"),
        changes: |at, _| at.toggle(&[("min", "max")]),
    },
    Rule {
        name: "needless-call",
        rank: Rare,
        hint: "What does this call change? Work the line out by hand on the dungeon above.",
        example: Line(Python, "best = max(0, down)", "best = down"),
        changes: |at, _| {
            let call = at.call_of("min max abs").filter(|call| !call.has_receiver())?;
            let is_alone = call.only_argument().is_some();
            let keep = |argument| call.with_path().replace(argument).ranked_if(is_alone, Common);
            Some(call.arguments().into_iter().map(keep).collect())
        },
    },
    Rule {
        name: "extra-candidate",
        rank: Common,
        hint: "Say which move each of these values stands for. Are they all allowed?",
        example: Line(Python, "best = min(down, right, row[j])", "best = min(down, right)"),
        changes: |at, _| {
            let candidates = at.call_of("min max abs")?.arguments();
            require(candidates.len() > 2)?;
            Some(candidates[1..].iter().map(|&it| it.before().through(it).remove()).collect())
        },
    },
    Rule {
        name: "best-of-a-whole-list",
        rank: Occasional,
        hint: "What does each item of this list stand for, and what does this call make of them?",
        example: Line(Python, "return min(row)", "return row[0]"),
        changes: |at, code| {
            let call = at.call_of("min max").filter(|call| !call.has_receiver())?;
            let argument = call.only_argument()?;
            let list = argument.text().trim_start_matches("...");
            let last = if code.language == Python { "[-1]" } else { ".at(-1)" };
            let mut changes =
                call.with_path().replace_by_each([format!("{list}[0]"), format!("{list}{last}")]);
            changes.push(argument.prepend("..."));
            Some(changes)
        },
    },
    Rule {
        name: "exits-added",
        rank: Rare,
        hint: "How many of these ways does one route take?",
        example: Line(Python, "need[i][j] = row[j] + down", "need[i][j] = min(row[j], down)"),
        changes: |at, code| {
            let Operation { left, right, .. } = at.operation("+")?;
            require(code.is_amount(left) && code.is_amount(right) && left.is_read())?;
            let choices = ["min", "max"].map(|it| format!("{}({left}, {right})", code.spell(it)));
            Some(left.through(right).replace_by_each(choices))
        },
    },
    Rule {
        name: "one-exit-only",
        rank: LongShot,
        hint: "How many ways lead on from this room, and how many does this look at?",
        example: Line(
            Python,
            "best = need[i + 1][j]",
            "best = min(need[i + 1][j], need[i][j + 1])",
        ),
        changes: |at, code| {
            let exit = code.amount_read_at(at).filter(|_| !at.is_inside("min"))?;
            let others = if exit.len() == 1 {
                code.amounts_near(at).into_iter().take(NEAREST).map(String::from).collect()
            } else {
                other_neighbours(exit)?
            };
            let choice =
                |other| exit.wrap(format!("{}(", code.spell("min")), format!(", {other})"));
            Some(others.iter().filter(|it| *it != exit.text()).map(choice).collect())
        },
    },
    Rule {
        name: "wrong-neighbour",
        rank: Occasional,
        hint: "Which way can he go from this room, and which neighbour does this look at?",
        example: Line(Python, "best = need[i + 1][j]", "best = need[i][j + 1]"),
        changes: |at, code| {
            let exit = code.amount_read_at(at)?;
            Some(exit.replace_by_each(other_neighbours(exit)?))
        },
    },
    Rule {
        name: "best-overwritten",
        rank: Occasional,
        hint: "What if this already holds a better value?",
        example: Line(Python, "best = down", "best = min(best, down)"),
        changes: |at, code| {
            let Assignment { target, value } = at.assignment()?;
            require(code.is_amount(target) && code.exists(at))?;
            require(value.is_name())?;
            let choice = |function| value.wrap(format!("{}({target}, ", code.spell(function)), ")");
            Some(vec![choice("min"), choice("max")])
        },
    },
];

/// From `need[i + 1][j]`: the cell with that step in each index, and with no step.
fn other_neighbours(cell: Piece) -> Option<Vec<String>> {
    let one = cell.find("1 ]").filter(|one| one.before().is("+ -"))?;
    let step = one.before().through(one);
    let own = format!("{}{}", cell.until(step), step.after().through(cell));
    let stepped =
        own.rmatch_indices(']').map(|(end, _)| format!("{} {step}{}", &own[..end], &own[end..]));
    Some(stepped.chain([own.clone()]).collect())
}

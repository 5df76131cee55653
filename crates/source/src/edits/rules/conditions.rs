//! Comparisons, and the conditions that are made of them.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "boundary",
        rank: Common,
        hint: "Look at the comparison. What should happen when both sides are equal?",
        example: Line(Python, "if best < 0: best = 1", "if best <= 0: best = 1"),
        changes: |at, _| at.toggle(&[("<", "<="), (">", ">=")]),
    },
    Rule {
        name: "wrong-comparison",
        rank: Rare,
        hint: "Look at the comparison. Should it hold when the left side is smaller, equal, or \
               greater?",
        example: Line(Python, "if down > best: best = down", "if down < best: best = down"),
        changes: |at, _| {
            at.replace_from(&[
                ("<", "> >= =="),
                ("<=", ">= > =="),
                (">", "< <= =="),
                (">=", "<= < =="),
                ("== ===", "!= >= <= > <"),
                ("!= !==", "== > <"),
            ])
        },
    },
    Rule {
        name: "identity-for-equality",
        rank: Rare,
        hint: "Does this ask whether two values are equal, or whether they are the same object?",
        example: Line(Python, "if i is m: break", "if i == m: break"),
        changes: |at, _| match at.matching("is not") {
            Some(is_not) => Some(vec![is_not.replace("!=")]),
            None => at.replace_from(&[("is", "==")]),
        },
    },
    Rule {
        name: "and-for-or",
        rank: Common,
        hint: "What should happen when only one side of this condition is true?",
        example: Line(Cpp, "if (i == m && j == n) break;", "if (i == m || j == n) break;"),
        changes: |at, _| at.toggle(&[("and", "or"), ("&&", "||")]),
    },
    Rule {
        name: "true-for-false",
        rank: Occasional,
        hint: "Say in words what this value tells the code that reads it. Is that so here?",
        example: Line(Python, "if best < 1: return True", "if best < 1: return False"),
        changes: |at, _| at.toggle(&[("True", "False"), ("true", "false")]),
    },
    Rule {
        name: "opposite-condition",
        rank: Occasional,
        hint: "Look at the condition. Say in words when it should be true, and when it is.",
        example: Line(Python, "if not survives(mid): high = mid", "if survives(mid): high = mid"),
        changes: |at, code| {
            Some(vec![match (at.text(), code.language) {
                ("!", _) if !at.follows_operand() => at.replace(""),
                ("not", _) => at.remove(),
                ("if" | "elif" | "while", Python) => at.after().prepend("not ").ranked(Rare),
                ("if" | "while", Rust) => at.after().prepend("!").ranked(Rare),
                ("if" | "while", _) => at.call()?.inside.wrap("!(", ")").ranked(Rare),
                _ => return None,
            }])
        },
    },
    Rule {
        name: "missing-else",
        rank: Occasional,
        hint: "Can this condition and the one before it both be true? Which branches should run \
               then?",
        example: Line(Python, "if i: best = 1\nif j: best = 2", "if i: best = 1\nelif j: best = 2"),
        changes: |at, code| {
            require(at.is("if"))?;
            if code.language == Python && at.starts_line() {
                return Some(vec![at.replace("elif")]);
            }
            require((at.before().is("} ;") || at.follows_break()) && at.all_before().has("if"))?;
            Some(vec![at.replace("else if").ranked(Rare)])
        },
    },
    Rule {
        name: "stray-else",
        rank: Occasional,
        hint: "When the condition before this one is true, this one is never tested. Should it be?",
        example: Line(Python, "if i: best = 1\nelif j: best = 2", "if i: best = 1\nif j: best = 2"),
        changes: |at, _| match at.matching("else if") {
            Some(else_if) => Some(vec![else_if.replace("if").ranked(Rare)]),
            None => at.replace_from(&[("elif", "if")]),
        },
    },
    Rule {
        name: "needless-test",
        rank: Rare,
        hint: "This condition has several parts. For each one, find a room that needs it.",
        example: Line(Python, "if i > 0 and j > 0: break", "if i > 0: break"),
        changes: |at, _| {
            require(at.is("and or && ||"))?;
            let is_edge =
                |it: &Piece| it.is("and or && || if elif while return = ; : { ? , else )");
            let line = at.rest_of_line();
            let end = at.after().through(line).outer().find(is_edge).unwrap_or(line.after());
            let earlier = at.parent().map_or(at.all_before(), |open| open.after().until(at));
            let start = earlier.outer().filter(is_edge).last().map_or(earlier, Piece::after);
            Some(vec![at.until(end).remove(), start.through(at).replace("")])
        },
    },
    Rule {
        name: "missing-edge-test",
        rank: Rare,
        hint: "Which rooms does this look at from the edge of the dungeon? Are they all inside it?",
        example: Line(Python, "if best: down = row[j - 1]", "if j > 0 and best: down = row[j - 1]"),
        changes: |at, code| {
            let condition = at.condition()?;
            let (statement, positions) = (at.statement(), code.positions_at(at));
            let mut tests = Vec::new();
            for position in &positions {
                if statement.has(&format!("[ {position} - 1")) {
                    tests.push(format!("{position} > 0"));
                }
                if statement.has(&format!("[ {position} + 1")) {
                    let sizes = positions.iter().filter(|size| *size != position);
                    tests.extend(sizes.map(|size| format!("{position} + 1 < {size}")));
                }
            }
            let add = |test| condition.prepend(format!("{test} {} ", and(code)));
            Some(tests.iter().map(add).collect())
        },
    },
    Rule {
        name: "missing-alive-test",
        rank: LongShot,
        hint: "Can this condition be true for a knight who has already died?",
        example: Line(Python, "if i > 0: break", "if i > 0 and best > 0: break"),
        changes: |at, code| {
            let condition = at.condition()?;
            let test = |amount| condition.append(format!(" {} {amount} > 0", and(code)));
            Some(code.amounts_near(at).into_iter().take(NEAREST).map(test).collect())
        },
    },
];

fn and(code: &Code) -> &'static str {
    if code.language == Python { "and" } else { "&&" }
}

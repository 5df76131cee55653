//! Loops that run the wrong way, or not at all.

use super::prelude::*;

const WHICH_ORDER: &str =
    "In which order does this loop run? Is each value ready before it is used?";

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "unsigned-counter",
        rank: Common,
        hint: "What is the type of this counter, and what comes after 0 when it counts down?",
        example: Line(Cpp, "for (size_t r = m; r >= 0; r--) {}", "for (int r = m; r >= 0; r--) {}"),
        changes: |at, _| {
            require(at.is("size_t unsigned auto") && at.before().before().is("for"))?;
            Some(vec![at.matching("_ int").unwrap_or(at).replace("int")])
        },
    },
    Rule {
        name: "range-end",
        rank: Common,
        hint: "What is the last value of this range? Is it the one that you mean?",
        example: Line(Rust, "for r in 0..m {}", "for r in 0..=m {}"),
        changes: |at, _| at.toggle(&[("..", "..=")]),
    },
    Rule {
        name: "downward-range",
        rank: Common,
        hint: "Which values does this range give? Print them.",
        example: Line(Python, "for r in range(m, -1): pass", "for r in range(m, -1, -1): pass"),
        changes: |at, code| {
            let items = at.loop_items()?;
            if let Some(range) = items.first().call_of("range xrange") {
                return (range.arguments().len() == 2).then(|| vec![range.inside.append(", -1")]);
            }
            let range = if items.brackets() == items { items.inside() } else { items };
            let dots = range.last().before();
            require(code.language == Rust && range.len() > 2)?;
            require(dots.is(".. ..=") && range.last().is("0"))?;
            Some(vec![items.replace(format!("(0..={}).rev()", range.until(dots)))])
        },
    },
    Rule {
        name: "wrong-step",
        rank: Occasional,
        hint: "Which way does this count? Does it come nearer to its end?",
        example: Line(Cpp, "for (int r = m; r >= 0; r++) {}", "for (int r = m; r >= 0; r--) {}"),
        changes: |at, _| at.toggle(&[("++", "--")]),
    },
    Rule {
        name: "stray-reversal",
        rank: Occasional,
        hint: WHICH_ORDER,
        example: Line(Python, "for r in reversed(rows): pass", "for r in rows: pass"),
        changes: |at, _| match at.call_of("reversed") {
            Some(call) => Some(vec![call.whole.replace(call.inside)]),
            None => Some(vec![at.matching(". rev ( )")?.remove()]),
        },
    },
    Rule {
        name: "missing-reversal",
        rank: Occasional,
        hint: WHICH_ORDER,
        example: Line(Python, "for r in range(m): pass", "for r in reversed(range(m)): pass"),
        changes: |at, code| {
            let items = at.loop_items().filter(|it| !it.first().is("reversed"))?;
            Some(vec![match code.language {
                Python => items.wrap("reversed(", ")"),
                _ if items.with_suffixes() == items => items.append(".rev()"),
                _ => items.wrap("(", ").rev()"),
            }])
        },
    },
    Rule {
        name: "list-not-reversed",
        rank: LongShot,
        hint: "In which order are the items of this list, and in which are they needed?",
        example: Line(Python, "rooms = row", "rooms = row[::-1]"),
        changes: |at, code| {
            require(code.language == Python && at.before().is("in [ =") && at.is_name())?;
            require(at.after().is("for : ]") || at.after().starts_line())?;
            Some(vec![at.append("[::-1]")])
        },
    },
    Rule {
        name: "counts-the-wrong-way",
        rank: Occasional,
        hint: WHICH_ORDER,
        example: Line(Cpp, "for (int r = 0; r < m; r++) {}", "for (int r = m - 1; r >= 0; r--) {}"),
        changes: |at, _| {
            let parts = at.call_of("for")?.inside.split(";");
            let [start, test, step] = parts[..] else { return None };
            let first = start.find("=")?.after().through(start);
            let (counter, bound) = (test.first(), test.nth(2).through(test));
            let header = match counter.after().text() {
                "<" => format!("{bound} - 1; {counter} >= {first}; {counter}--"),
                "<=" => format!("{bound}; {counter} >= {first}; {counter}--"),
                ">" => format!("{bound} + 1; {counter} <= {first}; {counter}++"),
                ">=" => format!("{bound}; {counter} <= {first}; {counter}++"),
                _ => return None,
            };
            Some(vec![first.through(step).replace(header)])
        },
    },
];

//! Traps that only JavaScript and TypeScript have. No other language is shown these rules.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "constant-that-changes",
        rank: Common,
        hint: "What happens to this variable later, and does its declaration allow that?",
        example: Line(JavaScript, "const low = 1; low += 1;", "let low = 1; low += 1;"),
        changes: |at, _| {
            require(at.is("const"))?;
            let name = at.after();
            let changes_it = |it: Piece| it.is(name.text()) && it.after().is("= -- ++ += -=");
            require(name.after().rest_of_file().tokens().any(changes_it))?;
            Some(vec![at.replace("let")])
        },
    },
    Rule {
        name: "fraction-not-rounded",
        rank: Common,
        hint: "What does this give when the division does not come out even?",
        example: Line(JavaScript, "mid = sum / 2;", "mid = Math.floor(sum / 2);"),
        changes: |at, _| {
            let value = at.value()?;
            require(value.has("/"))?;
            Some(vec![value.wrap("Math.floor(", ")")])
        },
    },
    Rule {
        name: "keys-for-items",
        rank: Common,
        hint: "Does this give the items of the array, or their indexes? Print one.",
        example: Line(JavaScript, "for (const room in row) {}", "for (const room of row) {}"),
        changes: |at, _| at.toggle(&[("in", "of")]),
    },
    Rule {
        name: "zero-taken-for-missing",
        rank: Occasional,
        hint: "What does this give when the value on the left is there, but is 0?",
        example: Line(JavaScript, "down = row[j] || Infinity;", "down = row[j] ?? Infinity;"),
        changes: |at, _| at.replace_from(&[("||", "??")]),
    },
    Rule {
        name: "map-over-holes",
        rank: Occasional,
        hint: "What does `map` do with the places of an array that were never filled?",
        example: Line(JavaScript, "Array(m).map(() => []);", "Array(m).fill().map(() => []);"),
        changes: |at, _| {
            require(at.is(")"))?;
            Some(vec![at.after().matching(". map")?.prepend(".fill()")])
        },
    },
];

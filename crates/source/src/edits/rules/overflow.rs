//! Numbers that outgrow their type. These rules are also tried all at once.

use super::prelude::*;

pub(in crate::edits) const RULES: &[Rule] = &[
    Rule {
        name: "infinity-at-the-limit",
        rank: Common,
        hint: "What happens when a room is added to this number, or taken from it? Think of \
               overflow.",
        example: Line(Cpp, "int wall = INT_MAX;", "int wall = 100000000;"),
        changes: |at, code| {
            require(!code.language.is_script())?;
            let constant = at.constant().filter(|it| it.value.abs() >= 1e9)?;
            let sign = if constant.value < 0.0 { "-" } else { "" };
            Some(vec![constant.whole.replace(format!("{sign}100000000"))])
        },
    },
    Rule {
        name: "narrow-type",
        rank: Common,
        hint: "What is the largest number that this type holds? How large can an answer be?",
        example: Line(Java, "short sum = 0;", "int sum = 0;"),
        changes: |at, code| {
            require(!code.language.is_script())?;
            at.replace_from(&[("short byte", "int"), ("i16 i8", "i32")])
        },
    },
];

//! Copies that cost time, or that lose what is written to them.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "passed-by-value",
        rank: Common,
        hint: "Is this the caller's own, or a copy? What does that cost each time, and who sees a \
               change to it?",
        example: Line(Cpp, "int go(vector<int> memo);", "int go(vector<int> &memo);"),
        changes: |at, code| {
            require(code.language == Cpp && at.is_name() && at.after().is(", ) :"))?;
            let kind = at.before();
            require(kind.is_in_type() || kind.is("auto") || kind.is_name())?;
            Some(vec![at.prepend("&")])
        },
    },
    Rule {
        name: "needless-copy",
        rank: Occasional,
        hint: "What does this copy cost each time, and who sees what is written to it?",
        example: Line(Python, "go(i, j, memo.copy())", "go(i, j, memo)"),
        changes: |at, _| {
            let copying = at.matching(". _ ( )")?;
            require(at.after().is("clone copy slice to_vec"))?;
            let original = at.before();
            let lent = original.before().before().matching("& mut _");
            Some(vec![lent.unwrap_or(original).through(copying).replace(original)])
        },
    },
];

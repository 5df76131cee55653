//! A memo that outlives the call. The edit is where the memo is emptied or passed, and the line to
//! look at is where it is made.

use super::prelude::*;

const WHEN_MADE: &str = "When is this made, and what is in it when the second dungeon starts?";

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "static-variable",
        rank: Common,
        hint: WHEN_MADE,
        example: Line(Cpp, "static Memo memo;", "Memo memo;"),
        changes: |at, _| {
            require(at.is("static"))?;
            let is_function = at.rest_of_file().find_outer("= ; (")?.is("(");
            require(!is_function)?;
            Some(vec![at.through(at.after()).replace(at.after())])
        },
    },
    Rule {
        name: "memo-as-default-argument",
        rank: Common,
        hint: "When is a default value made, and what is in it when the second dungeon starts?",
        example: Line(
            Python,
            "def go(r, memo={}): return go(r + 1)\ngo(0)",
            "def go(r, memo): return go(r + 1, memo)\ngo(0, {})",
        ),
        changes: |at, _| {
            require(at.matches("_ = { }") || at.matches("_ = dict ( )"))?;
            let function = at.parent()?.before();
            require(function.before().is("def"))?;
            let (parameter, definition) = (at.expression(), function.before().statement());
            let calls = at.file().tokens().filter_map(|it| it.call_of(function.text()));
            let mut change = at.after().through(parameter).replace("");
            for call in calls.filter(|call| !call.inside.has(at.text())) {
                let memo = if definition.contains(call.name) { at.text() } else { "{}" };
                change = change.and(call.inside.append(format!(", {memo}")));
            }
            Some(vec![change.pointing_at(parameter)])
        },
    },
    Rule {
        name: "global-memo",
        rank: Rare,
        hint: WHEN_MADE,
        example: File(
            Python,
            "memo = {}\ndef solve(grid): return memo[0]",
            "memo = {}\ndef solve(grid): memo.clear(); return memo[0]",
        ),
        changes: |at, code| {
            require(at.is_name() && at.after().is("= ; : ["))?;
            require(code.function_around(at).is_none())?;
            start_with_each(&ways_to_empty(at), at, code)
        },
    },
    Rule {
        name: "global-cache",
        rank: Rare,
        hint: "How long does this cache live, and what is in it when the second dungeon starts?",
        example: File(
            Python,
            "@cache\ndef go(i, j): pass\ndef solve(grid): return go(0, 0)",
            "@cache\ndef go(i, j): pass\ndef solve(grid): go.cache_clear(); return go(0, 0)",
        ),
        changes: |at, code| {
            require(code.language == Python && at.is("@"))?;
            let decorator = at.rest_of_line();
            require(decorator.text().contains("cache"))?;
            let function = decorator.after().after();
            let statements = ["", "self."].map(|owner| format!("{owner}{function}.cache_clear()"));
            start_with_each(&statements, at.after(), code)
        },
    },
    Rule {
        name: "method-not-called",
        rank: Common,
        hint: "This names a method. When does the method run?",
        example: Line(Python, "memo.clear", "memo.clear()"),
        changes: |at, _| {
            let method = at.matching(". _")?.last();
            require(method.is("clear cache_clear reverse copy") && method.call().is_none())?;
            Some(vec![method.append("()")])
        },
    },
];

/// Statements that might empty the variable that is declared here.
fn ways_to_empty(name: Piece) -> Vec<String> {
    let first_value = name.rest_of_line().find("=").map(|equals| equals.after().expression());
    let first_value = first_value.filter(|value| !value.text().contains('\n'));
    let clear = |owner: &str| Some(format!("{owner}{name}.clear()"));
    let reset = |prefix: &str| first_value.map(|value| format!("{prefix}{name} = {value}"));
    let fill = |byte: i8| {
        let is_array = name.language().is_c_or_cpp() && name.after().is("[");
        is_array.then(|| format!("memset({name}, {byte}, sizeof {name})"))
    };
    let ways = if name.language() == Python {
        [clear("self."), reset("self."), clear(""), reset(&format!("global {name}; "))]
    } else {
        [clear(""), reset(""), fill(0), fill(-1)]
    };
    ways.into_iter().flatten().collect()
}

fn start_with_each(statements: &[String], place: Piece, code: &Code) -> Option<Vec<Change>> {
    let first = code.entry.as_ref()?.body.first();
    let is_simple = first.statement() == first.rest_of_line() && !first.is("if for def @");
    let insert = |statement| match code.language {
        Python if is_simple => first.prepend(format!("{statement}; ")),
        Python => first.prepend(format!("{statement}\n{}", first.margin())),
        _ => first.append(format!(" {statement};")),
    };
    Some(statements.iter().map(|statement| insert(statement).pointing_at(place)).collect())
}

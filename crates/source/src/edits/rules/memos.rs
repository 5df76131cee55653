//! Memos that mix up rooms, or that are never used.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "key-without-separator",
        rank: Common,
        hint: "Can two different rooms get the same key? Write it out for row 1, column 11, and \
               look for another.",
        example: Line(Python, "key = str(i) + str(j)", r#"key = str(i) + "," + str(j)"#),
        changes: |at, _| match at.kind() {
            _ if at.is(r#""" '' ``"#) && at.before().is("+") => Some(vec![at.replace(r#"",""#)]),
            Kind::Text => {
                let joints = [("}${", "},${"), ("}{", "},{"), ("d%", "d,%"), ("s%", "s,%")];
                Some(at.replace_by_each(joints.map(|(old, new)| at.text().replacen(old, new, 1))))
            }
            _ => {
                let left = at.operation("+ * ^")?.left;
                is_text(left).then(|| vec![left.append(r#" + ",""#)])
            }
        },
    },
    Rule {
        name: "key-with-small-factor",
        rank: Occasional,
        hint: "Can two different rooms get the same key? Try a dungeon that is wider than it is \
               tall.",
        example: Line(Cpp, "int key = i * m + j;", "int key = i * 1000 + j;"),
        changes: |at, code| {
            let Operation { left, operator, right } = at.operation("+ * ^")?;
            require(code.is_position(left) && !is_text(left))?;
            if operator.is("*") && right.after().is("+") {
                return Some(vec![operator.through(right).replace("* 1000")]);
            }
            require(operator.is("*") || code.is_position(right.first()))?;
            Some(vec![operator.replace("* 1000 +")])
        },
    },
    Rule {
        name: "array-as-key",
        rank: Occasional,
        hint: "When does a `Map` take two arrays for the same key?",
        example: Line(JavaScript, "memo.get([i, j]);", "memo.get([i, j].join());"),
        changes: |at, code| {
            require(code.language.runs_on_node() && at.is_unary("["))?;
            require(at.inside().split(",").len() == 2)?;
            Some(vec![at.brackets().append(".join()")])
        },
    },
    Rule {
        name: "recursion-without-cache",
        rank: Occasional,
        hint: "How often does this function work out the same room?",
        example: Line(
            Python,
            "def go(r): return go(r + 1)",
            "@functools.lru_cache(None)\ndef go(r): return go(r + 1)",
        ),
        changes: |at, _| {
            let head = at.matching("def _ (")?;
            let name = at.after();
            require(head.after().through(at.statement()).has(name.text()))?;
            let module = if at.all_before().has("lru_cache") { "" } else { "functools." };
            let decorator = format!("@{module}lru_cache(None)\n{}", at.margin());
            Some(vec![at.through(name).prepend(decorator)])
        },
    },
    Rule {
        name: "cache-not-applied",
        rank: Common,
        hint: "What does this line do to the function below it?",
        example: Line(Python, "cache\ndef go(r): pass", "@cache\ndef go(r): pass"),
        changes: |at, _| {
            require(at.starts_line())?;
            let line = at.rest_of_line();
            require(line.after().is("def") && line.text().contains("cache"))?;
            Some(vec![at.prepend("@")])
        },
    },
    Rule {
        name: "cache-too-small",
        rank: Common,
        hint: "How many results does this cache keep, and how many rooms can there be?",
        example: Line(Python, "@lru_cache(128)", "@lru_cache(None)"),
        changes: |at, _| {
            require(at.is("lru_cache"))?;
            Some(vec![at.with_suffixes().replace("lru_cache(None)")])
        },
    },
    Rule {
        name: "result-not-stored",
        rank: Rare,
        hint: "When this room is asked for again, where is this result found?",
        example: Line(
            Cpp,
            "if (row[j]) return row[j];\nreturn best;",
            "if (row[j]) return row[j];\nrow[j] = best; return row[j];",
        ),
        changes: |at, code| {
            let result = at.value().filter(|_| !at.before().is("="))?;
            let has_return = at.before().is("return");
            let (first, keyword) = if has_return { (at.before(), "return ") } else { (at, "") };
            let lookups = returned_lookups(code.body_around(at)?.until(at));
            let stored = |lookup| format!("{}; {keyword}{lookup}", store(lookup, result));
            Some(first.through(result).replace_by_each(lookups.map(stored)))
        },
    },
];

/// Whether the operand is turned into text, or is added to some.
fn is_text(operand: Piece) -> bool {
    operand.mentions("str String toString to_string")
        || operand.before().is("+") && operand.before().before().kind() == Kind::Text
}

/// Each `memo[key]` or `memo.get(key)` that this code returns.
fn returned_lookups(code: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    let returned = code.tokens().filter(|it| it.before().is("return")).filter_map(Piece::operand);
    returned.filter(|it| it.last().is("]") || it.has("get"))
}

/// The statement that puts a result where the lookup finds it.
fn store(lookup: Piece, result: Piece) -> String {
    let Some(get) = lookup.tokens().find_map(|it| it.call_of("get")) else {
        return format!("{lookup} = {result}");
    };
    let set = if lookup.language() == Java { "put" } else { "set" };
    format!("{}{set}({}, {result})", lookup.until(get.name), get.inside)
}

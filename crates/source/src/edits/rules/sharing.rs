//! One list or variable where there should be two, or two where there should be one.

use super::prelude::*;

const HOW_MANY_LISTS: &str =
    "How many different lists are there after this? What else changes when you write to one?";

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "one-row-repeated",
        rank: Common,
        hint: HOW_MANY_LISTS,
        example: Line(Python, "need = [[0] * n] * m", "need = [[0] * n for _ in range(m)]"),
        changes: |at, code| {
            require(code.language == Python && at.is("[") && at.brackets().after().is("*"))?;
            let (row, count) = (at.inside(), at.brackets().after().after().operand()?);
            let is_variable = row.len() == 1 && row.is_name();
            require(is_variable || row.has("["))?;
            let copy = if is_variable { "[:]" } else { "" };
            let times = if count.first().is("(") { count.inside() } else { count };
            Some(vec![at.through(count).replace(format!("[{row}{copy} for _ in range({times})]"))])
        },
    },
    Rule {
        name: "filled-with-one-row",
        rank: Common,
        hint: HOW_MANY_LISTS,
        example: Line(JavaScript, "Array(m).fill([]);", "Array(m).fill().map(() => []);"),
        changes: |at, code| {
            let fill = at.call_of("fill")?;
            require(code.language.runs_on_node() && fill.inside.first().is("new Array ["))?;
            Some(vec![fill.whole.replace(format!("fill().map(() => {})", fill.inside))])
        },
    },
    Rule {
        name: "list-not-copied",
        rank: Common,
        hint: HOW_MANY_LISTS,
        example: Line(Python, "below = row", "below = row[:]"),
        changes: |at, code| {
            require(code.variable(at)?.depth > 0 && at.before().is("= [ ("))?;
            require(at.after().is("; for )") || at.after().follows_break())?;
            let copy = match code.language {
                Python => "[:]",
                Java | Rust => ".clone()",
                language if language.runs_on_node() => ".slice()",
                _ => return None,
            };
            Some(vec![at.append(copy).ranked_if(at.before().is("("), LongShot)])
        },
    },
    Rule {
        name: "undeclared-variable",
        rank: Occasional,
        hint: "Who else sees this variable? What is in it after a recursive call returns?",
        example: Line(JavaScript, "exit = go(i + 1, j);", "let exit = go(i + 1, j);"),
        changes: |at, code| {
            let Assignment { target, .. } = at.assignment()?;
            require(code.language.runs_on_node() && target == at && at.is_name())?;
            let starts_a_loop = at.before().before().matches("for (");
            require(at.follows_break() || at.before().is("; {") || starts_a_loop)?;
            Some(vec![at.prepend("let ")])
        },
    },
    Rule {
        name: "declared-again",
        rank: Common,
        hint: "How many variables have this name? Which of them does this line change?",
        example: Line(Java, "if (i > 0) { int best = down; }", "if (i > 0) { best = down; }"),
        changes: |at, code| {
            let Assignment { target, .. } = at.assignment()?;
            require(code.language != Python && target == at && at.is_name())?;
            let declaration = type_before(at)?.through(at);
            let is_outside = |it: Piece| it.is(at.text()) && code.function_around(it).is_none();
            let hides_global = || !is_outside(at) && at.file().tokens().any(is_outside);
            require(code.exists(at) || hides_global())?;
            Some(vec![declaration.replace(at)])
        },
    },
];

/// The first token of the type or keyword that declares this name.
fn type_before(name: Piece<'_>) -> Option<Piece<'_>> {
    let is_in_type = |it: &Piece| {
        let could_be = it.kind() == Kind::Name && !it.is("else") || it.is_in_type() || it.is("[ ]");
        could_be && !it.after().starts_line()
    };
    name.all_before().tokens().rev().take_while(is_in_type).last()
}

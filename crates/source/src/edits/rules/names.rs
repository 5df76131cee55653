//! One variable or index in place of another.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "wrong-position",
        rank: Occasional,
        hint: "Is this about the rows or the columns? Try a dungeon in which they differ in \
               number.",
        example: Line(Python, "if j == m: break", "if j == n: break"),
        changes: |at, code| {
            require(code.is_position(at))?;
            other_variables(at, code)
        },
    },
    Rule {
        name: "wrong-variable",
        rank: Occasional,
        hint: "Say in words what each variable on this line holds. Is this the one that you mean?",
        example: Line(Python, "return grid[0][0]", "return need[0][0]"),
        changes: |at, code| {
            require(!code.is_position(at))?;
            other_variables(at, code)
        },
    },
    Rule {
        name: "fixed-index",
        rank: Rare,
        hint: "This index is always the same. Which row or column should it be here?",
        example: Line(Python, "down = row[0]", "down = row[n - 1]"),
        changes: |at, code| {
            let index = at.index()?.inside;
            require(!index.tokens().any(Piece::is_name))?;
            let with_offset = |name: &str| [name.to_owned(), format!("{name} - 1")];
            Some(index.replace_by_each(code.positions_at(at).into_iter().flat_map(with_offset)))
        },
    },
    Rule {
        name: "indexes-exchanged",
        rank: Occasional,
        hint: "Which of these indexes is the row, and which is the column?",
        example: Line(Python, "down = grid[j][i + 1]", "down = grid[i + 1][j]"),
        changes: |at, _| {
            let row = at.index()?;
            Some(vec![row.inside.exchange(row.next()?.inside)])
        },
    },
    Rule {
        name: "wrong-corner",
        rank: Occasional,
        hint: "Which room is this? Say in words what its cell holds, and which room you need here.",
        example: Line(Python, "return need[-1][-1]", "return need[0][0]"),
        changes: |at, _| {
            let row = at.index()?;
            Some(vec![match row.inside.split(",")[..] {
                [_, _] => row.inside.replace("0, 0"),
                _ => row.whole.through(row.next()?.whole).replace("[0][0]"),
            }])
        },
    },
    Rule {
        name: "wrong-end",
        rank: Rare,
        hint: "Which place in the list is this, and which place holds what you need here?",
        example: Line(Python, "return row[n - 1]", "return row[0]"),
        changes: |at, code| {
            if at.before().is(".") {
                return at.toggle(&[("back", "front")]);
            }
            let index = at.index()?.inside;
            let ends: &[_] = if code.language == Python { &["0", "-1"] } else { &["0"] };
            Some(index.replace_by_each(ends))
        },
    },
    Rule {
        name: "arguments-exchanged",
        rank: Rare,
        hint: "In which order are these values expected, and in which are they given?",
        example: Line(Python, "go(j + 1, i)", "go(i, j + 1)"),
        changes: |at, _| {
            require(at.is("( [") && !at.before().is("min max"))?;
            let items = at.inside().split(",");
            let alike = items.array_windows().filter(|[a, b]| a.is_name() == b.is_name());
            Some(alike.map(|&[a, b]| a.exchange(b)).collect())
        },
    },
    Rule {
        name: "subtraction-reversed",
        rank: Occasional,
        hint: "Which of these should be taken from which? Work it out by hand on the dungeon \
               above.",
        example: Line(Python, "best = grid[i][j] - down", "best = down - grid[i][j]"),
        changes: |at, code| {
            let Operation { left, right, .. } = at.operation("-")?;
            require(!right.first().is("1"))?;
            let is_usual = (code.is_number(left) || left.is("1")) && right.is_name();
            Some(vec![left.exchange(right).ranked_if(!is_usual, Rare)])
        },
    },
    Rule {
        name: "wrong-length",
        rank: Common,
        hint: "Does this count the rows or the columns? Try a dungeon in which they differ in \
               number.",
        example: Line(Python, "n = len(grid)", "n = len(grid[0])"),
        changes: |at, _| match at.matching("[ 0 ]") {
            Some(first_row) => is_measured(first_row).then(|| vec![first_row.remove()]),
            None => (at.is_name() && is_measured(at)).then(|| vec![at.append("[0]")]),
        },
    },
];

/// Each variable of the same kind in place of this one: here, or in the rest of the line, where
/// the two may also change places.
fn other_variables<'a>(at: Piece<'a>, code: &Code<'a>) -> Option<Vec<Change>> {
    let own = code.variable(at)?;
    let is_written = at.starts_line() || at.after().is("= += -=") && at.before().is("; { ) else :");
    require(is_written || at.is_read() || at.after().is("++ --"))?;
    let mut changes = Vec::new();
    for other in code.variables_at(at) {
        let is_alike = (other.depth, other.is_position) == (own.depth, own.is_position);
        if !is_alike || other.name == own.name || is_compared_with(at, other.name) {
            continue;
        }
        let line = at.rest_of_line();
        let renamed = |from, to| uses(line, from).map(move |it| it.replace(to));
        let exchanged = renamed(own.name, other.name).chain(renamed(other.name, own.name));
        let throughout = renamed(own.name, other.name).reduce(Change::and);
        changes.push(at.replace(other.name));
        changes.extend(exchanged.reduce(Change::and));
        changes.extend(throughout.map(|it| it.ranked(Rare)));
    }
    Some(changes)
}

/// In Rust, a name after a dot is a method, such as `min`, even if a variable has that name.
fn uses<'a>(line: Piece<'a>, name: &'a str) -> impl Iterator<Item = Piece<'a>> {
    line.tokens().filter(move |it| it.is(name) && !(it.language() == Rust && it.before().is(".")))
}

fn is_compared_with(at: Piece, other: &str) -> bool {
    let comparisons = "== != < <= > >=";
    at.after().is(comparisons) && at.after().after().is(other)
        || at.before().is(comparisons) && at.before().before().is(other)
}

/// Whether a list ends here whose length is asked for.
fn is_measured(list: Piece) -> bool {
    let next = list.after();
    next.is(".") && next.after().is("size length len") || next.is(")") && list.is_inside("len")
}

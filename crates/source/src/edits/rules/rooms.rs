//! A value that leaves out the room which it is about.

use super::prelude::*;

pub(super) const RULES: &[Rule] = &[
    Rule {
        name: "room-not-counted",
        rank: Rare,
        hint: "Say in words what this value should be. Where is this room's own number counted?",
        example: Line(
            Python,
            "need[i][j] = max(1, best)",
            "need[i][j] = max(1, best - grid[i][j])",
        ),
        changes: |at, code| {
            let value = code.whole_amount_at(at)?;
            let mut changes = Vec::new();
            for room in rooms(at, code)?.iter().filter(|room| !value.text().contains(*room)) {
                for place in places_for_a_term(value) {
                    changes.push(place.append(format!(" - {room}")));
                    changes.push(place.append(format!(" + {room}")).ranked(LongShot));
                }
            }
            Some(changes)
        },
    },
    Rule {
        name: "last-room-is-free",
        rank: Rare,
        hint: "This is the same whatever the room holds. What if there is a demon in it?",
        example: Line(Python, "need[i][j] = 1", "need[i][j] = max(1, 1 - grid[i][j])"),
        changes: |at, code| {
            let floor = at.value().filter(|value| value.is("0 1"))?;
            let need = |room| format!("{}({floor}, {floor} - {room})", code.spell("max"));
            Some(floor.replace_by_each(rooms(at, code)?.into_iter().map(need)))
        },
    },
    Rule {
        name: "room-of-another-cell",
        rank: Common,
        hint: "Which room is this line about, and which room does it read?",
        example: Line(Python, "need[m][j] = down - grid[j][n]", "need[m][j] = down - grid[m][j]"),
        changes: |at, code| {
            let (read, cell) =
                (two_indexes(at)?, at.line_start().until(at).tokens().find_map(two_indexes)?);
            require(at.before().is(grid(at, code)?.text()) && cell.after().is("="))?;
            Some(vec![read.replace(cell)])
        },
    },
    Rule {
        name: "neighbour-not-asked",
        rank: Rare,
        hint: "This is the same in every room. How much does he need when he leaves this one?",
        example: Line(
            Python,
            "need[i][j] = 1 - grid[i][j]",
            "need[i][j] = need[i + 1][j] - grid[i][j]",
        ),
        changes: |at, _| {
            let cell = Some(at).filter(|it| it.matches("1 -"))?.line_start().assignment()?.target;
            let ends = cell.text().match_indices(']').map(|(end, _)| cell.text().split_at(end));
            Some(at.replace_by_each(ends.map(|(start, end)| format!("{start} + 1{end}"))))
        },
    },
    Rule {
        name: "last-room-overwritten",
        rank: Occasional,
        hint: "One cell got its value before this loop. What does this line do to that cell?",
        example: Line(
            Cpp,
            "need[m][n] = 1;\nneed[i][j] = best;",
            "need[m][n] = 1;\nif (i != m || j != n) need[i][j] = best;",
        ),
        changes: |at, code| {
            let cell = |name: Piece<'_>| {
                require(name.is(at.text()) && name.starts_line() && name.assignment().is_some())?;
                let row = name.after().index()?;
                Some([row.inside.to_string(), row.next()?.inside.to_string()])
            };
            let [row, col] = cell(at)?;
            let [last_row, last_col] =
                code.body_around(at)?.until(at).tokens().rev().find_map(cell)?;
            require(row != last_row && col != last_col)?;
            Some(vec![at.prepend(match code.language {
                Python => format!("if ({row}, {col}) != ({last_row}, {last_col}): "),
                _ => format!("if ({row} != {last_row} || {col} != {last_col}) "),
            })])
        },
    },
];

/// The room belongs at the end of the value, or of what its floor or its brackets are given.
fn places_for_a_term(value: Piece<'_>) -> Vec<Piece<'_>> {
    let mut places = vec![value];
    let floor = value.outer().find_map(|it| it.call_of("min max"));
    places.extend(floor.into_iter().flat_map(Call::arguments));
    places.extend(value.first().is("(").then(|| value.inside()));
    places.retain(|place| !place.is("0"));
    places
}

/// Ways to spell the room that a value is about: the grid, with indexes that are used near it.
fn rooms<'a>(value: Piece<'a>, code: &Code<'a>) -> Option<Vec<String>> {
    let (grid, body) = (grid(value, code)?, code.body_around(value)?);
    let of_target = value.line_start().until(value).tokens().find_map(two_indexes);
    let of_grid = body.tokens().filter(|it| it.before().is(grid.text())).filter_map(two_indexes);
    let indexes = of_target.into_iter().chain(of_grid.take(2));
    let mut spellings: Vec<_> = indexes.map(|indexes| format!("{grid}{indexes}")).collect();
    spellings.dedup();

    // Failing those, the counters of the last two loops before it.
    let counter = |keyword: Piece<'a>| keyword.until(value).names().next();
    let loops = body.until(value).tokens().filter(|it| it.is("for"));
    if spellings.is_empty()
        && let [.., row, col] = loops.filter_map(counter).collect::<Vec<_>>()[..]
    {
        spellings.push(format!("{grid}[{row}][{col}]"));
    }
    Some(spellings)
}

/// The name that the dungeon has in the function around this place.
fn grid<'a>(place: Piece, code: &Code<'a>) -> Option<Piece<'a>> {
    let function = code.function_around(place)?;
    let given_to_entry = code.entry.as_ref().map(|entry| entry.parameters);
    let is_grid = |name: Piece| {
        let is_table = code.variable(name).is_some_and(|variable| variable.depth == 2);
        given_to_entry.is_some_and(|parameters| parameters.has(name.text()))
            || is_table && function.parameters.contains(name)
    };
    function.whole.names().find(|&it| !it.after().is("<") && is_grid(it))
}

/// `[row][col]`, if that opens here after a name.
fn two_indexes(open: Piece<'_>) -> Option<Piece<'_>> {
    let row = open.index().filter(|_| open.before().is_name())?;
    Some(row.whole.through(row.next()?.whole))
}

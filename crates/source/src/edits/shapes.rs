//! Edits that change the shape of a line: floors, terms, loops and whole statements.

use super::{Scan, Slip, values};
use crate::Language::{Python, Rust};
use crate::tokens::{Span, among};

pub(super) fn at(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    if let Some(value) = scan.value(index) {
        missing_parts(scan, &value);
    }
    if among(tokens.at(index), "min max abs") && tokens.at(index + 1) == "(" {
        choice(scan, index);
    }
    if among(tokens.at(index), "+ -")
        && scan.follows_operand(index)
        && let Some(term) = scan.operand(index + 1)
    {
        scan.remove(3, Slip::Term, index..term.end);
    }
    if among(tokens.at(index), "and or && ||") {
        one_side_only(scan, index);
    }
    direction(scan, index);
    statement(scan, index);
}

/// A floor, or the room itself, that a value lacks.
fn missing_parts(scan: &mut Scan, value: &Span) {
    let tokens = scan.tokens;
    let is_size = value.clone().any(|it| among(tokens.at(it), "len size length"));
    let names_an_index =
        |it| scan.variables.iter().any(|own| own.is_index && own.name == tokens.at(it));
    if is_size || names_an_index(value.start) {
        return;
    }
    let is_sum = tokens.outer(value.clone()).any(|it| among(tokens.at(it), "+ -"));
    if value.clone().any(|it| tokens.is_name(it)) {
        for (size, name, floor) in [(1, "max", "1"), (2, "max", "0"), (2, "min", "0")] {
            let call = format!("{}{floor}, ", scan.call(name));
            scan.wrap(size + u8::from(!is_sum), Slip::Floor, value.clone(), &call, ")");
        }
    }
    // The room belongs at the end of the value, or of what its floor is given.
    let mut places = vec![value.clone()];
    let call = tokens
        .outer(value.clone())
        .find(|&it| tokens.at(it) == "(" && among(tokens.before(it), "min max"));
    places.extend(call.into_iter().flat_map(|open| tokens.split(tokens.inside(open), ",")));
    if tokens.matches(value.start, "( _") {
        places.push(tokens.inside(value.start));
    }
    for room in rooms(scan, value.start) {
        for place in places.iter().filter(|it| it.len() > 1 || tokens.at(it.start) != "0") {
            if !tokens.slice(value.clone()).contains(&room) {
                scan.wrap(3, Slip::Term, place.clone(), "", &format!(" - {room}"));
                scan.wrap(4, Slip::Term, place.clone(), "", &format!(" + {room}"));
            }
        }
        if value.len() == 1 && among(tokens.at(value.start), "0 1") {
            let floor = tokens.at(value.start);
            scan.put(
                3,
                Slip::Term,
                value.clone(),
                format!("{}{floor}, {floor} - {room})", scan.call("max")),
            );
        }
    }
}

/// Ways to spell the room that a statement is about: the grid with indexes that are used near it.
fn rooms(scan: &Scan, value: usize) -> Vec<String> {
    let tokens = scan.tokens;
    let Some(function) = scan.function_around(value) else { return Vec::new() };
    let is_grid = |it: usize| {
        let is_table = scan.variables.iter().any(|own| own.name == tokens.at(it) && own.depth == 2);
        let from_entry = scan
            .entry
            .as_ref()
            .is_some_and(|entry| tokens.has(entry.parameters.clone(), tokens.at(it)));
        tokens.is_name(it) && (from_entry || is_table && function.parameters.contains(&it))
    };
    let Some(grid) = function.whole.clone().find(|&it| is_grid(it) && tokens.at(it + 1) != "<")
    else {
        return Vec::new();
    };
    let indexes = |open: usize| {
        let is_pair = tokens.at(open) == "["
            && tokens.is_name(open - 1)
            && tokens.at(tokens.next(open)) == "[";
        is_pair.then(|| tokens.slice(open..tokens.next(tokens.next(open))))
    };
    let line_start = (0..=value).rev().find(|&it| tokens.starts_line(it)).unwrap_or(0);
    let target = (line_start.max(1)..value).find_map(indexes);
    let of_grid = function
        .body
        .clone()
        .filter(|&it| tokens.before(it) == tokens.at(grid))
        .filter_map(indexes);
    let mut spellings: Vec<_> = target
        .into_iter()
        .chain(of_grid.take(2))
        .map(|it| format!("{}{it}", tokens.at(grid)))
        .collect();
    // Failing those, the variables of the two loops around it.
    let counter = |it: usize| (it..value).find(|&it| tokens.is_name(it)).map(|it| tokens.at(it));
    let counters: Vec<_> = (function.body.start..value)
        .filter(|&it| tokens.at(it) == "for")
        .filter_map(counter)
        .collect();
    if let ([.., row, col], true) = (&counters[..], spellings.is_empty()) {
        spellings.push(format!("{}[{row}][{col}]", tokens.at(grid)));
    }
    spellings.dedup();
    spellings
}

/// A call of `min`, `max` or `abs` that should not be there, or that closes in the wrong place.
fn choice(scan: &mut Scan, name: usize) {
    let tokens = scan.tokens;
    let (open, end) = (name + 1, tokens.next(name + 1));
    let arguments = tokens.split(tokens.inside(open), ",");
    let is_method = tokens.language == Rust && tokens.before(name) == ".";
    let mut start = name;
    while among(tokens.before(start), ". ::") && start >= 2 && !is_method {
        start -= 2;
    }
    let whole = start..end;
    if is_method {
        scan.remove(3, Slip::Floor, name - 1..end);
    } else {
        for argument in &arguments {
            let size = if arguments.len() == 1 { 1 } else { 3 };
            scan.put(size, Slip::Choice, whole.clone(), tokens.slice(argument.clone()));
        }
    }
    for argument in arguments.iter().skip(1).filter(|_| arguments.len() > 2) {
        scan.remove(1, Slip::Choice, argument.start - 1..argument.end);
    }
    // The best of a whole list, where one end of it or its items one by one were meant.
    if let [only] = &arguments[..]
        && !is_method
        && tokens.at(name) != "abs"
    {
        let list = tokens.slice(only.clone()).trim_start_matches("...");
        let final_item = if tokens.language == Python { "[-1]" } else { ".at(-1)" };
        scan.put(2, Slip::Choice, whole.clone(), format!("{list}[0]"));
        scan.put(2, Slip::Choice, whole.clone(), format!("{list}{final_item}"));
        scan.wrap(2, Slip::Choice, only.clone(), "...", "");
    }
    if let ([only], "abs") = (&arguments[..], tokens.at(name)) {
        let (max, inner) = (scan.call("max"), tokens.slice(only.clone()));
        let negated = if only.end == tokens.operand_end(only.start) {
            format!("-{inner}")
        } else {
            format!("-({inner})")
        };
        for new in [format!("{max}0, {negated})"), format!("{max}1, {inner})"), negated] {
            scan.put(2, Slip::Floor, whole.clone(), new);
        }
    }
    // `max(1, need) - room` for `max(1, need - room)`, and the other way round.
    let outside =
        scan.operand(end + 1).filter(|_| among(tokens.at(end), "+ -")).map(|it| end..it.end);
    for argument in &arguments {
        let moved = |from: Span, to: usize| {
            let (taken, to) = (
                tokens.bytes(from.start - 1..from.start).end..tokens.bytes(from.clone()).end,
                tokens.bytes(to - 1..to).end,
            );
            vec![(taken, String::new()), (to..to, format!(" {}", tokens.slice(from)))]
        };
        if let Some(term) = outside.clone() {
            scan.add(2, Slip::Floor, whole.clone(), moved(term, argument.end));
        }
        if let Some(sign) = tokens
            .outer(argument.start + 1..argument.end)
            .filter(|&it| among(tokens.at(it), "+ -"))
            .last()
        {
            scan.add(2, Slip::Floor, whole.clone(), moved(sign..argument.end, end));
        }
    }
    if let Some(term) = outside.filter(|_| is_method) {
        let receiver = (0..name).rev().find(|&it| scan.operand(it).is_some_and(|it| it.end == end));
        if let Some(start) = receiver {
            let new = format!(
                "({} {}){}",
                tokens.slice(start..name - 1),
                tokens.slice(term.clone()),
                tokens.slice(name - 1..end)
            );
            scan.put(2, Slip::Floor, start..term.end, new);
        }
    }
}

fn one_side_only(scan: &mut Scan, operator: usize) {
    let tokens = scan.tokens;
    let is_edge =
        |it: usize| among(tokens.at(it), "and or && || if elif while return = ; : { ? , else )");
    let end = tokens.outer(operator + 1..tokens.line_end(operator)).find(|&it| is_edge(it));
    scan.remove(3, Slip::Condition, operator..end.unwrap_or(tokens.line_end(operator)));
    let first = tokens.parent(operator).map_or(0, |open| open + 1);
    let start =
        tokens.outer(first..operator).filter(|&it| is_edge(it)).last().map_or(first, |it| it + 1);
    scan.put(3, Slip::Condition, start..operator + 1, "");
}

fn direction(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    if tokens.matches(index, ". rev ( )") {
        scan.remove(2, Slip::Direction, index..index + 4);
    } else if tokens.matches(index, "reversed (") {
        scan.put(
            2,
            Slip::Direction,
            index..tokens.next(index + 1),
            tokens.slice(tokens.inside(index + 1)),
        );
    } else if tokens.at(index) == "in"
        && tokens.language == Python
        && tokens.at(index + 1) != "reversed"
    {
        let Some(items) = scan.operand(index + 1) else { return };
        scan.wrap(2, Slip::Direction, items.clone(), "reversed(", ")");
        if tokens.split(tokens.inside(index + 2), ",").len() == 2
            && tokens.at(index + 1).ends_with("range")
        {
            scan.wrap(1, Slip::Direction, index + 3..items.end - 1, "", ", -1");
        }
    } else if tokens.at(index) == "in" && tokens.language == Rust {
        let Some(body) = tokens.outer(index..tokens.len()).find(|&it| tokens.at(it) == "{") else {
            return;
        };
        let is_whole = tokens.operand_end(index + 1) == body;
        scan.wrap(
            2,
            Slip::Direction,
            index + 1..body,
            if is_whole { "" } else { "(" },
            if is_whole { ".rev()" } else { ").rev()" },
        );
    } else if tokens.matches(index, "for (") {
        turn_round(scan, &tokens.split(tokens.inside(index + 1), ";"));
    }
}

/// `i = a; i < b; i++` becomes `i = b - 1; i >= a; i--`, and the other way round.
fn turn_round(scan: &mut Scan, header: &[Span]) {
    let tokens = scan.tokens;
    let [start, test, step] = header else { return };
    let Some(equals) = tokens.find(start.clone(), "=") else { return };
    let (name, first, bound) = (
        tokens.at(test.start),
        tokens.slice(equals + 1..start.end),
        tokens.slice(test.start + 2..test.end),
    );
    let (last, compare, sign) = match tokens.at(test.start + 1) {
        "<" => (format!("{bound} - 1"), ">=", "--"),
        "<=" => (bound.into(), ">=", "--"),
        ">" => (format!("{bound} + 1"), "<=", "++"),
        ">=" => (bound.into(), "<=", "++"),
        _ => return,
    };
    scan.put(
        2,
        Slip::Direction,
        equals + 1..step.end,
        format!("{last}; {name} {compare} {first}; {name}{sign}"),
    );
}

/// A statement that should go, return its value, or stand in another block.
fn statement(scan: &mut Scan, start: usize) {
    let tokens = scan.tokens;
    let is_python = tokens.language == Python;
    let in_header = tokens.parent(start).is_some_and(|open| tokens.at(open) != "{");
    let starts = tokens.starts_line(start)
        || among(tokens.before(start), "; {")
        || tokens.ends_header(start.wrapping_sub(1));
    if !starts
        || in_header
        || scan.function_around(start).is_none_or(|it| !it.body.contains(&start))
    {
        return;
    }
    let end = tokens.statement_end(start);
    let operand = scan.operand(start);
    let is_action =
        operand.as_ref().is_some_and(|it| !tokens.is_name(it.end) || tokens.starts_line(it.end));
    if is_action || among(tokens.at(start), "if return break continue") {
        let is_alone = tokens.ends_header(start.wrapping_sub(1));
        scan.put(
            3,
            Slip::Statement,
            start..end,
            if is_python {
                "pass"
            } else if is_alone {
                ";"
            } else {
                ""
            },
        );
    }
    let is_bare = operand
        .is_some_and(|it| !values::is_number(scan, &it) || !among(tokens.at(it.end), "= += -="));
    if is_action && is_bare && !tokens.has(start..end, "=") {
        scan.wrap(2, Slip::Statement, start..end, "return ", "");
    }
    if is_python && end == tokens.line_end(start) {
        let (margin, at) = (tokens.margin(start), tokens.bytes(start..start).start);
        let mut margins: Vec<_> =
            tokens.all().filter(|&it| tokens.starts_line(it)).map(|it| tokens.margin(it)).collect();
        margins.sort_unstable();
        margins.dedup();
        for other in margins.into_iter().filter(|it| !it.is_empty()) {
            scan.add(3, Slip::Indentation, start..end, vec![(at - margin.len()..at, other.into())]);
        }
    }
}

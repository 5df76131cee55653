//! A part of an expression that is missing, or is another part of the same function.

use super::{Scan, Slip, values};
use crate::Language::{Python, Rust};
use crate::tokens::{Span, among};

/// The most other values that are tried in the place of one.
const MOST_VALUES: usize = 8;

pub(super) fn at(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    if let Some(operand) = scan.operand(index).filter(|it| is_value(scan, it) && scan.is_read(it)) {
        other_exit(scan, &operand);
        let own = tokens.slice(operand.clone());
        for other in values_near(scan, index).into_iter().filter(|it| *it != own) {
            scan.put(4, Slip::Name, operand.clone(), other);
        }
    }
    let is_alone =
        !among(tokens.before(index), "[ + - * /") && !among(tokens.at(index + 1), "] * **");
    if among(tokens.at(index), "0 1")
        && is_alone
        && scan.function_around(index).is_some()
        && !tokens.parent(index).is_some_and(|it| among(tokens.before(it), "for range"))
    {
        for other in values_near(scan, index) {
            scan.put_one(4, Slip::Value, index, other);
        }
    }
    // The best so far is written over, and not compared with.
    if let Some(target) =
        scan.operand(index).filter(|it| tokens.at(it.end) == "=" && is_value(scan, it))
        && let Some(value) = scan
            .value(target.end + 1)
            .filter(|it| scan.operand(it.start).as_ref() == Some(it) && tokens.is_name(it.start))
        && scan.variables.iter().any(|it| it.name == tokens.at(index) && it.exists_at(index))
    {
        for name in ["min", "max"] {
            let call = format!("{}{}, ", scan.call(name), tokens.slice(target.clone()));
            scan.wrap(2, Slip::Choice, value.clone(), &call, ")");
        }
    }
    // A recursion that is started from the wrong end.
    if tokens.is_name(index)
        && tokens.at(index + 1) == "("
        && tokens.has(0..index, &format!("{} (", tokens.at(index)))
        && !among(tokens.at(index), "min max range")
    {
        for pair in tokens.split(tokens.inside(index + 1), ",").windows(2) {
            scan.put(3, Slip::Value, pair[0].start..pair[1].end, "0, 0");
        }
    }
    if among(tokens.at(index), "if elif") {
        conditions(scan, index);
    }
}

/// Whether it is a health, a need or a room, and not an index.
fn is_value(scan: &Scan, operand: &Span) -> bool {
    let name = scan.tokens.at(operand.start);
    values::is_number(scan, operand)
        && !scan.variables.iter().any(|it| it.name == name && it.is_index)
}

/// The values that the same function uses, the nearest first.
fn values_near<'a>(scan: &Scan<'_, 'a>, index: usize) -> Vec<&'a str> {
    let body = scan.function_around(index).map_or(0..0, |function| function.body.clone());
    let near = body.filter(|it| it.abs_diff(index) < 60).filter_map(|it| scan.operand(it));
    let mut operands: Vec<_> =
        near.filter(|it| is_value(scan, it) && (it.len() > 1 || it.start < index)).collect();
    operands.sort_by_key(|it| it.start.abs_diff(index));
    let mut values = Vec::new();
    for text in operands.into_iter().map(|it| scan.tokens.slice(it)) {
        if !values.contains(&text) && values.len() < MOST_VALUES {
            values.push(text);
        }
    }
    values
}

/// Two exits that are added up, or one that is taken without a look at the other.
fn other_exit(scan: &mut Scan, first: &Span) {
    let tokens = scan.tokens;
    let own = tokens.slice(first.clone());
    let second =
        scan.operand(first.end + 1).filter(|it| tokens.at(first.end) == "+" && is_value(scan, it));
    if let Some(second) = second {
        for name in ["min", "max"] {
            let new = format!("{}{own}, {})", scan.call(name), tokens.slice(second.clone()));
            scan.put(3, Slip::Choice, first.start..second.end, new);
        }
    }
    if tokens.parent(first.start).is_some_and(|it| tokens.before(it) == "min") {
        return;
    }
    let mut others = if first.len() == 1 {
        values_near(scan, first.start).into_iter().take(4).map(String::from).collect()
    } else {
        Vec::new()
    };
    // `need[i + 1][j]` and `need[i][j + 1]`.
    if let Some(step) =
        tokens.find(first.clone(), "1 ]").filter(|&it| among(tokens.before(it), "+ -"))
    {
        let (before, after) =
            (tokens.slice(first.start..step - 1), tokens.slice(step + 1..first.end));
        let (plain, step) = (format!("{before}{after}"), tokens.slice(step - 1..step + 1));
        let moved = plain
            .rmatch_indices(']')
            .map(|(at, _)| format!("{} {step}{}", &plain[..at], &plain[at..]));
        others.extend(moved.chain([plain.clone()]));
    }
    for other in others.iter().filter(|it| *it != own) {
        scan.wrap(4, Slip::Choice, first.clone(), &scan.call("min"), &format!(", {other})"));
    }
}

/// A condition that forgets to ask whether the knight is still alive, or inside the dungeon.
fn conditions(scan: &mut Scan, keyword: usize) {
    let tokens = scan.tokens;
    let condition = if matches!(tokens.language, Python | Rust) {
        let mut rest = tokens.outer(keyword..tokens.line_end(keyword));
        keyword + 1..rest.find(|&it| among(tokens.at(it), ": { else")).unwrap_or(keyword + 1)
    } else {
        tokens.inside(keyword + 1)
    };
    let and = if tokens.language == Python { "and" } else { "&&" };
    let indexes: Vec<_> = scan
        .variables
        .iter()
        .filter(|it| it.is_index && it.exists_at(keyword))
        .map(|it| it.name)
        .collect();
    let statement = keyword..tokens.statement_end(keyword).max(condition.end);
    for index in indexes.iter().filter(|_| !condition.is_empty()) {
        let mut guards = Vec::new();
        if tokens.has(statement.clone(), &format!("[ {index} - 1")) {
            guards.push(format!("{index} > 0"));
        }
        if tokens.has(statement.clone(), &format!("[ {index} + 1")) {
            guards.extend(
                indexes
                    .iter()
                    .filter(|it| *it != index)
                    .map(|size| format!("{index} + 1 < {size}")),
            );
        }
        for guard in guards {
            scan.wrap(3, Slip::Condition, condition.clone(), &format!("{guard} {and} "), "");
        }
    }
    for value in values_near(scan, keyword).into_iter().take(4).filter(|_| !condition.is_empty()) {
        scan.wrap(4, Slip::Condition, condition.clone(), "", &format!(" {and} {value} > 0"));
    }
}

//! One variable or index in place of another.

use super::{Scan, Slip, values};
use crate::Language::{Python, Rust};
use crate::outline::Function;
use crate::tokens::{Span, Tokens, among};

pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    /// The most indexes that it is given: 0 for a number, 2 for a table.
    pub(super) depth: usize,
    /// Whether it is a number that counts rows or columns.
    pub(super) is_index: bool,
    /// Where it is known to exist.
    scopes: Vec<Span>,
}

impl Variable<'_> {
    pub(super) fn exists_at(&self, index: usize) -> bool {
        self.scopes.iter().any(|scope| scope.start < index && index < scope.end)
    }
}

pub(super) fn variables<'a>(
    tokens: &Tokens<'a>,
    live: &[usize],
    functions: &[Function],
) -> Vec<Variable<'a>> {
    let is_use = |&it: &usize| {
        let is_field =
            tokens.before(it) == "." && !among(tokens.at(it.wrapping_sub(2)), "self this");
        tokens.is_name(it) && !is_field && tokens.before(it) != "::"
    };
    let uses: Vec<_> = live.iter().copied().filter(is_use).collect();
    let mut variables: Vec<Variable> = Vec::new();
    for &first in &uses {
        let name = tokens.at(first);
        let own: Vec<_> = uses.iter().copied().filter(|&it| tokens.at(it) == name).collect();
        let is_other = |&it: &usize| among(tokens.at(it + 1), "( :: !") || tokens.in_type(it + 1);
        let depth_at = |it: usize| {
            tokens.outer(it + 1..tokens.len()).take_while(|&it| tokens.at(it) == "[").count()
        };
        let depth = own.iter().map(|&it| depth_at(it)).max().unwrap_or(0);
        let is_object = own
            .iter()
            .any(|&it| tokens.at(it + 1) == "." && !among(tokens.at(it + 2), "min max abs"));
        if own[0] != first || own.len() < 2 || depth == 0 && (is_object || own.iter().any(is_other))
        {
            continue;
        }
        let is_index = depth == 0 && own.iter().any(|&it| counts(tokens, it));
        let mut scopes: Vec<Span> = Vec::new();
        for &index in &own {
            if scopes.last().is_none_or(|scope| !scope.contains(&index)) {
                scopes.push(index..scope_end(tokens, index, functions));
            }
        }
        variables.push(Variable { name, depth, is_index, scopes });
    }
    variables
}

/// Whether the name is used here as an index or a size.
fn counts(tokens: &Tokens, index: usize) -> bool {
    let is_inside = |open: usize| {
        tokens.at(open) == "["
            && (tokens.is_name(open.wrapping_sub(1)) || among(tokens.before(open), "] int"))
            || among(tokens.before(open), "range xrange for Array")
    };
    let line = index..tokens.line_end(index);
    let is_length = among(tokens.at(index + 1), "= ,")
        && tokens.has(line.clone(), "=")
        && line.into_iter().any(|it| among(tokens.at(it), "len size length"));
    let parents = std::iter::successors(tokens.parent(index), |&it| tokens.parent(it));
    is_length || parents.take(2).any(is_inside) || among(tokens.before(index), ".. ..=")
}

/// The end of the block in which a name that is used here can be used too.
fn scope_end(tokens: &Tokens, index: usize, functions: &[Function]) -> usize {
    if tokens.language == Python {
        return functions
            .iter()
            .find(|it| it.whole.contains(&index))
            .map_or(tokens.len(), |it| it.whole.end);
    }
    if let Some(function) = functions.iter().find(|it| it.parameters.contains(&index)) {
        return function.whole.end;
    }
    match tokens.parent(index) {
        _ if tokens.before(index) == "for" => tokens.statement_end(index - 1),
        Some(open) if tokens.at(open) == "{" => tokens.next(open),
        Some(open) if tokens.before(open) == "for" => tokens.statement_end(open - 1),
        Some(open) => scope_end(tokens, open, functions),
        None => tokens.len(),
    }
}

pub(super) fn at(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    let is_written = among(tokens.at(index + 1), "= += -=")
        && among(tokens.before(index), "; { ) else :")
        || tokens.starts_line(index);
    let is_used = is_written
        || scan.is_read(&(index..index + 1))
        || tokens.at(index + 1) == "++"
        || tokens.at(index + 1) == "--";
    let in_scope = |it: &&Variable| it.exists_at(index);
    let visible: Vec<_> =
        scan.variables.iter().filter(in_scope).map(|it| (it.name, it.depth, it.is_index)).collect();
    let own = scan.variables.iter().find(|it| it.name == tokens.at(index)).filter(|_| is_used);

    if let Some(&Variable { name, depth, is_index, .. }) = own {
        for &(other, ..) in
            visible.iter().filter(|it| (it.1, it.2) == (depth, is_index) && it.0 != name)
        {
            let is_compared_with =
                |at: usize, operator| tokens.at(at) == other && among(operator, "== != < <= > >=");
            if is_compared_with(index + 2, tokens.at(index + 1))
                || is_compared_with(index.wrapping_sub(2), tokens.before(index))
            {
                continue;
            }
            scan.put_one(2, Slip::Name, index, other);
            exchange_on_line(scan, index, other);
        }
    }
    // A fixed place, such as `[0]`, where a variable one was meant, and the other way round.
    if tokens.at(index) == "[" && scan.follows_operand(index) {
        let inside = tokens.inside(index);
        let is_fixed = !inside.clone().any(|it| tokens.is_name(it));
        for &(other, ..) in visible.iter().filter(|it| it.2 && is_fixed && !inside.is_empty()) {
            scan.put(3, Slip::Name, inside.clone(), other);
            scan.put(3, Slip::Name, inside.clone(), format!("{other} - 1"));
        }
        if tokens.at(tokens.next(index)) == "[" {
            exchange(scan, 2, &inside, &tokens.inside(tokens.next(index)));
            let both = index..tokens.next(tokens.next(index));
            scan.put(2, Slip::Name, both, "[0][0]");
        }
        if !inside.is_empty() {
            scan.put(3, Slip::Name, inside.clone(), "0");
        }
        if tokens.language == Python {
            scan.put(3, Slip::Name, inside, "-1");
        }
    }
    if among(tokens.at(index), "( [") {
        for pair in tokens.split(tokens.inside(index), ",").windows(2) {
            if !among(tokens.before(index), "min max")
                && tokens.is_name(pair[0].start) == tokens.is_name(pair[1].start)
            {
                exchange(scan, 3, &pair[0], &pair[1]);
            }
        }
    }
    if let Some(left) = scan.operand(index).filter(|it| {
        tokens.at(it.end) == "-" && values::is_number(scan, it) || tokens.matches(index, "1 -")
    }) && let Some(right) = scan.operand(left.end + 1).filter(|it| tokens.is_name(it.start))
    {
        exchange(scan, 2, &left, &right);
    }
    if let Some(left) =
        scan.operand(index).filter(|it| tokens.at(it.end) == "-" && tokens.at(it.end + 1) != "1")
        && let Some(right) = scan.operand(left.end + 1)
    {
        exchange(scan, 3, &left, &right);
    }
    length(scan, index);
}

/// The number of rows in place of the number of columns, or the other way round.
fn length(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    let is_length = |it: usize| {
        tokens.at(it) == "." && among(tokens.at(it + 1), "size length len")
            || tokens.at(it) == ")"
                && tokens.partner(it).is_some_and(|open| tokens.before(open) == "len")
    };
    if tokens.is_name(index) && is_length(index + 1) {
        scan.wrap(1, Slip::Name, index..index + 1, "", "[0]");
    } else if tokens.matches(index, "[ 0 ]") && is_length(index + 3) {
        scan.remove(1, Slip::Name, index..index + 3);
    }
}

fn exchange(scan: &mut Scan, size: u8, left: &Span, right: &Span) {
    let tokens = scan.tokens;
    let change =
        |to: &Span, from: &Span| (tokens.bytes(to.clone()), tokens.slice(from.clone()).to_owned());
    scan.add(
        size,
        Slip::Order,
        left.start..right.end,
        vec![change(left, right), change(right, left)],
    );
}

/// From its first use on a line, a name becomes the other throughout, or the two change places.
fn exchange_on_line(scan: &mut Scan, index: usize, other: &str) {
    let tokens = scan.tokens;
    let (name, line) = (tokens.at(index), index..tokens.line_end(index));
    let all = |from: &str, to: &str| -> Vec<_> {
        let places = line.clone().filter(|&it| {
            tokens.at(it) == from && (tokens.before(it) != "." || tokens.language != Rust)
        });
        places.map(|it| (tokens.bytes(it..it + 1), to.to_owned())).collect()
    };
    let (there, back) = (all(name, other), all(other, name));
    scan.add(2, Slip::Order, index..index + 1, [&there[..], &back].concat());
    scan.add(3, Slip::Name, index..index + 1, there);
}

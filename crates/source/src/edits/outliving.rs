//! A memo that outlives the call. The edit is where the memo is emptied or passed, and the line to
//! look at is where it is made.

use super::{Scan, Slip};
use crate::Language::Python;
use crate::tokens::among;

pub(super) fn at(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    let is_variable = tokens
        .outer(index..tokens.len())
        .find(|&it| among(tokens.at(it), "= ; ("))
        .is_some_and(|it| tokens.at(it) != "(");
    if tokens.at(index) == "static" && is_variable {
        scan.put(1, Slip::Outlives, index..index + 2, tokens.at(index + 1));
    }
    let is_outside = scan.function_around(index).is_none();
    let is_declared = tokens.is_name(index) && among(tokens.at(index + 1), "= ; : [");
    if tokens.language == Python && tokens.matches(index, "_ = { }")
        || tokens.matches(index, "_ = dict ( )")
    {
        default_argument(scan, index);
    }
    if is_outside && is_declared {
        empty_at_the_start(scan, index);
    }
    if tokens.language == Python
        && tokens.at(index) == "@"
        && tokens.slice(index..tokens.line_end(index)).contains("cache")
    {
        let name = tokens.at(tokens.line_end(index) + 1);
        let statements = ["", "self."].map(|owner| format!("{owner}{name}.cache_clear()"));
        at_the_start(scan, index + 1, &statements);
    }
}

fn empty_at_the_start(scan: &mut Scan, name: usize) {
    let tokens = scan.tokens;
    let word = tokens.at(name);
    let equals = tokens.find(name..tokens.line_end(name), "=");
    let first_value = equals.map(|it| tokens.slice(it + 1..tokens.expression_end(it + 1)));
    let owners: &[_] = if tokens.language == Python { &["self.", ""] } else { &[""] };
    let mut statements = Vec::new();
    for owner in owners {
        statements.push(format!("{owner}{word}.clear()"));
        let global = if tokens.language == Python && owner.is_empty() {
            format!("global {word}; ")
        } else {
            String::new()
        };
        statements.extend(
            first_value
                .filter(|it| !it.contains('\n'))
                .map(|it| format!("{global}{owner}{word} = {it}")),
        );
    }
    if tokens.language.is_c_or_cpp() && tokens.at(name + 1) == "[" {
        statements.extend([0, -1].map(|it| format!("memset({word}, {it}, sizeof {word})")));
    }
    at_the_start(scan, name, &statements);
}

/// Tries each statement as the first of the entry.
fn at_the_start(scan: &mut Scan, place: usize, statements: &[String]) {
    let tokens = scan.tokens;
    let Some(body) = scan.entry.as_ref().map(|entry| entry.body.start) else { return };
    for statement in statements {
        let change = if tokens.language == Python {
            let at = tokens.bytes(body..body).start;
            let is_simple = tokens.statement_end(body) == tokens.line_end(body)
                && !among(tokens.at(body), "if for def @");
            (
                at..at,
                if is_simple {
                    format!("{statement}; ")
                } else {
                    format!("{statement}\n{}", tokens.margin(body))
                },
            )
        } else {
            let at = tokens.bytes(body..body + 1).end;
            (at..at, format!(" {statement};"))
        };
        scan.add(3, Slip::Outlives, place..place + 1, vec![change]);
    }
}

/// `def go(..., memo={})` loses its default. Calls from outside pass a new one, and its own pass it on.
fn default_argument(scan: &mut Scan, name: usize) {
    let tokens = scan.tokens;
    let Some(open) = tokens.parent(name).filter(|&it| tokens.at(it.wrapping_sub(2)) == "def")
    else {
        return;
    };
    let (whole, default) =
        (open..tokens.statement_end(open - 2), name..tokens.expression_end(name));
    let mut changes = vec![(tokens.bytes(name + 1..default.end), String::new())];
    for call in tokens.all().filter(|&it| {
        it != open && tokens.at(it) == "(" && tokens.before(it) == tokens.before(open)
    }) {
        if !tokens.has(tokens.inside(call), tokens.at(name)) {
            let at = tokens.bytes(tokens.inside(call)).end;
            changes.push((
                at..at,
                format!(", {}", if whole.contains(&call) { tokens.at(name) } else { "{}" }),
            ));
        }
    }
    scan.add(1, Slip::Outlives, default, changes);
}

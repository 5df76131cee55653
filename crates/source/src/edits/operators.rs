//! One operator or word in place of another.

use super::{Scan, Slip};
use crate::Language::{Python, Rust};
use crate::tokens::among;

/// What a token may become, with the size and kind of that edit.
const SWAPS: &[(&str, &str, u8, Slip)] = &[
    ("<", "<=", 1, Slip::Comparison),
    ("<=", "<", 1, Slip::Comparison),
    (">", ">=", 1, Slip::Comparison),
    (">=", ">", 1, Slip::Comparison),
    ("<", "> >= ==", 3, Slip::Comparison),
    ("<=", ">= > ==", 3, Slip::Comparison),
    (">", "< <= ==", 3, Slip::Comparison),
    (">=", "<= < ==", 3, Slip::Comparison),
    ("== ===", "!= >= <= > <", 3, Slip::Comparison),
    ("!= !==", "== > <", 3, Slip::Comparison),
    ("is", "==", 3, Slip::Comparison),
    ("and", "or", 1, Slip::Condition),
    ("or", "and", 1, Slip::Condition),
    ("&&", "||", 1, Slip::Condition),
    ("||", "&&", 1, Slip::Condition),
    ("True", "False", 2, Slip::Condition),
    ("False", "True", 2, Slip::Condition),
    ("true", "false", 2, Slip::Condition),
    ("false", "true", 2, Slip::Condition),
    ("break", "continue", 1, Slip::Statement),
    ("continue", "break", 1, Slip::Statement),
    ("min", "max", 1, Slip::Choice),
    ("max", "min", 1, Slip::Choice),
    ("floor", "ceil", 2, Slip::Choice),
    ("ceil round", "floor", 2, Slip::Choice),
    ("+=", "-= =", 2, Slip::Sign),
    ("-=", "+= =", 2, Slip::Sign),
    ("++", "--", 2, Slip::Direction),
    ("--", "++", 2, Slip::Direction),
    ("..", "..=", 1, Slip::OffByOne),
    ("..=", "..", 1, Slip::OffByOne),
];

pub(super) fn at(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    let word = tokens.at(index);
    for &(_, swaps, size, slip) in SWAPS.iter().filter(|it| among(word, it.0)) {
        swaps.split(' ').for_each(|new| scan.put_one(size, slip, index, new));
    }
    let is_binary = scan.follows_operand(index);
    match word {
        "+" if is_binary => scan.put_one(1, Slip::Sign, index, "-"),
        "-" if is_binary => scan.put_one(1, Slip::Sign, index, "+"),
        "-" => scan.put_one(2, Slip::Sign, index, ""),
        "*" if is_binary && tokens.before(index) != "]" => scan.put_one(4, Slip::Sign, index, "+"),
        "!" if !is_binary => scan.put_one(2, Slip::Condition, index, ""),
        "not" => scan.remove(2, Slip::Condition, index..index + 1),
        "=" if tokens.before(index) == "]" => {
            for new in ["+=", "-="] {
                scan.put_one(4, Slip::Sign, index, new);
            }
        }
        "=" if tokens.parent(index).is_some_and(|it| among(tokens.before(it), "if while")) => {
            scan.put_one(1, Slip::Comparison, index, "==");
        }
        "==" if is_a_statement(scan, index) => {
            scan.put_one(1, Slip::Statement, index, "=");
        }
        "if" if tokens.starts_line(index) && tokens.language == Python => {
            scan.put_one(2, Slip::Condition, index, "elif");
        }
        "if" if (among(tokens.before(index), "} ;") || tokens.breaks_statement(index))
            && tokens.has(0..index, "if") =>
        {
            scan.put_one(3, Slip::Condition, index, "else if");
        }
        "elif" => scan.put_one(2, Slip::Condition, index, "if"),
        "else" if tokens.at(index + 1) == "if" => {
            scan.put(3, Slip::Condition, index..index + 2, "if");
        }
        "/" if tokens.language == Python => whole_division(scan, index),
        "is" if tokens.at(index + 1) == "not" => {
            scan.put(3, Slip::Comparison, index..index + 2, "!=");
        }
        _ => {}
    }
    if among(word, "if while elif") && (tokens.language == Python || tokens.language == Rust) {
        let negation = if tokens.language == Python { "not " } else { "!" };
        scan.wrap(3, Slip::Condition, index + 1..index + 2, negation, "");
    } else if among(word, "if while") && tokens.at(index + 1) == "(" {
        scan.wrap(3, Slip::Condition, tokens.inside(index + 1), "!(", ")");
    }
}

/// Whether the operator stands where `=` would: after the operand that starts its line.
fn is_a_statement(scan: &Scan, operator: usize) -> bool {
    let start = (0..operator).rev().find(|&it| scan.tokens.starts_line(it));
    start.and_then(|it| scan.operand(it)).is_some_and(|target| target.end == operator)
}

pub(super) fn whole_division(scan: &mut Scan, index: usize) {
    let word = scan.tokens.at(index);
    if among(word, "/ /=") {
        scan.put_one(1, Slip::Division, index, format!("/{word}"));
    }
}

//! Constants, infinities, and one more or less.

use super::{Scan, Slip};
use crate::Language::{Python, Rust};
use crate::lexer::Kind;
use crate::tokens::{Span, among};

const HUGE: &str = "inf Infinity INFINITY INT_MAX LONG_MAX LLONG_MAX MAX MAX_VALUE MAX_SAFE_INTEGER \
    POSITIVE_INFINITY maxsize maxint MaxInt MaxInt32 MaxInt64 'inf' \"inf\"";
const HUGELY_NEGATIVE: &str = "INT_MIN LONG_MIN LLONG_MIN MIN MIN_VALUE MIN_SAFE_INTEGER \
    NEGATIVE_INFINITY MinInt MinInt32 MinInt64 '-inf' \"-inf\"";

/// The constant that starts here, with any minus sign, and roughly its value.
fn constant(scan: &Scan, start: usize) -> Option<(Span, f64)> {
    let tokens = scan.tokens;
    let is_sign = |it: usize| tokens.at(it) == "-" && !scan.follows_operand(it);
    if is_sign(start.wrapping_sub(1)) || among(tokens.before(start), "** <<") {
        return None;
    }
    let (first, factor) = if is_sign(start) { (start + 1, -1.0) } else { (start, 1.0) };
    let number = |it: usize| {
        let digits = tokens.at(it).replace(['_', '\''], "").to_lowercase();
        let digits = digits.split(['i', 'u', 'l']).next()?;
        let hex = digits.strip_prefix("0x").and_then(|it| u32::from_str_radix(it, 16).ok());
        hex.map(f64::from).or(digits.parse().ok()).filter(|_| tokens.kind(it) == Kind::Number)
    };
    let (end, value) = match (number(first), tokens.at(first + 1), number(first + 2)) {
        (Some(base), "**", Some(power)) => (first + 3, base.powf(power)),
        (Some(base), "<<", Some(shift)) => (first + 3, base * shift.exp2()),
        (Some(value), ..) => (first + 1, value),
        _ => {
            let operand =
                scan.operand(first).filter(|it| it.len() <= 4 && tokens.at(first) != "(")?;
            let names = |list| operand.clone().any(|it| among(tokens.at(it), list));
            let is_call = tokens.at(first + 1) == "(" && tokens.at(first) != "float";
            let value = if names(HUGE) { f64::MAX } else { f64::MIN };
            (!is_call && (names(HUGE) || names(HUGELY_NEGATIVE))).then_some((operand.end, value))?
        }
    };
    Some((start..end, factor * value))
}

pub(super) fn at(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    if let Some((span, value)) = constant(scan, index) {
        replace_constant(scan, &span, value);
    } else if let Some(operand) = scan.operand(index).filter(|it| scan.is_read(it)) {
        let is_length = operand.clone().any(|it| among(tokens.at(it), "len size length"));
        let is_index = is_length
            || scan
                .variables
                .iter()
                .any(|it| it.is_index && it.name == tokens.slice(operand.clone()));
        let has_offset =
            among(tokens.at(operand.end), "+ -") && tokens.kind(operand.end + 1) == Kind::Number;
        if is_index && !has_offset {
            one_more_or_less(scan, 2, &operand);
        }
        if is_index && among(tokens.before(index), "[ = ( ,") {
            scan.put(4, Slip::Value, operand.clone(), "0");
        }
        if !is_index
            && among(tokens.before(index), "= return ( ,")
            && tokens.at(index) != "("
            && is_number(scan, &operand)
        {
            scan.wrap(3, Slip::Sign, operand.clone(), "-", "");
            scan.wrap(3, Slip::Term, operand.clone(), "1 - ", "");
            for new in ["1", "0", scan.infinity()] {
                scan.put(4, Slip::Value, operand.clone(), new);
            }
        }
    }
    if let Some(value) =
        scan.value(index).filter(|it| constant(scan, it.start).is_none_or(|(own, _)| own != *it))
    {
        one_more_or_less(scan, if tokens.before(index) == "=" { 3 } else { 2 }, &value);
    }
    if among(tokens.at(index), "+ -") && scan.follows_operand(index) && tokens.at(index + 1) == "1"
    {
        scan.remove(1, Slip::OffByOne, index..index + 2);
    }
    if tokens.at(index) == "1" && among(tokens.at(index + 1), "+ -") {
        scan.put(
            2,
            Slip::OffByOne,
            index..index + 2,
            if tokens.at(index + 1) == "-" { "-" } else { "" },
        );
    }
    if tokens.at(index) == "-" && !scan.follows_operand(index) && tokens.is_name(index + 1) {
        scan.put(1, Slip::OffByOne, index..index + 2, format!("1 - {}", tokens.at(index + 1)));
    }
    if tokens.language != Python && !tokens.language.runs_on_node() {
        without_overflow(scan, index);
    }
}

/// Whether it is a variable with all of its indexes.
pub(super) fn is_number(scan: &Scan, operand: &Span) -> bool {
    let tokens = scan.tokens;
    let name = operand.start + if among(tokens.at(operand.start), "self this") { 2 } else { 0 };
    let indexes = tokens.outer(name + 1..operand.end).map(|it| tokens.at(it));
    let variable = scan.variables.iter().find(|it| it.name == tokens.at(name));
    variable.is_some_and(|it| indexes.eq(std::iter::repeat_n("[", it.depth)))
}

fn one_more_or_less(scan: &mut Scan, size: u8, place: &Span) {
    let tokens = scan.tokens;
    let space = if tokens.text.contains(" - 1") || !tokens.text.contains("-1]") { " " } else { "" };
    // `(n - 1)` where the operand is a factor.
    let is_factor = among(tokens.before(place.start), "*") || among(tokens.at(place.end), "* as");
    let (open, close) = if is_factor { ("(", ")") } else { ("", "") };
    for operator in ["-", "+"] {
        scan.wrap(
            size,
            Slip::OffByOne,
            place.clone(),
            open,
            &format!("{space}{operator}{space}1{close}"),
        );
    }
}

fn replace_constant(scan: &mut Scan, place: &Span, value: f64) {
    let tokens = scan.tokens;
    let (infinity, start) = (scan.infinity(), place.start);
    let is_term = among(tokens.before(start), "+ - * / // % >>") && scan.follows_operand(start - 1)
        || among(tokens.at(place.end), "+ - *");
    let is_index = tokens.parent(start).is_some_and(|open| {
        tokens.at(open) == "[" && scan.follows_operand(open)
            || among(tokens.before(open), "range for")
    }) || among(tokens.at(place.end), ".. ..=");
    let is_unsigned = tokens.language == Rust && is_index;
    if value.abs() >= 50.0 {
        scan.put(1, Slip::Infinity, place.clone(), infinity);
        for new in [&format!("-{infinity}"), "1", "0", "-1"] {
            scan.put(2, Slip::Infinity, place.clone(), new);
        }
        scan.put(3, Slip::Infinity, place.clone(), "1000000");
        if value.abs() < 1000.0 {
            scan.put(3, Slip::Value, place.clone(), "201");
        }
        return;
    }
    for near in [value + 1.0, value - 1.0, -value + 0.0] {
        let is_usual = (0.0..=1.0).contains(&near);
        if (near >= 0.0 || !is_term && !is_unsigned) && !(is_term && near == 0.0) {
            let size = if is_usual || is_index && !is_term { 1 } else { 3 };
            scan.put(
                size,
                if is_index { Slip::OffByOne } else { Slip::Value },
                place.clone(),
                near.to_string(),
            );
        }
    }
    if value.abs() > 1.0 && !is_term {
        scan.put(2, Slip::Value, place.clone(), "1");
    }
    if !is_term && !is_index && !among(tokens.before(start), "< <= > >=") {
        scan.put(2, Slip::Infinity, place.clone(), infinity);
        scan.put(3, Slip::Infinity, place.clone(), format!("-{infinity}"));
    }
}

pub(super) fn without_overflow(scan: &mut Scan, index: usize) {
    match (constant(scan, index), scan.tokens.at(index)) {
        (Some((place, value)), _) if value.abs() >= 1e9 && !scan.tokens.language.is_script() => {
            scan.put(
                1,
                Slip::Overflow,
                place,
                if value < 0.0 { "-100000000" } else { "100000000" },
            );
        }
        (_, "short" | "byte") => scan.put_one(1, Slip::Overflow, index, "int"),
        (_, "i16" | "i8") => scan.put_one(1, Slip::Overflow, index, "i32"),
        _ => {}
    }
}

//! Code that compiles, and looks like what was meant, but means something else.

use super::{Scan, Slip};
use crate::Language::{Python, Rust};
use crate::tokens::among;

pub(super) fn at(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    let word = tokens.at(index);
    if word == ";" && tokens.ends_header(index.wrapping_sub(1)) {
        scan.put_one(1, Slip::Meaning, index, "");
    }
    if word == "."
        && among(tokens.at(index + 1), "clear cache_clear reverse copy")
        && tokens.at(index + 2) != "("
    {
        scan.wrap(1, Slip::Outlives, index + 1..index + 2, "", "()");
    }
    // `go(i++)` passes the old value.
    if among(word, "++ --")
        && tokens.parent(index).is_some_and(|it| tokens.at(it) != "{" && tokens.before(it) != "for")
    {
        let name = if tokens.is_name(index + 1) { index + 1 } else { index - 1 };
        let new = format!("{} {} 1", tokens.at(name), &word[1..]);
        scan.put(1, Slip::Meaning, name.min(index)..name.max(index) + 1, new);
    }
    if tokens.matches(index + 1, "+ _")
        && among(tokens.at(index + 3), "/ //")
        && tokens.is_name(index)
    {
        scan.wrap(1, Slip::Meaning, index..index + 3, "(", ")");
    }
    if tokens.matches(index, "memset (")
        && let [array, _, size] = &tokens.split(tokens.inside(index + 1), ",")[..]
    {
        scan.put(1, Slip::Value, size.clone(), format!("sizeof({})", tokens.slice(array.clone())));
    }
    if tokens.matches(index, "10 ^ _") || tokens.matches(index, "2 ^ _") {
        scan.put(1, Slip::Meaning, index..index + 3, scan.infinity());
    }
    match tokens.language {
        Python => python(scan, index),
        Rust => rust(scan, index),
        language if language.runs_on_node() => node(scan, index),
        _ => {}
    }
}

fn python(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    if tokens.at(index) == "["
        && scan.follows_operand(index)
        && tokens.has(tokens.inside(index), ":")
    {
        scan.put(2, Slip::Meaning, tokens.inside(index), "::-1");
        scan.remove(2, Slip::Meaning, index..tokens.next(index));
    }
    let ends = among(tokens.at(index + 1), "for : ]") || tokens.starts_line(index + 1);
    if tokens.is_name(index) && ends && among(tokens.before(index), "in [ =") {
        scan.wrap(4, Slip::Direction, index..index + 1, "", "[::-1]");
    }
    let method = |name| scan.functions.iter().find(|it| it.name == name && it.class().is_some());
    if let Some(parameters) = method(tokens.at(index)).map(|it| it.parameters.clone()) {
        match tokens.before(index) {
            "def" if tokens.at(parameters.start) != "self" => {
                scan.wrap(1, Slip::Receiver, parameters, "self, ", "");
            }
            "def" | "." => {}
            _ => scan.wrap(1, Slip::Receiver, index..index + 1, "self.", ""),
        }
    }
    if tokens.matches(index, "defaultdict ( int )") {
        scan.put_one(2, Slip::Infinity, index + 2, format!("lambda: {}", scan.infinity()));
    }
    if tokens.matches(index, ". get (") && tokens.split(tokens.inside(index + 2), ",").len() == 1 {
        scan.wrap(
            3,
            Slip::Infinity,
            tokens.inside(index + 2),
            "",
            &format!(", {}", scan.infinity()),
        );
    }
}

fn rust(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    // A range that runs downward is empty.
    if tokens.at(index) == "in"
        && let Some(body) = tokens.outer(index..tokens.len()).find(|&it| tokens.at(it) == "{")
    {
        let is_wrapped = tokens.next(index + 1) == body;
        let range = if is_wrapped { tokens.inside(index + 1) } else { index + 1..body };
        if range.len() > 2
            && among(tokens.at(range.end - 2), ".. ..=")
            && tokens.at(range.end - 1) == "0"
        {
            let new = format!("(0..={}).rev()", tokens.slice(range.start..range.end - 2));
            scan.put(1, Slip::Direction, index + 1..body, new);
        }
    }
}

fn node(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    if among(tokens.at(index), "in of") {
        scan.put_one(1, Slip::Meaning, index, if tokens.at(index) == "in" { "of" } else { "in" });
    }
    // A need of 0 is false, but is there.
    if tokens.at(index) == "||" {
        scan.put_one(2, Slip::Meaning, index, "??");
    }
    // A `Map` tells two arrays apart, however alike they are.
    if tokens.at(index) == "["
        && !scan.follows_operand(index)
        && tokens.split(tokens.inside(index), ",").len() == 2
    {
        scan.wrap(2, Slip::MemoKey, index..tokens.next(index), "", ".join()");
    }
    // `map` passes over the places of an array that were never filled.
    if tokens.matches(index, ") . map") {
        scan.wrap(2, Slip::Meaning, index + 1..index + 3, ".fill()", "");
    }
}

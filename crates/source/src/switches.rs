//! Many versions of a C++ or Java solution in one draft, so that one compilation serves them all.
//!
//! Most edits stay within one *slot*: a value, a condition or a simple statement. Versions that are
//! the same outside their slots share a draft, in which each slot holds every text that it has in any
//! of them. The driver is told which to take when the draft is run.

use crate::Language::{self, Cpp, Java};
use crate::change::rewrite;
use crate::outline;
use crate::tokens::Tokens;
use crate::views::Piece;

/// Starts a line of a draft that may be taken out, if the compiler refuses it.
pub const OPTIONAL: &str = "/* optional */";

/// Which draft holds a version, and which text it takes in each slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pick {
    pub draft: usize,
    pub texts: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Value,
    /// The last part of a `for`, which Java does not take as a value.
    Step,
    Statement,
}

type Slot<'a> = (Piece<'a>, Kind);

/// A version with nothing in its slots.
#[derive(PartialEq)]
struct Frame {
    code: String,
    /// Each slot's byte in that code.
    slots: Vec<(usize, Kind)>,
}

/// The drafts for these versions, and where each version is. In other languages, each is a draft.
pub(crate) fn merge(language: Language, versions: &[String]) -> (Vec<String>, Vec<Pick>) {
    if !matches!(language, Cpp | Java) {
        let picks = (0..versions.len()).map(|draft| Pick { draft, texts: Vec::new() });
        return (versions.to_vec(), picks.collect());
    }
    // For each draft: its frame, and all the texts of each of its slots.
    let (mut frames, mut texts, mut picks) = (Vec::new(), Vec::new(), Vec::new());
    for version in versions {
        let (frame, own) = take_apart(Tokens::new(language, version).file());
        let draft = place_in(&mut frames, frame);
        texts.resize(frames.len(), vec![Vec::new(); own.len()]);
        let numbers = texts[draft].iter_mut().zip(own).map(|(known, text)| place_in(known, text));
        picks.push(Pick { draft, texts: numbers.collect() });
    }
    let draft = |(frame, texts): (Frame, Vec<Vec<String>>)| {
        let fill = |(slot, (at, kind))| (at..at, switch(language, slot, kind, &texts[slot]));
        rewrite(&frame.code, frame.slots.into_iter().enumerate().map(fill).collect())
    };
    (frames.into_iter().zip(texts).map(draft).collect(), picks)
}

/// The item's place in the list. If it is new, it is added.
fn place_in<T: PartialEq>(list: &mut Vec<T>, item: T) -> usize {
    list.iter().position(|it| *it == item).unwrap_or_else(|| {
        list.push(item);
        list.len() - 1
    })
}

/// A version's frame, and the text of each slot, without line breaks or comments.
fn take_apart(file: Piece) -> (Frame, Vec<String>) {
    let functions = outline::functions(file);
    let (mut code, mut slots, mut texts, mut done) = (String::new(), Vec::new(), Vec::new(), 0);
    for (slot, kind) in functions.iter().flat_map(|function| statements(function.body)) {
        code += &file.tokens.text[done..slot.bytes().start];
        done = slot.bytes().end;
        slots.push((code.len(), kind));
        let is_apart = |it: Piece| it != slot.first() && it.before().bytes().end < it.bytes().start;
        let spaced = slot.tokens().flat_map(|it| [if is_apart(it) { " " } else { "" }, it.text()]);
        texts.push(spaced.collect());
    }
    (Frame { code: code + &file.tokens.text[done..], slots }, texts)
}

/// A version whose line was taken out reaches the end of the list, and fails there.
fn switch(language: Language, slot: usize, kind: Kind, texts: &[String]) -> String {
    let first = &texts[0];
    let branch = |test: String, text| match kind {
        Kind::Statement => format!("if ({test}) {{ {text} }} else\n"),
        // Each value is held against the first, or else one of the wrong type would hide the next.
        Kind::Value if language == Cpp => format!("{test} ? (true ? ({text}) : ({first})) :\n"),
        Kind::Value | Kind::Step => format!("{test} ? ({text}) :\n"),
    };
    let mut branches = String::new();
    for (number, text) in texts.iter().enumerate() {
        branches += if number > 0 { OPTIONAL } else { "" };
        branches += &branch(format!("dungeon_picks[{slot}] == {number}"), text);
    }
    branches += &branch("dungeon_fail()".into(), first);
    match kind {
        _ if texts.len() == 1 => first.clone(),
        Kind::Value => format!("({branches} ({first}))"),
        Kind::Step => format!("dungeon_ignore({branches} ({first}))"),
        Kind::Statement => format!("{{ {branches} {{ }} }}"),
    }
}

fn statements(block: Piece<'_>) -> Vec<Slot<'_>> {
    let (mut found, mut at) = (Vec::new(), block.first());
    while block.contains(at) {
        let header = at.after().brackets();
        let done = match at.text() {
            "{" | "}" | "else" | "do" | "try" | "finally" => at,
            "if" | "while" => {
                found.extend(slot(header.inside(), Kind::Value));
                header
            }
            "for" => {
                if let [start, test, steps] = header.inside().split(";")[..] {
                    found.extend(declaration(start));
                    found.extend(slot(test, Kind::Value));
                    found
                        .extend(steps.split(",").into_iter().filter_map(|it| slot(it, Kind::Step)));
                }
                header
            }
            _ => {
                let whole = Some(at.statement()).filter(|it| !it.is_empty()).unwrap_or(at);
                found.extend(statement(whole));
                whole
            }
        };
        at = done.after();
    }
    found
}

/// Java must still see where a function returns, and which variables are given a value.
fn statement(whole: Piece<'_>) -> Vec<Slot<'_>> {
    let first = whole.first();
    let is_action = first.operand().is_some_and(|it| it.after().is("= == += -= ++ -- ;"));
    if let Some(lambda) = whole.tokens().find_map(Piece::body) {
        statements(lambda.open.brackets())
    } else if first.is("return") {
        Vec::from_iter(slot(first.after().until(whole.last()), Kind::Value))
    } else if is_action && !first.after().is("=") {
        Vec::from_iter(slot(whole, Kind::Statement))
    } else {
        declaration(whole)
    }
}

/// What its variables are made of. A reference must stay bound to one thing.
fn declaration(whole: Piece<'_>) -> Vec<Slot<'_>> {
    let variables = whole.split(",").into_iter().filter(|it| !it.has("&"));
    let signs = variables.filter_map(|it| it.outer().find(|it| it.is("= (") && !it.is_in_type()));
    let values = signs.flat_map(|sign| match sign.text() {
        "=" => vec![sign.after().expression()],
        _ => sign.inside().split(","),
    });
    values.filter_map(|it| slot(it, Kind::Value)).collect()
}

/// Java must also see that `while (true)` never ends.
fn slot(piece: Piece<'_>, kind: Kind) -> Option<Slot<'_>> {
    let is_endless = piece.is("true") && piece.is_inside("while");
    let is_a_list = piece.first().is("{");
    (!piece.is_empty() && !is_endless && !is_a_list && !piece.has("#")).then_some((piece, kind))
}

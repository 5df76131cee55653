//! Many versions of a C++ or Java solution in one draft, so that one compilation serves them all.
//!
//! Most edits stay within one *slot*: a value, a condition or a simple statement. Versions that are
//! the same outside their slots share a draft, in which each slot holds every text that it has in any
//! of them. The driver is told which to take when the draft is run.

use crate::Language::{self, Cpp, Java};
use crate::outline;
use crate::tokens::{Span, Tokens, rewrite};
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

struct Draft {
    /// The code with nothing in its slots.
    frame: String,
    /// Each slot's byte in the frame, and its texts.
    slots: Vec<(usize, Kind, Vec<String>)>,
}

/// The drafts for these versions, and where each version is. In other languages, each is a draft.
pub(crate) fn merge(language: Language, versions: &[String]) -> (Vec<String>, Vec<Pick>) {
    if !matches!(language, Cpp | Java) {
        let picks = (0..versions.len()).map(|draft| Pick { draft, texts: Vec::new() });
        return (versions.to_vec(), picks.collect());
    }
    let (mut drafts, mut picks) = (Vec::<Draft>::new(), Vec::new());
    for version in versions {
        let own = Draft::of(&Tokens::new(language, version));
        let draft = drafts.iter().position(|it| it.is_like(&own)).unwrap_or(drafts.len());
        let texts = match drafts.get_mut(draft) {
            Some(earlier) => earlier.absorb(own),
            None => vec![0; drafts.push_mut(own).slots.len()],
        };
        picks.push(Pick { draft, texts });
    }
    (drafts.iter().map(|draft| draft.code(language)).collect(), picks)
}

impl Draft {
    fn of(tokens: &Tokens) -> Self {
        let mut found = Vec::new();
        for function in outline::functions(tokens) {
            statements(Piece::new(tokens, function.body), &mut found);
        }
        let (mut frame, mut slots, mut done) = (String::new(), Vec::new(), 0);
        for (span, kind) in found {
            let bytes = tokens.bytes(span.clone());
            frame += &tokens.text[done..bytes.start];
            slots.push((frame.len(), kind, vec![tokens.on_one_line(span)]));
            done = bytes.end;
        }
        Self { frame: frame + &tokens.text[done..], slots }
    }

    fn is_like(&self, other: &Self) -> bool {
        let places = |draft: &Self| draft.slots.iter().map(|it| (it.0, it.1)).collect::<Vec<_>>();
        self.frame == other.frame && places(self) == places(other)
    }

    /// Takes in the texts of one version, and gives their numbers.
    fn absorb(&mut self, version: Self) -> Vec<usize> {
        let mut numbers = Vec::new();
        for ((.., texts), (.., own)) in self.slots.iter_mut().zip(version.slots) {
            let known = texts.iter().position(|text| *text == own[0]);
            numbers.push(known.unwrap_or(texts.len()));
            if known.is_none() {
                texts.extend(own);
            }
        }
        numbers
    }

    fn code(&self, language: Language) -> String {
        let slots = self.slots.iter().enumerate();
        let filled =
            slots.map(|(slot, (at, kind, texts))| (*at..*at, switch(language, slot, *kind, texts)));
        rewrite(&self.frame, &filled.collect::<Vec<_>>())
    }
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

fn statements(block: Piece, found: &mut Vec<(Span, Kind)>) {
    let mut at = block.first();
    while block.contains(at) {
        let header = at.after().brackets();
        match at.text() {
            "{" | "}" | "else" | "do" | "try" | "finally" => at = at.after(),
            "if" | "while" => {
                value(header.inside(), Kind::Value, found);
                at = header.after();
            }
            "for" => {
                if let [start, test, step] = header.inside().split(";")[..] {
                    declaration(start, found);
                    value(test, Kind::Value, found);
                    step.split(",").into_iter().for_each(|it| value(it, Kind::Step, found));
                }
                at = header.after();
            }
            _ => {
                let whole = at.with(at.start..at.statement().end.max(at.end));
                statement(whole, found);
                at = whole.after();
            }
        }
    }
}

/// Java must still see where a function returns, and which variables are given a value.
fn statement(whole: Piece, found: &mut Vec<(Span, Kind)>) {
    let first = whole.first();
    let is_action = first.operand().is_some_and(|it| it.after().is("= == += -= ++ -- ;"));
    if let Some(lambda) = whole.tokens().find_map(Piece::body) {
        statements(lambda.open.brackets(), found);
    } else if first.is("return") {
        value(first.after().until(whole.last()), Kind::Value, found);
    } else if is_action && !first.after().is("=") {
        value(whole, Kind::Statement, found);
    } else {
        declaration(whole, found);
    }
}

/// What its variables are made of. A reference must stay bound to one thing.
fn declaration(whole: Piece, found: &mut Vec<(Span, Kind)>) {
    for part in whole.split(",").into_iter().filter(|it| !it.has("&")) {
        match part.outer().find(|it| it.is("= (") && !it.is_in_type()) {
            Some(it) if it.is("=") => value(it.after().expression(), Kind::Value, found),
            Some(it) => {
                for argument in it.inside().split(",") {
                    value(argument, Kind::Value, found);
                }
            }
            None => {}
        }
    }
}

/// Java must also see that `while (true)` never ends.
fn value(piece: Piece, kind: Kind, found: &mut Vec<(Span, Kind)>) {
    let is_endless = piece.is("true") && piece.is_inside("while");
    let is_a_list = piece.first().is("{");
    if !piece.is_empty() && !is_endless && !is_a_list && !piece.has("#") {
        found.push((piece.span(), kind));
    }
}

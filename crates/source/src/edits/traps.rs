//! Each language's own traps, and those of memos.

use super::{Scan, Slip};
use crate::Language::{Cpp, Java, Python, Rust};
use crate::lexer::Kind;
use crate::tokens::among;

pub(super) fn at(scan: &mut Scan, index: usize) {
    shared_rows(scan, index);
    memo_key(scan, index);
    memo_unused(scan, index);
    let tokens = scan.tokens;
    let word = tokens.at(index);
    if tokens.language == Cpp && tokens.is_name(index) && among(tokens.at(index + 1), ", ) :") {
        let follows_type = tokens.in_type(index.wrapping_sub(1))
            || among(tokens.before(index), "auto")
            || tokens.is_name(index.wrapping_sub(1));
        if follows_type {
            scan.wrap(1, Slip::Copied, index..index + 1, "&", "");
        }
    }
    if among(word, "size_t unsigned auto") && tokens.at(index.wrapping_sub(2)) == "for" {
        scan.put(
            1,
            Slip::OffByOne,
            index..index + 1 + usize::from(tokens.at(index + 1) == "int"),
            "int",
        );
    }
    if tokens.language.runs_on_node() {
        let starts = tokens.breaks_statement(index)
            || among(tokens.before(index), "; {")
            || tokens.matches(index.wrapping_sub(2), "for (");
        if starts && tokens.is_name(index) && tokens.at(index + 1) == "=" {
            scan.wrap(2, Slip::SharedVariable, index..index + 1, "let ", "");
        }
        if word == "const"
            && tokens.all().skip(index + 2).any(|it| {
                tokens.at(it) == tokens.at(index + 1) && among(tokens.at(it + 1), "= -- ++ += -=")
            })
        {
            scan.put_one(1, Slip::Statement, index, "let");
        }
        if let Some(value) = scan.value(index).filter(|it| tokens.has(it.clone(), "/")) {
            scan.wrap(1, Slip::Value, value, "Math.floor(", ")");
        }
    }
    declared_again(scan, index);
    let is_copy =
        tokens.matches(index, ". _ ( )") && among(tokens.at(index + 1), "clone copy slice to_vec");
    if is_copy {
        let is_lent = tokens.matches(index.wrapping_sub(3), "& mut _");
        let start = if is_lent { index - 3 } else { index - 1 };
        scan.put(2, Slip::Copied, start..index + 4, tokens.before(index));
    }
}

/// A variable that a block declares again, and so never changes outside it.
fn declared_again(scan: &mut Scan, name: usize) {
    let tokens = scan.tokens;
    if tokens.language == Python || !tokens.is_name(name) || tokens.at(name + 1) != "=" {
        return;
    }
    let is_in_type = |&it: &usize| {
        tokens.kind(it) == Kind::Name && tokens.at(it) != "else"
            || tokens.in_type(it)
            || among(tokens.at(it), "[ ]")
    };
    let start =
        (0..name).rev().take_while(|&it| is_in_type(&it) && !tokens.starts_line(it + 1)).last();
    let is_outer =
        |it: usize| tokens.at(it) == tokens.at(name) && scan.function_around(it).is_none();
    let exists = scan.variables.iter().any(|it| it.name == tokens.at(name) && it.exists_at(name))
        || scan.function_around(name).is_some() && tokens.all().any(is_outer);
    if let Some(start) = start.filter(|_| exists) {
        scan.put(1, Slip::SharedVariable, start..name + 1, tokens.at(name));
    }
}

fn shared_rows(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    let end = tokens.next(index);
    if tokens.language == Python && tokens.at(index) == "[" && tokens.at(end) == "*" {
        let Some(count) = scan.operand(end + 1) else { return };
        let times =
            if tokens.at(count.start) == "(" { tokens.inside(count.start) } else { count.clone() };
        if tokens.has(tokens.inside(index), "[")
            || tokens.is_name(index + 1) && tokens.at(index + 2) == "]"
        {
            let copy = if tokens.at(index + 2) == "]" { "[:]" } else { "" };
            let new = format!(
                "[{}{copy} for _ in range({})]",
                tokens.slice(tokens.inside(index)),
                tokens.slice(times)
            );
            scan.put(1, Slip::SharedRows, index..count.end, new);
        }
    }
    if tokens.language.runs_on_node()
        && tokens.matches(index, "fill (")
        && among(tokens.at(index + 2), "new Array [")
    {
        scan.put(
            1,
            Slip::SharedRows,
            index..tokens.next(index + 1),
            format!("fill().map(() => {})", tokens.slice(tokens.inside(index + 1))),
        );
    }
    let is_list = scan.variables.iter().any(|it| it.name == tokens.at(index) && it.depth > 0);
    if is_list
        && among(tokens.before(index), "= [ (")
        && (among(tokens.at(index + 1), "; for )") || tokens.breaks_statement(index + 1))
    {
        let copy = match tokens.language {
            Python => "[:]",
            Java | Rust => ".clone()",
            language if language.runs_on_node() => ".slice()",
            _ => return,
        };
        scan.wrap(
            if tokens.before(index) == "(" { 4 } else { 1 },
            Slip::SharedRows,
            index..index + 1,
            "",
            copy,
        );
    }
}

/// A key that is made of a row and a column, in a way that two rooms can share.
fn memo_key(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    let word = tokens.at(index);
    if tokens.kind(index) == Kind::Text {
        for joint in ["}${", "}{", "d%", "s%"].into_iter().filter(|it| word.contains(it)) {
            scan.put_one(
                1,
                Slip::MemoKey,
                index,
                word.replacen(joint, &format!("{},{}", &joint[..1], &joint[1..]), 1),
            );
        }
        if word.len() == 2 && tokens.before(index) == "+" {
            scan.put_one(1, Slip::MemoKey, index, "\",\"");
        }
    }
    let is_index =
        |it: usize| scan.variables.iter().any(|own| own.is_index && own.name == tokens.at(it));
    let Some(left) = scan.operand(index).filter(|it| among(tokens.at(it.end), "+ * ^")) else {
        return;
    };
    let Some(right) = scan.operand(left.end + 1) else { return };
    let is_text = |it: &std::ops::Range<usize>| {
        it.clone().any(|it| among(tokens.at(it), "str String toString to_string"))
    };
    let follows_text =
        tokens.kind(index.wrapping_sub(2)) == Kind::Text && tokens.before(index) == "+";
    if is_text(&left) || follows_text {
        scan.wrap(1, Slip::MemoKey, left, "", " + \",\"");
    } else if left.len() == 1
        && is_index(index)
        && (is_index(right.start) || tokens.at(left.end) == "*")
    {
        let has_factor = tokens.at(left.end) == "*" && tokens.at(right.end) == "+";
        let replaced = left.end..if has_factor { right.end } else { right.start };
        scan.put(2, Slip::MemoKey, replaced, if has_factor { "* 1000" } else { "* 1000 +" });
    }
}

/// A recursion that never stores its results.
fn memo_unused(scan: &mut Scan, index: usize) {
    let tokens = scan.tokens;
    if tokens.matches(index, "def _ (")
        && tokens.has(index + 3..tokens.statement_end(index), tokens.at(index + 1))
    {
        let module = if tokens.has(0..index, "lru_cache") { "" } else { "functools." };
        let decorator = format!("@{module}lru_cache(None)\n{}", tokens.margin(index));
        scan.wrap(2, Slip::MemoUnused, index..index + 2, &decorator, "");
    }
    if tokens.starts_line(index)
        && tokens.at(tokens.line_end(index)) == "def"
        && tokens.slice(index..tokens.line_end(index)).contains("cache")
    {
        scan.wrap(1, Slip::MemoUnused, index..index + 1, "@", "");
    }
    if tokens.matches(index, "lru_cache") {
        scan.put(1, Slip::MemoUnused, index..tokens.operand_end(index), "lru_cache(None)");
    }
    let Some(value) = scan.value(index).filter(|_| tokens.before(index) != "=") else { return };
    // The memo is what an earlier `return` of the same function looks up.
    let Some(function) = scan.function_around(index) else { return };
    let earlier = (function.body.start..index).filter(|&it| tokens.before(it) == "return");
    let lookups: Vec<_> = earlier
        .filter_map(|it| scan.operand(it))
        .filter(|it| tokens.before(it.end) == "]" || tokens.has(it.clone(), "get"))
        .collect();
    for lookup in lookups {
        let (slot, own) = (tokens.slice(lookup.clone()), tokens.slice(value.clone()));
        let store = match tokens.find(lookup.clone(), "get (") {
            Some(get) => {
                let set = if tokens.language == Java { "put" } else { "set" };
                format!(
                    "{}{set}({}, {own})",
                    tokens.slice(lookup.start..get),
                    tokens.slice(tokens.inside(get + 1))
                )
            }
            None => format!("{slot} = {own}"),
        };
        let start = index - usize::from(tokens.before(index) == "return");
        let new = format!("{store}; {}{slot}", if start < index { "return " } else { "" });
        scan.put(3, Slip::MemoUnused, start..value.end, new);
    }
}

//! Counting a draft's work: it calls the driver at each call, and at each turn of a loop.

use super::Changes;
use crate::Language::{self, Python, Rust};
use crate::tokens::{Tokens, rewrite};
use crate::views::Piece;

const TICK: &str = "dungeon_tick()";

pub(crate) fn with_ticks(language: Language, code: &str) -> String {
    let tokens = &Tokens::new(language, code);
    let tick = match language {
        Python => in_python,
        Rust => in_rust,
        _ => in_braces,
    };
    let ticks = Piece::new(tokens, tokens.all()).tokens().filter_map(tick);
    let after = |(token, text): (Piece, String)| (token.bytes().end..token.bytes().end, text);
    rewrite(code, &ticks.map(after).collect::<Changes>())
}

// Each of these gives a token, and the text to put after it.

fn in_python(at: Piece<'_>) -> Option<(Piece<'_>, String)> {
    if !matches!(at.text(), "while" | "for" | "def") || !at.starts_line() {
        return None;
    }
    let colon = at.rest_of_line().outer().find(|it| it.is(":"))?;
    let body = colon.after();
    Some((
        colon,
        if body.starts_line() { format!("\n{}{TICK}", body.margin()) } else { format!(" {TICK};") },
    ))
}

fn in_rust(at: Piece<'_>) -> Option<(Piece<'_>, String)> {
    let rest = Some(at).filter(|it| it.is("while loop fn"))?.rest_of_file();
    let body = rest.outer().find(|it| it.is("{ ;")).filter(|it| it.is("{"))?;
    (!at.before().is("const")).then(|| (body, format!("crate::{TICK};")))
}

fn in_braces(at: Piece<'_>) -> Option<(Piece<'_>, String)> {
    if let Some(body) = at.body() {
        return Some((body.open, format!("{TICK};")));
    }
    let header = at.call_of("while for")?;
    match header.whole.after() {
        // Java must still see that `while (true)` never ends, so a block is the better place.
        block if block.is("{") => Some((block, format!("{TICK};"))),
        _ if at.is("while") => Some((at.after(), format!("{TICK} && "))),
        _ => {
            let semicolon = header.inside.outer().find(|it| it.is(";"))?;
            (!semicolon.after().is(";")).then(|| (semicolon, format!("{TICK} && ")))
        }
    }
}

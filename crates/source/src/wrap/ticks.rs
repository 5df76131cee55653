//! Counting a draft's work: it calls the driver at each call, and at each turn of a loop.

use crate::Language::{Python, Rust};
use crate::change::{Change, changed};
use crate::views::Piece;

const TICK: &str = "dungeon_tick()";

pub(crate) fn with_ticks(file: Piece) -> String {
    let tick = match file.language() {
        Python => in_python,
        Rust => in_rust,
        _ => in_braces,
    };
    changed(file.tokens.text, file.tokens().filter_map(tick))
}

fn in_python(at: Piece) -> Option<Change> {
    let line = Some(at).filter(|it| it.starts_line() && it.is("while for def"))?.rest_of_line();
    let colon = line.find_outer(":")?;
    Some(match colon.after() {
        body if body.starts_line() => colon.append(format!("\n{}{TICK}", body.margin())),
        _ => colon.append(format!(" {TICK};")),
    })
}

fn in_rust(at: Piece) -> Option<Change> {
    let rest = Some(at).filter(|it| it.is("while loop fn"))?.rest_of_file();
    let body = rest.find_outer("{ ;").filter(|it| it.is("{"))?;
    (!at.before().is("const")).then(|| body.append(format!("crate::{TICK};")))
}

fn in_braces(at: Piece) -> Option<Change> {
    if let Some(body) = at.body() {
        return Some(body.open.append(format!("{TICK};")));
    }
    let header = at.call_of("while for")?;
    let before_test = match header.whole.after() {
        // Java must still see that `while (true)` never ends, so a block is the better place.
        block if block.is("{") => return Some(block.append(format!("{TICK};"))),
        _ if at.is("while") => at.after(),
        _ => header.inside.find_outer(";").filter(|it| !it.after().is(";"))?,
    };
    Some(before_test.append(format!("{TICK} && ")))
}

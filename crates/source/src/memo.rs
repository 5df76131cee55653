//! What the code says about a memo. A run shows whether that does any good.

use crate::views::Piece;

/// Each table that is tested, and whose entry is then returned, with that line. A cache is one too.
pub(crate) fn lookups(file: Piece) -> Vec<(String, usize)> {
    let is_a_table =
        |it: Piece| ["[", ". get", ". find"].iter().any(|way| file.has(&format!("{it} {way}")));
    let is_looked_in = |at: Piece| {
        let start = at.line_start();
        let Some(equals) = start.until(at).find("=").filter(|_| !start.is("if elif")) else {
            return returns_after_testing(start, at);
        };
        // As in `known = memo[key]`, with the test of `known` after it.
        at.after().is("[ .") && returns_after_testing(start.statement().after(), equals.before())
    };
    let is_a_cache =
        |at: Piece| at.is("cache lru_cache") && (at.line_start().is("@") || at.after().is("("));
    let is_a_memo = |at: Piece| at.is_name() && is_looked_in(at) && is_a_table(at);
    let found = file.tokens().filter(|&at| is_a_cache(at) || is_a_memo(at));
    let mut found: Vec<_> = found.map(|at| (at.to_string(), at.line())).collect();
    found.dedup();
    found
}

fn returns_after_testing(start: Piece, name: Piece) -> bool {
    let statement = start.statement();
    let Some(keyword) = statement.find("return").filter(|_| start.is("if elif")) else {
        return false;
    };
    let returned = keyword.after().through(statement).names().next();
    start.until(keyword).has(name.text()) && returned.is_some_and(|it| it.is(name.text()))
}

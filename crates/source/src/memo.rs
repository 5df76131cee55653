//! What the code says about a memo. A run shows whether that does any good.

use crate::tokens::Tokens;
use crate::views::Piece;

/// Each table that is tested, and whose entry is then returned, with that line. A cache is one too.
pub(crate) fn lookups(tokens: &Tokens) -> Vec<(String, usize)> {
    let file = Piece::new(tokens, tokens.all());
    let is_a_table = |it: Piece| file.has(&format!("{it} [")) || file.has(&format!("{it} . get"));
    let is_looked_in = |at: Piece| {
        let start = at.line_start();
        match start.until(at).find("=").filter(|_| !start.is("if elif")) {
            // As in `known = memo[key]`, with the test of `known` after it.
            Some(equals) => {
                at.after().is("[ .")
                    && returns_after_testing(start.statement().after(), equals.before())
            }
            None => returns_after_testing(start, at),
        }
    };
    let is_a_cache = |at: Piece| at.is("cache lru_cache") && at.line_start().is("@");
    let found = file
        .tokens()
        .filter(|&at| is_a_cache(at) || at.is_name() && is_looked_in(at) && is_a_table(at));
    let mut found: Vec<_> = found.map(|at| (at.to_string(), tokens.line(at.start))).collect();
    found.dedup();
    found
}

fn returns_after_testing(start: Piece, name: Piece) -> bool {
    let statement = start.statement();
    let Some(keyword) = statement.find("return").filter(|_| start.is("if elif")) else {
        return false;
    };
    let returned = keyword.after().through(statement).tokens().find(|it| it.is_name());
    start.until(keyword).has(name.text()) && returned.is_some_and(|it| it.is(name.text()))
}

//! What the code says about a memo. A run shows whether that does any good.

use crate::tokens::Tokens;
use crate::views::Piece;

/// Each table that is tested, and whose entry is then returned, with that line. A cache is one too.
pub(crate) fn lookups(tokens: &Tokens) -> Vec<(String, usize)> {
    let file = Piece::new(tokens, tokens.all());
    let looked_up = |at: Piece<'_>| {
        if at.before().is("@ .") && at.is("cache lru_cache") && at.line_start().is("@") {
            return Some(at.to_string());
        }
        let is_fetched = at.after().matches(". get (") || at.after().matches(". find (");
        let returns_it = |it: Piece| {
            it.is("return") && it.rest_of_line().tokens().take(4).any(|it| it.is(at.text()))
        };
        let start = at.line_start();
        let is_tested = at.is_name()
            && start.is("if elif")
            && !start.until(at).has("return")
            && start.statement().tokens().any(returns_it);
        let is_a_table = || file.has(&format!("{at} [")) || file.has(&format!("{at} . get"));
        (is_fetched || is_tested && is_a_table()).then(|| at.to_string())
    };
    file.tokens().filter_map(|at| Some((looked_up(at)?, tokens.line(at.start)))).collect()
}

//! What code looks like, where its answers cannot tell a wrong idea from a right one with slips.

use crate::views::Piece;

/// Parts of the names that people give to those, and of the methods that take from them.
const MEMOS: [&str; 9] = ["memo", "cache", "seen", "vis", "dead", "fail", "pop", "poll", "shift"];

/// Marks of the right ideas. Each is a guess, so it may only ever keep a name away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each mark stands alone")]
pub struct Signs {
    /// It has an index or an argument such as `row + 1`, as a backward table and a recursion do.
    pub looks_ahead: bool,
    /// It subtracts a variable, or caps a room at 0, as one does to get a need and not a total.
    pub seeks_a_need: bool,
    /// It halves something, as a binary search does.
    pub halves: bool,
    /// It has a memo, or a queue or a stack of routes.
    pub remembers: bool,
}

impl Signs {
    pub(crate) fn of(file: Piece) -> Self {
        let looks_ahead = |at: Piece| at.is("[ ( ,") && at.nth(4).is("] ) ,");
        let subtracts = |at: Piece| {
            (at.is_name() || at.is("] )")) && at.after().is("- -=") && at.nth(2).is_name()
        };
        let caps = |at: Piece| {
            at.matches("min ( 0 , _ [ _ ] [") && at.nth(6).is_name()
                || at.matches("min ( _ [ _ ] [ _ ] , 0 )") && at.nth(4).is_name()
        };
        let halvings = ["/ 2", "// 2", ">> 1", "> > 1", ">>> 1", "bisect_left"];
        Self {
            looks_ahead: file.find_all("_ _ + 1").any(looks_ahead),
            seeks_a_need: file.tokens().any(|at| subtracts(at) || caps(at)),
            halves: halvings.iter().any(|it| file.has(it)),
            remembers: file.tokens().any(|at| MEMOS.iter().any(|it| at.text().contains(it))),
        }
    }
}

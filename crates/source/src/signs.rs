//! What code looks like, where its answers cannot tell a wrong idea from a right one with slips.

use crate::tokens::{Tokens, among};

/// Parts of the names that people give to those, and of the methods that take from them.
const MEMOS: [&str; 9] = ["memo", "cache", "seen", "vis", "dead", "fail", "pop", "poll", "shift"];

/// Marks of the right ideas. Each is a guess, so it may only ever keep a name away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub(crate) fn of(tokens: &Tokens) -> Self {
        let looks_ahead = |at| {
            tokens.matches(at, "_ _ + 1")
                && among(tokens.at(at), "[ ( ,")
                && among(tokens.at(at + 4), "] ) ,")
        };
        let subtracts = |at| {
            (tokens.is_name(at) || among(tokens.at(at), "] )"))
                && among(tokens.at(at + 1), "- -=")
                && tokens.is_name(at + 2)
        };
        let caps = |at| {
            tokens.matches(at, "min ( 0 , _ [ _ ] [") && tokens.is_name(at + 6)
                || tokens.matches(at, "min ( _ [ _ ] [ _ ] , 0 )") && tokens.is_name(at + 4)
        };
        let halvings = ["/ 2", "// 2", ">> 1", "> > 1", ">>> 1", "bisect_left"];
        Self {
            looks_ahead: tokens.all().any(looks_ahead),
            seeks_a_need: tokens.all().any(|at| subtracts(at) || caps(at)),
            halves: halvings.iter().any(|it| tokens.has(tokens.all(), it)),
            remembers: tokens.all().any(|at| MEMOS.iter().any(|it| tokens.at(at).contains(it))),
        }
    }
}

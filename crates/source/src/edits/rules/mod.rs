//! The rules, by subject. To add one, write it into the list of the file where it belongs.
//!
//! Where two rules give the same code with the same rank, the learner gets the hint of the one
//! that comes first. So the rules for particular traps come before the general ones.

mod amounts;
mod choices;
mod conditions;
mod constants;
mod copies;
mod floors;
mod javascript;
mod lookalikes;
mod loops;
mod memos;
mod names;
mod offsets;
mod outliving;
pub(super) mod overflow;
mod python;
mod rooms;
mod sharing;
mod signs;
mod statements;
#[cfg(test)]
#[path = "../../../tests/unit/rules.rs"]
mod tests;

use super::rule::Rule;
use crate::Language;

/// Those that can make a solution faster, or stop it from keeping state.
pub(super) const STRUCTURAL: &[&[Rule]] = &[memos::RULES, copies::RULES, outliving::RULES];

const OTHERS: &[&[Rule]] = &[
    sharing::RULES,
    lookalikes::RULES,
    conditions::RULES,
    signs::RULES,
    constants::RULES,
    offsets::RULES,
    overflow::RULES,
    names::RULES,
    floors::RULES,
    rooms::RULES,
    choices::RULES,
    loops::RULES,
    statements::RULES,
    amounts::RULES,
];

pub(super) fn all(language: Language) -> Vec<&'static [Rule]> {
    let own = match language {
        Language::Python => python::RULES,
        Language::JavaScript | Language::TypeScript => javascript::RULES,
        _ => &[],
    };
    [STRUCTURAL, &[own], OTHERS].concat()
}

mod prelude {
    pub(super) use crate::Language::{Cpp, Java, JavaScript, Python, Rust};
    pub(super) use crate::change::Change;
    pub(super) use crate::edits::code::{Code, NEAREST};
    pub(super) use crate::edits::rule::Example::{File, Line};
    pub(super) use crate::edits::rule::Rank::{Common, LongShot, Occasional, Rare};
    pub(super) use crate::edits::rule::{Rule, require};
    pub(super) use crate::tokens::Kind;
    pub(super) use crate::views::{Assignment, Call, Constant, Operation, Piece};
}

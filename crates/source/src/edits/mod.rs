//! Small edits that might repair a solution. Nothing here knows which is right: that is found by
//! running them.

mod code;
mod difference;
mod rule;
mod rules;
mod variables;

use std::collections::HashSet;
use std::ops::Range;

use code::Code;
use difference::Difference;
use rule::{Change, Rank, Rule};

use crate::entry::Goal;
use crate::tokens::Tokens;

/// A change to a solution's code, nearly always within one line.
#[derive(Clone, Debug)]
pub struct Edit {
    pub(crate) replacements: Vec<(Range<usize>, String)>,
    pub(crate) place: Range<usize>,
    rule: &'static Rule,
    rank: Rank,
}

impl Edit {
    /// A question about the place, which does not give the edit away.
    pub fn hint(&self) -> &'static str {
        self.rule.hint
    }

    /// Whether it is of a kind that can make a solution faster, or stop it from keeping state.
    pub fn is_structural(&self) -> bool {
        rules::STRUCTURAL.iter().copied().flatten().any(|rule| rule.name == self.rule.name)
    }

    /// Both edits at once, unless they touch the same code.
    pub fn and(&self, other: &Self) -> Option<Self> {
        let apart = |(a, _): &(Range<usize>, _)| {
            let mut others = other.replacements.iter();
            others.all(|(b, _)| a.start != b.start && (a.end <= b.start || b.end <= a.start))
        };
        let replacements = [&self.replacements[..], &other.replacements].concat();
        self.replacements.iter().all(apart).then(|| Self { replacements, ..self.clone() })
    }

    fn growth(&self) -> isize {
        let growth =
            |(old, new): &(Range<usize>, String)| new.len().cast_signed() - old.len().cast_signed();
        self.replacements.iter().map(growth).sum()
    }
}

/// The edits of every rule, the likeliest first. No two give the same code.
pub(crate) fn all(tokens: &Tokens, goal: Goal, is_program: bool) -> Vec<Edit> {
    let mut edits = by_rules(rules::all(), tokens, &Code::new(tokens, goal, is_program));
    // Code that is added can make up for a slip elsewhere, so of two edits the shorter result wins.
    edits.sort_by_cached_key(|edit| (edit.rank, edit.growth()));
    let mut seen = HashSet::new();
    edits.retain(|edit| {
        Difference::new(tokens.text, &edit.replacements).is_some_and(|it| seen.insert(it))
    });
    edits
}

/// Every huge number made merely large and every narrow integer made 32 bits wide, all at once.
pub(crate) fn without_overflow(tokens: &Tokens, goal: Goal, is_program: bool) -> Option<Edit> {
    let edits =
        by_rules(rules::overflow::RULES.iter(), tokens, &Code::new(tokens, goal, is_program));
    edits.into_iter().reduce(|all, edit| all.and(&edit).unwrap_or(all))
}

/// In the order of the code. A change that would join lines is left out.
fn by_rules(rules: impl Iterator<Item = &'static Rule>, tokens: &Tokens, code: &Code) -> Vec<Edit> {
    let (rules, mut edits): (Vec<_>, _) = (rules.collect(), Vec::new());
    for &token in &code.live {
        for &rule in &rules {
            for change in (rule.changes)(token, code).unwrap_or_default() {
                let Change { replacements, place, rank } = change;
                if replacements.iter().all(|(old, _)| !tokens.text[old.clone()].contains('\n')) {
                    edits.push(Edit { replacements, place, rule, rank: rank.unwrap_or(rule.rank) });
                }
            }
        }
    }
    edits
}

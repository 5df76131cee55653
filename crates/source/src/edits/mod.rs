//! Small edits that might repair a solution. Nothing here knows which is right: that is found by
//! running them.

mod code;
mod fix;
mod rule;
mod rules;
mod variables;

use std::collections::BTreeMap;
use std::ops::Range;

use code::Code;
pub use fix::Fix;
use rule::{Change, Rank, Rule};

use crate::entry::Goal;
use crate::tokens::Tokens;
use crate::views::Piece;

/// More places than this are not one slip that was copied.
const MOST_TWINS: usize = 4;

/// A change to a solution's code, nearly always within one line.
#[derive(Clone)]
struct Edit {
    replacements: Vec<(Range<usize>, String)>,
    place: Range<usize>,
    rule: &'static Rule,
    rank: Rank,
}

/// One step of the search: an edit, or the same edit in several places.
pub(crate) struct Move {
    edits: Vec<Edit>,
    cost: u32,
}

impl Move {
    fn new(edits: Vec<Edit>) -> Self {
        Self { cost: edits[0].rank.cost() + u32::from(edits.len() > 1), edits }
    }

    fn growth(&self) -> isize {
        let growth =
            |(old, new): &(Range<usize>, String)| new.len().cast_signed() - old.len().cast_signed();
        self.edits.iter().flat_map(|edit| &edit.replacements).map(growth).sum()
    }
}

/// The moves of every rule, the likeliest first. Several may give the same code.
pub(crate) fn all(tokens: &Tokens, goal: Goal, is_program: bool) -> Vec<Move> {
    let code = Code::new(tokens, goal, is_program);
    let edits = by_rules(rules::all(), tokens, &code);
    let alone = edits.iter().map(|(_, edit)| vec![edit.clone()]);
    let mut moves: Vec<_> = alone.chain(twins(&edits, tokens, &code)).map(Move::new).collect();
    // Code that is added can make up for a slip elsewhere, so of two edits the shorter result wins.
    moves.sort_by_cached_key(|it| (it.cost, it.growth()));
    moves
}

/// Every huge number made merely large and every narrow integer made 32 bits wide, all at once.
pub(crate) fn without_overflow(tokens: &Tokens, goal: Goal, is_program: bool) -> Option<Move> {
    let code = Code::new(tokens, goal, is_program);
    let mut edits = by_rules(rules::overflow::RULES.iter(), tokens, &code);
    edits.dedup_by(|(_, later), (_, earlier)| later.place.start < earlier.place.end);
    (!edits.is_empty()).then(|| Move::new(edits.into_iter().map(|(_, edit)| edit).collect()))
}

/// In the order of the code, each with the token that it was made at. A change that would join
/// lines, or use a counter outside its loop, is left out.
fn by_rules<'a>(
    rules: impl Iterator<Item = &'static Rule>,
    tokens: &Tokens,
    code: &Code<'a>,
) -> Vec<(Piece<'a>, Edit)> {
    let (rules, mut edits): (Vec<_>, _) = (rules.collect(), Vec::new());
    for &token in &code.live {
        for &rule in &rules {
            for change in (rule.changes)(token, code).unwrap_or_default() {
                let Change { replacements, place, rank } = change;
                let is_sound = |(old, new): &(Range<usize>, String)| {
                    !tokens.text[old.clone()].contains('\n') && !code.names_a_stranger(new, token)
                };
                if replacements.iter().all(is_sound) {
                    let rank = rank.unwrap_or(rule.rank);
                    edits.push((token, Edit { replacements, place, rule, rank }));
                }
            }
        }
    }
    edits
}

/// A slip is often made in two loops, or copied to each edge, and then no one change gains anything.
/// So the same change between the same neighbours is also made twice, and everywhere.
fn twins(edits: &[(Piece, Edit)], tokens: &Tokens, code: &Code) -> Vec<Vec<Edit>> {
    let shape = |it: Piece| if code.is_position(it) { "" } else { tokens.at(it.start) };
    let mut alike = BTreeMap::<_, Vec<&Edit>>::new();
    for (token, edit) in edits.iter().filter(|(_, edit)| edit.rank <= Rank::Occasional) {
        let texts = edit.replacements.iter().map(|(old, new)| (&tokens.text[old.clone()], new));
        let texts: Vec<_> = texts.collect();
        for neighbours in [(shape(token.before()), None), ("", Some(shape(token.after())))] {
            alike.entry((edit.rule.name, texts.clone(), neighbours)).or_default().push(edit);
        }
    }
    let mut twins = Vec::new();
    for group in alike.values().filter(|group| group.len() <= MOST_TWINS) {
        let sets = group.windows(2).chain((group.len() > 2).then_some(&group[..]));
        let are_apart = |set: &&[&Edit]| set.windows(2).all(|it| it[0].end() < it[1].place.start);
        twins.extend(sets.filter(are_apart).map(|set| set.iter().copied().cloned().collect()));
    }
    twins
}

impl Edit {
    fn end(&self) -> usize {
        self.replacements.iter().map(|(old, _)| old.end).fold(self.place.end, usize::max)
    }
}

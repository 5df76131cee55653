//! Small edits that might repair a solution. Nothing here knows which is right: that is found by
//! running them.

mod code;
mod fix;
mod rule;
mod rules;
mod variables;

use std::collections::BTreeMap;
use std::ops::Range;

pub(crate) use code::Code;
pub use fix::Fix;
pub(crate) use rule::Rank;
use rule::Rule;

use crate::change::Change;
use crate::views::Piece;

/// More places than this are not one slip that was copied.
const MOST_TWINS: usize = 4;

/// A change to a solution's code, nearly always within one line.
struct Edit<'a> {
    change: Change,
    rule: &'static Rule,
    /// The token that the rule was shown.
    at: Piece<'a>,
}

/// One step of the search: an edit, or the same edit in several places.
type Move<'a> = [&'a Edit<'a>];

impl Edit<'_> {
    fn rank(&self) -> Rank {
        self.change.rank.unwrap_or(self.rule.rank)
    }

    fn ends_before(&self, later: &Self) -> bool {
        let replaced = self.change.replacements.iter().map(|(old, _)| old);
        replaced.chain([&self.change.place]).all(|it| it.end < later.change.place.start)
    }
}

fn cost(edits: &Move) -> u32 {
    edits[0].rank() as u32 + u32::from(edits.len() > 1)
}

fn growth(edits: &Move) -> isize {
    let replacements = edits.iter().flat_map(|edit| &edit.change.replacements);
    replacements.map(|(old, new)| new.len().cast_signed() - old.len().cast_signed()).sum()
}

impl<'a> Code<'a> {
    /// The fix that made this code of `text`, with each further move, the likeliest first.
    /// Several may give the same code.
    pub(crate) fn fixes_after(&self, fix: &Fix, text: &str) -> Vec<Fix> {
        let edits = self.edits(&rules::all(self.language));
        let mut moves: Vec<_> = edits.iter().map(|it| vec![it]).chain(self.twins(&edits)).collect();
        // Code that is added can make up for a slip elsewhere, so of two edits the shorter result wins.
        moves.sort_by_cached_key(|it| (cost(it), growth(it)));
        moves.iter().map(|next| fix.then(text, next)).collect()
    }

    /// Every huge number made merely large and every narrow integer made 32 bits wide, all at once.
    pub(crate) fn without_overflow(&self) -> Option<Fix> {
        let edits = self.edits(&[rules::overflow::RULES]);
        let mut apart: Vec<_> = edits.iter().collect();
        apart.dedup_by(|later, earlier| later.change.place.start < earlier.change.place.end);
        Some(Fix::default().then(apart.first()?.at.tokens.text, &apart))
    }

    /// In the order of the code. A change that would join lines, or use a counter outside its loop,
    /// is left out.
    fn edits(&self, rules: &[&'static [Rule]]) -> Vec<Edit<'a>> {
        let mut edits = Vec::new();
        for &at in &self.live {
            let is_sound = |change: &Change| {
                change.replacements.iter().all(|(old, new)| {
                    !at.tokens.text[old.clone()].contains('\n') && !self.names_a_stranger(new, at)
                })
            };
            for rule in rules.iter().copied().flatten() {
                let changes = (rule.changes)(at, self).into_iter().flatten().filter(is_sound);
                edits.extend(changes.map(|change| Edit { change, rule, at }));
            }
        }
        edits
    }

    /// A slip is often made in two loops, or copied to each edge, and then no one change gains anything.
    /// So the same change between the same neighbours is also made twice, and everywhere. So is one
    /// rule on one line, as when `min` and `max` have changed places.
    fn twins(&self, edits: &'a [Edit]) -> Vec<Vec<&'a Edit<'a>>> {
        let shape = |it: Piece<'a>| if self.is_position(it) { "" } else { it.text() };
        let mut alike = BTreeMap::<_, Vec<&Edit>>::new();
        for edit in edits.iter().filter(|edit| edit.rank() <= Rank::Occasional) {
            let Edit { change, rule, at } = edit;
            let old = |bytes: &Range<usize>| &at.tokens.text[bytes.clone()];
            let texts: Vec<_> = change.replacements.iter().map(|it| (old(&it.0), &it.1)).collect();
            for neighbours in [(shape(at.before()), None), ("", Some(shape(at.after())))] {
                alike.entry((rule.name, texts.clone(), neighbours)).or_default().push(edit);
            }
            if edit.rank() <= Rank::Common {
                let line = at.line_start().rest_of_line().text();
                alike.entry((rule.name, Vec::new(), (line, None))).or_default().push(edit);
            }
        }
        let groups = alike.values().filter(|group| group.len() <= MOST_TWINS);
        let sets = groups.flat_map(|it| it.windows(2).chain((it.len() > 2).then_some(&it[..])));
        let are_apart = |set: &&Move| set.array_windows().all(|[a, b]| a.ends_before(b));
        sets.filter(are_apart).map(<[_]>::to_vec).collect()
    }
}

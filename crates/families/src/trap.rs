//! A small pattern that misleads the tempting ideas, set into a level passage between walls.
//!
//! The pattern is scaled by a `unit`, and every room gets some noise. The wrong choices in a
//! pattern all lose by at least one unit, and the noise on a whole route adds up to less than half
//! of one, so it cannot change them.

use dungeon_core::Position;

use crate::passage::Passage;
use crate::{Dice, Recipe};

type Pattern = &'static [&'static [i32]];

/// These defeat `greedy`, `max-sum` and `forward-dp`, however they break ties.
const FULL: &[Pattern] = &[
    &[&[0, -2, 3, -6, 8], &[-1, 0, 0, 0, -4]],
    &[&[0, 0, -5, 4], &[-3, -1, -2, 2], &[5, 3, -5, -4]],
    &[&[0, -1, -5, 4], &[-4, 0, -3, 4], &[4, 1, 0, -5]],
    &[&[0, -2, 0, -1], &[-4, -1, 2, -2], &[5, 5, -1, -3]],
    &[&[0, -5, 2, -4], &[1, -5, 3, 0], &[3, -5, 4, -3], &[0, -2, -1, -4]],
    &[&[0, -5, 3, -3], &[-4, 0, 1, 2], &[-2, -5, 0, -4], &[5, 1, -2, -2]],
    &[&[0, 0, -4, -1], &[-3, -1, -4, 5], &[1, -1, -2, 0], &[1, 0, 0, -3]],
];

/// Where none of those fits, these defeat one or two of the three.
const PARTIAL: &[Pattern] = &[
    &[&[0, -2, 4], &[-1, 0, -4]],
    &[&[0, -3, 6], &[-1, 0, 0]],
    &[&[0, -2, 3, -2], &[-1, 0, 0, -4]],
    &[&[0, -2, 3], &[-1, 0, 0], &[-5, -5, -4]],
];

pub(crate) struct Trap {
    pattern: Pattern,
    transposed: bool,
    first: Position,
    last: Position,
    unit: i32,
    noise: i32,
    way_in: Passage,
    way_out: Passage,
}

impl Trap {
    pub(crate) fn new(recipe: Recipe, dice: &mut Dice) -> Result<Self, &'static str> {
        let Recipe { rows, cols, min, max, .. } = recipe;
        let greatest = (min / -9).min(max / 9);
        if greatest < 1 {
            return Err("a range that includes -9 and 9");
        }
        let size = |(pattern, transposed): (Pattern, bool)| {
            let (high, wide) = (pattern.len(), pattern[0].len());
            if transposed { (wide, high) } else { (high, wide) }
        };
        let fitting = |patterns: &[Pattern]| {
            let ways = patterns.iter().flat_map(|&pattern| [(pattern, false), (pattern, true)]);
            let ways: Vec<_> =
                ways.filter(|&way| size(way).0 <= rows && size(way).1 <= cols).collect();
            (!ways.is_empty()).then_some(ways)
        };
        let ways =
            fitting(FULL).or_else(|| fitting(PARTIAL)).ok_or("at least 2 x 3 or 3 x 2 rooms")?;

        let (pattern, transposed) = ways[dice.below(ways.len())];
        let (high, wide) = size((pattern, transposed));
        let first = (dice.below(rows - high + 1), dice.below(cols - wide + 1));
        let last = (first.0 + high - 1, first.1 + wide - 1);
        let unit = dice.between(greatest / 2 + 1, greatest);
        let noise = unit / 20;
        let way_in = Passage::new((0, 0), first, noise, noise);
        let way_out = Passage::new(last, (rows - 1, cols - 1), noise, noise);
        Ok(Self { pattern, transposed, first, last, unit, noise, way_in, way_out })
    }

    pub(crate) fn room(&mut self, at: Position, dice: &mut Dice) -> i32 {
        let passage = self.way_in.room(at, dice).or(self.way_out.room(at, dice));
        let (first, last) = (self.first, self.last);
        if (first.0..=last.0).contains(&at.0) && (first.1..=last.1).contains(&at.1) {
            let (row, col) = (at.0 - first.0, at.1 - first.1);
            let units =
                if self.transposed { self.pattern[col][row] } else { self.pattern[row][col] };
            units * self.unit + dice.between(-self.noise, self.noise)
        } else {
            passage.unwrap_or_else(|| dice.between(-9 * self.unit, -8 * self.unit))
        }
    }
}

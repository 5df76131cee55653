//! The dungeons of a teacher's problem. Nothing is known of what it asks, and a failure cannot be
//! shrunk, so there are many tiny ones of every kind.

use std::ops::RangeInclusive;

use dungeon_game::families::{Family, Recipe, seeds};
use dungeon_game::{Dungeon, Health};
use itertools::{Itertools, iproduct};
use serde::{Deserialize, Serialize};

use crate::Bounds;

const TINY: usize = 450;

/// The flags with which `dungeon generate` makes a dungeon, so the file stays small, and its answer.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Case {
    rows: usize,
    cols: usize,
    min: i32,
    max: i32,
    /// It is short, so that any reader of JSON keeps it exactly.
    seed: u32,
    pub(super) answer: Health,
}

impl Case {
    pub(super) fn dungeon(&self) -> Dungeon {
        let recipe = Recipe::new(Family::Uniform, self.rows, self.cols).range(self.min, self.max);
        recipe.seed(self.seed.into()).build().expect("it is within the bounds")
    }

    pub(super) fn is_within(&self, Bounds { rows, cols, rooms, .. }: &Bounds) -> bool {
        let has_its_rooms = rooms.contains(&self.min) && rooms.contains(&self.max);
        rows.contains(&self.rows)
            && cols.contains(&self.cols)
            && has_its_rooms
            && self.min <= self.max
    }

    pub(super) fn fits(&self, (rows, cols): (usize, usize)) -> bool {
        self.rows <= rows && self.cols <= cols
    }
}

pub(super) fn suite(bounds: &Bounds, seed: u64) -> Vec<Case> {
    let (least, most) = (*bounds.rooms.start(), *bounds.rooms.end());
    let middle = 0.clamp(least, most);
    let around = |below, above| {
        (middle.saturating_sub(below).max(least), middle.saturating_add(above).min(most))
    };
    // Narrow ranges bring equal rooms, and failures that are easy to read. Wide ones bring neither.
    let ranges =
        [around(2, 2), around(9, 9), around(9, 3), around(0, 9), around(99, 99), (least, most)];
    let extremes = [(least, least), (most, most), (least, middle), (middle, most), around(2, 2)];
    let tiny = iproduct!(small_sizes(bounds), ranges).cycle().take(TINY);
    let growing = iproduct!(large_sizes(bounds), [(least, most)]);
    let largest = iproduct!([(*bounds.rows.end(), *bounds.cols.end())], extremes);
    let case = |(((rows, cols), (min, max)), seed): (_, u64)| Case {
        rows,
        cols,
        min,
        max,
        seed: (seed >> 32) as u32,
        answer: 0,
    };
    tiny.chain(growing).chain(largest).zip(seeds(seed)).map(case).unique_by(Case::dungeon).collect()
}

/// The five shortest lengths of each side, or ten if the other side leaves little choice.
pub(super) fn small_sizes(Bounds { rows, cols, .. }: &Bounds) -> Vec<(usize, usize)> {
    let shortest = |side: &RangeInclusive<usize>, other: &RangeInclusive<usize>| {
        side.clone().take(if other.clone().count() > 2 { 5 } else { 10 })
    };
    iproduct!(shortest(rows, cols), shortest(cols, rows)).collect()
}

/// They grow slowly at first, which shows how a solution's time grows.
fn large_sizes(bounds: &Bounds) -> Vec<(usize, usize)> {
    let (rows, cols) = (*bounds.rows.end(), *bounds.cols.end());
    let squares = [6, 7, 8, 10, 12, 14, 16, 20, 24, 30, 40, 50, 100].map(|side| (side, side));
    let edges = [
        (1, cols),
        (rows, 1),
        (2, cols),
        (rows, 2),
        (rows - 1, cols),
        (rows, cols - 1),
        (rows, cols),
    ];
    let allowed = |(down, across): (usize, usize)| {
        (down.clamp(*bounds.rows.start(), rows), across.clamp(*bounds.cols.start(), cols))
    };
    squares.into_iter().chain(edges).map(allowed).collect()
}

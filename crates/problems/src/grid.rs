//! The suite of the classic and its twists. Within its bounds, a right 32-bit solution passes.

use dungeon_game::Dungeon;
use dungeon_game::families::{Family, Recipe, seeds};
use dungeon_pitfalls::Pitfall;

use crate::{Bounds, Effort, Group, Suite, built};

pub(crate) static GRID: Suite = Suite {
    bounds: Bounds { rows: 1..=200, cols: 1..=200, rooms: -1000..=1000, rule: None },
    make: &make,
    probes: &[
        &[&[-4, -7], &[-3, -2]],
        &[&[-2, -3, 3], &[-5, -10, 1], &[10, 30, -5]],
        &[&[-6, -1, -8]],
        &[&[5]],
    ],
    groups: &[
        Group { name: "one room", sizes: "1 x 1", most: (1, 1), points: 10 },
        Group { name: "one row", sizes: "1 x 2 to 1 x 200", most: (1, 200), points: 10 },
        Group { name: "one column", sizes: "2 x 1 to 200 x 1", most: (200, 1), points: 10 },
        Group { name: "small", sizes: "2 x 2 to 8 x 8", most: (8, 8), points: 40 },
        Group { name: "large", sizes: "the rest, up to 200 x 200", most: (200, 200), points: 30 },
    ],
};

fn make(seed: u64, effort: Effort) -> Vec<Dungeon> {
    let mut all = from_families(seed, effort);
    all.extend(Pitfall::ALL.iter().map(|pitfall| pitfall.counterexample()));
    all.extend(built::dungeons(seed));
    all
}

fn from_families(seed: u64, effort: Effort) -> Vec<Dungeon> {
    let thorough = effort == Effort::Thorough;
    let mut seeds = seeds(seed);
    let mut all = Vec::new();
    let mut add = |family, shapes: &[(usize, usize)], (min, max), copies| {
        let shapes = shapes.iter().cycle().take(copies * shapes.len());
        for (&(rows, cols), seed) in shapes.zip(&mut seeds) {
            let recipe = Recipe::new(family, rows, cols).range(min, max).seed(seed);
            all.push(recipe.build().expect("the recipe is valid"));
        }
    };
    let (side, many) = if thorough { (6, 10) } else { (4, 1) };
    let small: Vec<_> =
        (1..=side).flat_map(|rows| (1..=side).map(move |cols| (rows, cols))).collect();
    let traps = [(2, 5), (5, 2), (3, 4), (4, 3)];

    // Ranges lean negative: on a symmetric one nearly half of all answers are 1.
    add(Family::Hostile, &small, (-9, 5), many);
    add(Family::Trap, &traps, (-9, 9), 2 * many);
    add(Family::Trap, &traps, (-1000, 1000), many);
    add(Family::Trap, &[(5, 6), (7, 5)], (-1000, 1000), many);
    add(Family::Healing, &[(1, 1), (2, 2), (3, 5)], (0, 9), 1);
    add(Family::Corridor, &[(6, 7)], (-1000, 1000), many);
    if thorough {
        add(Family::Hostile, &small, (-2, 2), 4);
        add(Family::Hostile, &small, (-1000, 399), 4);
        add(Family::Extreme, &small, (-1000, 1000), 1);
    }
    // Each step up has about four times the routes, which shows how a solution's time grows.
    let ladder =
        [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 24, 50, 100].map(|side| (side, side));
    add(Family::Hostile, &ladder, (-1000, 399), 1);
    // Needs from a few thousand up to the greatest possible, to outgrow any ceiling or infinity.
    let long = [
        (1, 4),
        (8, 1),
        (1, 20),
        (60, 1),
        (2, 120),
        (1, 200),
        (200, 1),
        (200, 2),
        (180, 200),
        (200, 190),
    ];
    add(Family::Hostile, &long, (-1000, -900), 1);
    add(Family::Hostile, &[(1, 200), (200, 1), (200, 200)], (-1000, 399), 1);
    add(Family::Trap, &[(200, 200)], (-1000, 1000), 1);
    add(Family::Healing, &[(200, 200)], (1000, 1000), 1);
    add(Family::Hostile, &[(1, 200), (200, 1), (200, 200)], (-1000, -1000), 1);
    add(Family::Deadly, &[(70, 60), (200, 200)], Family::Deadly.range(), 1);
    all
}

#[cfg(test)]
#[path = "../tests/unit/mod.rs"]
mod tests;

//! Seeds are stored by users, so what they give is pinned here.

use dungeon_families::{Family, Recipe, RecipeError};

#[test]
fn a_seed_gives_the_same_dungeon_in_every_release() {
    let golden = include_str!("golden.txt");
    let recipes = Family::ALL.iter().flat_map(|&family| {
        [(3, 4, 0), (2, 3, 7), (6, 5, u64::MAX)].map(|(rows, cols, seed)| {
            let dungeon = Recipe::new(family, rows, cols).seed(seed).build().unwrap();
            format!("{} {seed} {dungeon}\n", family.name())
        })
    });
    assert_eq!(recipes.collect::<String>(), golden);
}

#[test]
fn rooms_stay_in_the_range_and_reach_its_ends() {
    for &family in Family::ALL {
        for (min, max) in [(-9, 9), (-50, 1000), (i32::MIN, i32::MAX)] {
            let dungeon = Recipe::new(family, 30, 30).range(min, max).build().unwrap();
            assert!(dungeon.rooms().iter().all(|room| (min..=max).contains(room)), "{family:?}");
        }
    }
    for (family, min, max) in [(Family::Uniform, -9, 9), (Family::Extreme, i32::MIN, i32::MAX)] {
        let dungeon = Recipe::new(family, 30, 30).range(min, max).build().unwrap();
        assert!(dungeon.rooms().contains(&min) && dungeon.rooms().contains(&max));
    }
}

#[test]
fn impossible_recipes_say_why() {
    let why = |recipe: Recipe| recipe.build().as_ref().map_err(RecipeError::to_string).unwrap_err();
    assert!(why(Recipe::new(Family::Hostile, 0, 3)).contains("empty"));
    assert!(why(Recipe::new(Family::Hostile, usize::MAX, 3)).contains("2^28"));
    assert!(why(Recipe::new(Family::Hostile, 1, 1).range(2, 1)).contains("above"));
    assert!(why(Recipe::new(Family::Corridor, 3, 3).range(0, 5)).contains("-1 and 0"));
    assert!(why(Recipe::new(Family::Trap, 2, 2)).contains("2 x 3"));
    assert!(why(Recipe::new(Family::Trap, 9, 9).range(-8, 9)).contains("-9 and 9"));
}

//! Random numbers that never change between releases.

use rand_pcg::{Pcg64Mcg, rand_core::Rng};

/// Seeds without end, made from one. They are the same on every machine and in every release.
///
/// ```
/// use dungeon_families::{Family, Recipe, seeds};
///
/// let recipes = seeds(7).map(|seed| Recipe::new(Family::Trap, 3, 4).seed(seed));
/// let traps = recipes.take(2).map(Recipe::build).collect::<Result<Vec<_>, _>>()?;
/// assert_ne!(traps[0], traps[1]);
/// # Ok::<(), dungeon_families::RecipeError>(())
/// ```
pub fn seeds(seed: u64) -> impl Iterator<Item = u64> {
    let mut dice = Dice::new(seed);
    std::iter::repeat_with(move || dice.roll())
}

/// A seeded source of random numbers.
///
/// Only the raw PCG stream comes from a dependency. Seeding and scaling are fixed here, because
/// libraries change theirs, and a seed must keep its dungeon.
#[derive(Clone, Debug)]
pub(crate) struct Dice(Pcg64Mcg);

impl Dice {
    pub(crate) fn new(seed: u64) -> Self {
        // An odd multiplier spreads neighbouring seeds over the whole state, which must be odd.
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        Self(Pcg64Mcg::new((u128::from(seed) * 4 + 3).wrapping_mul(SPREAD)))
    }

    #[inline]
    fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..count`, or 0 if that is empty.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the result is below `count`")]
    pub(crate) fn below(&mut self, count: usize) -> usize {
        self.scaled(count as u64) as usize
    }

    /// A number from `min` to `max`, both included. `min` must not be above `max`.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the offset is within the range's width")]
    pub(crate) fn between(&mut self, min: i32, max: i32) -> i32 {
        min.wrapping_add_unsigned(self.scaled(u64::from(max.abs_diff(min)) + 1) as u32)
    }

    #[inline]
    fn scaled(&mut self, count: u64) -> u64 {
        ((u128::from(self.roll()) * u128::from(count)) >> 64) as u64
    }
}

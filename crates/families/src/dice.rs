//! Random numbers that never change between releases.

use rand_pcg::{Pcg64Mcg, rand_core::Rng};

/// A seeded source of random numbers.
///
/// Only the raw PCG stream comes from a dependency. Seeding and scaling are fixed here, because
/// libraries change theirs, and a seed must keep its dungeon.
#[derive(Clone, Debug)]
pub struct Dice(Pcg64Mcg);

impl Dice {
    /// The dice for a seed.
    pub fn new(seed: u64) -> Self {
        // An odd multiplier spreads neighbouring seeds over the whole state, which must be odd.
        const SPREAD: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        Self(Pcg64Mcg::new((u128::from(seed) * 4 + 3).wrapping_mul(SPREAD)))
    }

    /// Any 64-bit number, such as a further seed.
    #[inline]
    pub fn roll(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..count`, or 0 if that is empty.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the result is below `count`")]
    pub fn below(&mut self, count: usize) -> usize {
        self.scaled(count as u64) as usize
    }

    /// A number from `min` to `max`, both included. `min` must not be above `max`.
    #[inline]
    #[expect(clippy::cast_possible_truncation, reason = "the offset is within the range's width")]
    pub fn between(&mut self, min: i32, max: i32) -> i32 {
        min.wrapping_add_unsigned(self.scaled(u64::from(max.abs_diff(min)) + 1) as u32)
    }

    #[inline]
    fn scaled(&mut self, count: u64) -> u64 {
        ((u128::from(self.roll()) * u128::from(count)) >> 64) as u64
    }
}

mod brute_force;
mod lists;
mod statements;

use super::*;
use crate::Effort::{Brief, Thorough};

#[test]
fn a_seed_keeps_its_dungeons() {
    let total = |dungeon: &Dungeon| dungeon.rooms().iter().copied().map(i64::from).sum::<i64>();
    let sum = |dungeons: Vec<Dungeon>| dungeons.iter().map(total).sum::<i64>();
    assert_eq!(sum(from_families(7, Brief)), -130_551_452);
    assert_eq!(sum(from_families(7, Thorough)), -138_129_116);
    assert_eq!(sum(built::dungeons(7)), -93_008_852);
}

#[test]
fn every_suite_is_within_the_bounds_and_defeats_every_pitfall_several_times() {
    for (seed, effort) in [(0, Thorough), (1, Brief), (2, Brief), (u64::MAX, Brief)] {
        let suite = GRID.dungeons(seed, effort);
        assert!(suite.iter().all(|dungeon| GRID.bounds.contains(dungeon)));
        for pitfall in Pitfall::ALL {
            let defeats = suite.iter().filter(|dungeon| pitfall.is_defeated_by(dungeon));
            assert_eq!(defeats.take(5).count(), 5, "{pitfall:?}");
        }
    }
}

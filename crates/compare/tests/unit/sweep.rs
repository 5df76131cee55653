use super::*;

fn steps(vary: Vary, family: Family) -> Vec<Step> {
    Sweep { vary, family }.steps()
}

#[test]
fn every_family_has_steps_and_only_small_ones_take_turns() {
    for (&vary, &family) in itertools::iproduct!(Vary::ALL, Family::ALL) {
        assert!(steps(vary, family).len() >= 8, "{vary:?} {family:?}");
    }
    let steps = steps(Vary::Size, Family::Deadly);
    let (small, large) = (steps[8].dungeons(), steps[10].dungeons());
    assert_eq!((small.len(), large.len()), (16, 1));
    assert_eq!(small[3], Recipe::new(Family::Deadly, 64, 64).seed(3).build().unwrap());
}

#[test]
fn a_range_keeps_the_proportions_of_its_family() {
    let third = |family| steps(Vary::Range, family)[2].recipe;
    assert_eq!(third(Family::Hostile), Recipe::new(Family::Hostile, 512, 512).range(-1000, 400));
    assert_eq!(third(Family::Deadly), Recipe::new(Family::Deadly, 512, 512));
}

use super::*;

impl Sweep {
    pub(crate) fn usual(vary: Vary, family: Family) -> Self {
        let sizes = vary.usual_sides().iter().map(|&side| (side, side)).collect();
        let (threads, budget) = (NonZeroUsize::new(6).unwrap(), Duration::from_secs(1));
        Self { vary, family, sizes, seed: 0, threads, budget }
    }
}

fn steps(vary: Vary, family: Family) -> Vec<Step> {
    Sweep::usual(vary, family).steps()
}

#[test]
fn every_family_has_steps_and_only_small_ones_take_turns() {
    for (&vary, &family) in itertools::iproduct!(Vary::ALL, Family::ALL) {
        let left_out = Sweep::usual(vary, family).check().unwrap();
        assert!(left_out.is_empty() || family == Family::Trap, "{vary:?} {left_out:?}");
    }
    let steps = steps(Vary::Size, Family::Deadly);
    let (small, large) = (steps[8].dungeons(7).unwrap(), steps[10].dungeons(7).unwrap());
    assert_eq!((small.len(), large.len()), (16, 1));
    assert_eq!(small[3], Recipe::new(Family::Deadly, 64, 64).seed(10).build().unwrap());
}

#[test]
fn threads_double_up_to_the_most_allowed() {
    let threads =
        steps(Vary::Threads, Family::Deadly).iter().map(|it| it.threads.get()).collect_vec();
    assert_eq!(threads, [1, 2, 4, 6]);
}

#[test]
fn sizes_that_cannot_be_swept_are_refused() {
    for (vary, family, sizes, words) in [
        (Vary::Range, Family::Deadly, vec![(2, 2), (3, 3)], "one size"),
        (Vary::Size, Family::Deadly, vec![(2, 8), (4, 4)], "same number of rooms"),
        (Vary::Size, Family::Deadly, vec![(usize::MAX, 2)], "--sizes"),
        (Vary::Size, Family::Trap, vec![(1, 1)], "`trap` needs"),
    ] {
        let error = Sweep { sizes, ..Sweep::usual(vary, family) }.check().unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn a_range_keeps_the_proportions_of_its_family() {
    let third = |family| steps(Vary::Range, family)[2].recipe;
    assert_eq!(third(Family::Hostile), Recipe::new(Family::Hostile, 512, 512).range(-1000, 400));
    assert_eq!(third(Family::Deadly), Recipe::new(Family::Deadly, 512, 512));
}

use super::*;

#[test]
fn an_outlier_moves_neither_the_median_nor_the_spread() {
    let timing = Timing::of(vec![12.0, 900.0, 10.0, 11.0, 13.0]);
    assert_eq!((timing.median_ns, timing.spread_ns), (12.0, (11.0, 13.0)));
}

#[test]
fn only_differences_beyond_the_noise_count() {
    let steady = |ns| Timing::of(vec![ns; 3]);
    assert!(steady(100.0).ties_with(&steady(104.0)));
    assert!(!steady(100.0).ties_with(&steady(110.0)));
    assert!(steady(100.0).ties_with(&Timing::of(vec![95.0, 150.0, 160.0])));
}

impl crate::Entry {
    pub(crate) fn made_up(name: &'static str, samples: Vec<f64>, ratios: Vec<f64>) -> Self {
        let measured = Measured { samples, ratios, ..Measured::new(1, None, None) };
        Self { about: dungeon_game::About::new(name, ""), outcome: Ok(measured), built: None }
    }
}

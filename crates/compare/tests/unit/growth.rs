use super::*;

#[test]
fn growth_finds_the_power_or_says_there_is_none() {
    let fit = |law: fn(f64) -> f64| growth(&[4.0, 16.0, 64.0, 256.0, 1024.0].map(|x| (x, law(x))));
    assert_eq!(fit(|x| 3.0 * x), "rooms^1.00");
    assert_eq!(fit(f64::sqrt), "rooms^0.50");
    assert_eq!(fit(|x| if x < 1000.0 { x } else { 50.0 }), "rises and falls");
    assert_eq!(fit(|_| 8.0), "constant");
    assert_eq!(fit(|x| x.sqrt().exp()), "outgrows any power");
}

#[test]
fn a_series_that_turns_is_not_said_to_rise() {
    let described =
        [[2.0, 2.0, 2.0], [2.0, 2.0, 4.0], [6.0, 2.0, 6.0]].map(|ys| change(&ys.map(|y| (1.0, y))));
    assert_eq!(described, ["constant", "rises 2.00x", "varies 3.00x"]);
}

#[test]
fn times_get_a_power_and_its_doubt() {
    let said = |law: fn(f64) -> f64, is_program| {
        of_times(&[4.0, 9.0, 16.0, 36.0, 64.0, 121.0].map(|x| (x, law(x))), is_program)
    };
    assert!(
        said(|x| x * x, false)
            .starts_with("From 36 to 121 rooms its time grows about as rooms^2.0;")
    );
    assert!(said(|x| 4_f64.powf(x.sqrt()), false).contains("ever more steeply"));
    assert!(said(|x| 1000.0 + x, true).contains("too few"));
    assert!(of_times(&[], false).contains("too few"));
}

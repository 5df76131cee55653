//! How a series of figures grows, in words.

use crate::units;

/// The slope of the least-squares line through some points.
fn slope(points: &[(f64, f64)]) -> f64 {
    let mean = |value: &dyn Fn(&(f64, f64)) -> f64| {
        points.iter().map(value).sum::<f64>() / points.len() as f64
    };
    let (x, y) = (mean(&|point| point.0), mean(&|point| point.1));
    mean(&|point| (point.0 - x) * (point.1 - y)) / mean(&|point| (point.0 - x).powi(2))
}

/// The power of the area that the series follows at its larger end, where constant terms matter least.
pub(super) fn growth(series: &[(f64, f64)]) -> String {
    if series.len() < 3 {
        return "too few points".into();
    }
    let logs: Vec<_> = series.iter().map(|(x, y)| (x.ln(), y.ln())).collect();
    let local: Vec<_> = logs.windows(2).map(slope).collect();
    // No power fits when the slope itself keeps climbing.
    if local.is_sorted() && local[local.len() - 1] > local[0] + 1.0 {
        return "outgrows any power".into();
    }
    let larger_half = (logs.len() / 2).min(logs.len() - 3);
    match slope(&logs[larger_half..]) {
        _ if local[larger_half..].iter().any(|&slope| slope < -0.5) => "rises and falls".into(),
        power if power.abs() < 0.005 => "constant".into(),
        power => format!("rooms^{power:.2}"),
    }
}

/// How far a series moves. Against shape or range it may step or turn, so no power is fitted.
pub(super) fn change(series: &[(f64, f64)]) -> String {
    let [(_, first), _, .., (_, last)] = *series else { return "too few points".into() };
    let values = || series.iter().map(|point| point.1);
    let (low, high) = (values().fold(f64::MAX, f64::min), values().fold(0.0, f64::max));
    match high / low {
        ..1.01 => "constant".into(),
        ratio if last / first > 0.9 * ratio => {
            format!("rises {}x", units::three_digits(last / first))
        }
        ratio => format!("varies {}x", units::three_digits(ratio)),
    }
}

/// A sentence on times against rooms. Unlike counts they are noisy, so it gives the doubt too.
pub(super) fn of_times(series: &[(f64, f64)], is_program: bool) -> String {
    // A program's first time is nearly all starting up, which says nothing about its growth.
    let start = series.first().filter(|_| is_program).map_or(0.0, |first| first.1);
    let larger = &series[series.len().saturating_sub((series.len() / 2).max(3))..];
    let series: Vec<_> =
        larger.iter().map(|(x, y)| (*x, y - start)).filter(|it| it.1 > start).collect();
    let logs: Vec<_> = series.iter().map(|(x, y)| (x.ln(), y.ln())).collect();
    let [(from, _), _, .., (to, _)] = series[..] else {
        return "It has too few times to say how they grow.".into();
    };
    let local = || logs.windows(2).map(slope);
    let (least, most) = (local().fold(f64::MAX, f64::min), local().fold(f64::MIN, f64::max));
    let apart = if is_program { ", and apart from starting," } else { "" };
    let span = format!("From {from} to {to} rooms{apart}");
    if least > 2.5 && most > 1.3 * least && local().is_sorted() {
        return format!(
            "{span} its time grows ever more steeply, from rooms^{least:.1} to rooms^{most:.1}, as \
             that of trying every route does. So few times cannot prove that."
        );
    }
    format!(
        "{span} its time grows about as rooms^{:.1}; from one size to the next, the power is {least:.1} \
         to {most:.1}. A fit to times is only a hint: caches and noise bend it, and it cannot show a \
         factor of log n.",
        slope(&logs)
    )
}

#[cfg(test)]
#[path = "../../tests/unit/growth.rs"]
mod tests;

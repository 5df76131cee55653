//! Figures for people: three significant digits, and a unit.

fn scaled(value: f64, units: &[&str]) -> String {
    match units {
        [_, larger @ ..] if value >= 999.5 && !larger.is_empty() => scaled(value / 1000.0, larger),
        _ => format!("{} {}", three_digits(value), units[0]),
    }
}

pub(crate) fn three_digits(value: f64) -> String {
    let decimals = [99.95, 9.995, 0.0995, 0.00995].iter().filter(|&&limit| value < limit).count();
    format!("{value:.decimals$}")
}

pub(crate) fn ratio(ratio: f64) -> String {
    format!("{}x", three_digits(ratio))
}

pub(crate) fn time(nanoseconds: f64) -> String {
    scaled(nanoseconds, &["ns", "µs", "ms", "s"])
}

pub(crate) fn duration(duration: std::time::Duration) -> String {
    time(duration.as_secs_f64() * 1e9)
}

pub(crate) fn bytes(bytes: f64) -> String {
    if bytes < 1000.0 { format!("{bytes:.0} B") } else { scaled(bytes, &["B", "kB", "MB", "GB"]) }
}

pub(crate) fn count(count: u64) -> String {
    let digits = count.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

#[cfg(test)]
#[path = "../tests/unit/units.rs"]
mod tests;

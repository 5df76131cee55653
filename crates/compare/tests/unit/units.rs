#[test]
fn rounding_carries_into_the_next_unit() {
    let times = [4.0, 99.96, 999.6, 2.5e12].map(super::time);
    assert_eq!(times, ["4.00 ns", "100 ns", "1.00 µs", "2500 s"]);
    assert_eq!([32.0, 128e6].map(super::bytes), ["32 B", "128 MB"]);
    assert_eq!([0, 1000, 12_345_678].map(super::count), ["0", "1,000", "12,345,678"]);
}

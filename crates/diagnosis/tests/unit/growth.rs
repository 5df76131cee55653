use super::*;

#[test]
fn only_times_that_grow_with_the_routes_are_called_so() {
    let squares: Vec<_> = (1..=14).map(|n| Dungeon::new(n, n, vec![0; n * n]).unwrap()).collect();
    let verdict = |seconds: &dyn Fn(&Dungeon) -> f64| {
        let passed: Vec<_> =
            squares[..13].iter().map(|it| (it, Duration::from_secs_f64(seconds(it)))).collect();
        follows_the_routes(&passed, &squares[13], Duration::from_secs(2))
    };
    assert!(verdict(&|dungeon| 0.1 + routes(dungeon) * 3e-7));
    assert!(!verdict(&|dungeon| dungeon.area() as f64 * 1e-6));
    assert!(!verdict(&|_| 1.0));
}

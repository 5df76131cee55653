use dungeon_game::{BinarySearch, BruteForce, Dungeon, Frontier, Health, Memo, Position};
use dungeon_game::{Probe, Solver};

fn demons(rows: usize, cols: usize) -> Dungeon {
    Dungeon::new(rows, cols, vec![-1; rows * cols]).unwrap()
}

#[test]
fn memo_goes_deep_on_a_default_thread() {
    let solve = || (Memo.solve(&demons(1, 1_000_000)), Memo.solve(&demons(2000, 2000)));
    assert_eq!(std::thread::spawn(solve).join().unwrap(), (Ok(1_000_001), Ok(4000)));
}

#[test]
fn each_limit_is_a_refusal_made_before_starting() {
    let cases: [(&dyn Solver, _, _, _); 4] = [
        (&Memo, (1, 1_999_999), (1, 2_000_000), 2_000_000),
        (&BruteForce, (13, 13), (14, 14), 100_000_000),
        (&BruteForce, (2, 9999), (10_000, 2), 100_000_000),
        (&Frontier, (1, 10_000_000), (1, 10_000_001), 10_000_000),
    ];
    for (solver, within, past, limit) in cases {
        assert!(solver.estimate(&demons(within.0, within.1)).is_ok());
        let past = demons(past.0, past.1);
        assert_eq!(solver.estimate(&past).unwrap_err().limit, limit);
        assert_eq!(solver.solve(&past).unwrap_err().limit, limit);
    }
    assert!(BruteForce.solve(&demons(2000, 2000)).is_err());
}

#[test]
fn frontier_refuses_when_its_arrivals_multiply() {
    // Row 0 alternates ever deeper demons with potions, so each way down is unbeaten in row 1.
    let top = (0..7000).map(|col| if col % 2 == 0 { -2 * col - 1 } else { 2 * col });
    let dungeon = Dungeon::from_rows([top.collect(), vec![0; 7000]]).unwrap();
    assert!(Frontier.estimate(&dungeon).is_ok());
    assert_eq!(Frontier.solve(&dungeon).unwrap_err().unit, "live arrivals");
}

#[test]
fn a_forward_pass_stops_once_nobody_is_alive() {
    struct Rooms(usize);
    impl Probe for Rooms {
        fn room_reached(&mut self, _: Position, _: Health, _: Health) {
            self.0 += 1;
        }
    }
    let (dungeon, mut rooms) = (demons(100, 3), Rooms(0));
    assert!(!dungeon_game::survives(&dungeon, 2, &mut rooms));
    assert_eq!(rooms.0, 6);
    assert_eq!(BinarySearch.solve(&dungeon), Ok(103));
}

use super::*;

#[test]
fn each_slip_gets_its_own_reason_and_no_other_value_gets_one() {
    let reason = |room, exits, value| {
        let slips = Question::new(room, exits, false).slips;
        slips.into_iter().find(|slip| slip.0 == value).unwrap_or_default().1
    };
    assert!(reason(-10, (1, 5), 15).contains("needs more"));
    assert!(reason(-5, (1, WALL), 1).contains("leave this room with"));
    assert!(reason(-10, (1, 5), -9).contains("adds"));
    assert!(reason(-10, (1, 5), 10).contains("One short"));
    assert!(reason(30, (WALL, 6), -24).contains("floor"));
    assert_eq!(reason(30, (WALL, 6), -25), "");
    assert_eq!(reason(-10, (1, 5), 11), "");
}

#[test]
fn the_last_room_is_never_said_to_have_an_exit() {
    for room in -3..=3 {
        let Question { slips, hint, .. } = Question::new(room, (1, WALL), true);
        assert!(slips.iter().map(|slip| &slip.1).chain([&hint]).all(|it| !it.contains("exit")));
    }
}

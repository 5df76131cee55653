use super::*;

#[test]
fn prompts_do_no_harm_and_only_a_whole_number_is_an_answer() {
    let right = ["7", "3\n 7.0 \n\n", "Row 1: Health:7", "Case #1: 7\nBye", "7 HP for 2x3 rooms."];
    for text in right {
        assert_eq!(last_answer(text), Answer::Number(7), "{text}");
    }
    for text in ["", "Case 1: 7.5", "[7]", "'7'", "7 5 2", "Row 7:", "version 0.1.7"] {
        assert!(matches!(last_answer(text), Answer::Other(_)), "{text}");
    }
}

#[test]
fn each_layout_has_the_same_numbers() {
    let dungeon = Dungeon::from_rows([[5, -6]]).unwrap();
    let text = |layout: Layout| String::from_utf8(layout.input(&dungeon)).unwrap();
    assert_eq!(
        [Count::None, Count::One].map(Layout::with).map(text),
        ["1 2\n5 -6\n", "1\n1 2\n5 -6\n"]
    );
    let others = Layout::default().other_lines().map(text);
    assert_eq!(others[..3], ["1\n2\n5 -6\n", "1\n2\n5\n-6\n", "1 2\n5 -6\n\n"]);
}

#[test]
fn an_answer_is_found_before_more_output() {
    let [first, last_but_one] = Layout::default().other_picks();
    assert_eq!(first.answer_in("Row 1:\nCase #1: 7\n0 0\n0 1\n"), Answer::Number(7));
    assert_eq!(last_but_one.answer_in("5 5\nHealth 7\nTook 0.01 s\n"), Answer::Number(7));
}

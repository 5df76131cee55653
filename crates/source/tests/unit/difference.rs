use super::*;

#[test]
fn differences_are_equal_exactly_when_the_results_are() {
    let text = "aababb";
    let ranges = (0..=text.len()).flat_map(|end| (0..=end).map(move |start| start..end));
    let news = ["", "a", "b", "ab", "ba", "aab"];
    let edits = ranges.flat_map(|old| news.map(|new| [(old.clone(), new.to_owned())]));
    let all: Vec<_> = edits.map(|it| (rewrite(text, &it), Difference::new(text, &it))).collect();
    for (result, difference) in &all {
        assert_eq!(difference.is_none(), result == text);
        for (other_result, other) in &all {
            assert_eq!(difference == other, result == other_result, "{result} {other_result}");
        }
    }
}

#[test]
fn each_lesson_is_at_its_own_number_and_the_released_ones_keep_theirs() {
    let lessons = super::lessons(true);
    let (contents, lessons) = lessons.as_array().unwrap().split_first().unwrap();
    assert_eq!((&contents["file"], &contents["number"]), (&"README.md".into(), &"".into()));
    let numbers: Vec<_> = super::lesson_numbers().collect();
    assert_eq!(numbers.join(" "), "1 2 3 4 5 6 7 8 9 9a 9b 9c 9d 10 11 12");
    for (number, lesson) in numbers.into_iter().zip(lessons) {
        assert_eq!(lesson["number"], number);
        assert!(lesson["title"].as_str().unwrap().starts_with(&format!("{number}. ")), "{number}");
    }
}

#[test]
fn no_answer_and_no_line_of_a_solved_file_is_left_without_answers() {
    let source =
        |has_answers| format!("{}{}", super::lessons(has_answers), super::programs(has_answers));
    let (with, without) = (source(true), source(false));
    for words in
        ["<summary>Answer", "exit_without", "down(r+1, c) + 1", "def survives", "need[c] = max(1,"]
    {
        assert!(with.contains(words) && !without.contains(words), "{words}");
    }
    let count = |text: &str, words| text.matches(words).count();
    for words in [">Exercise ", "Next: ", "broken/"] {
        assert!(count(&without, words) > 0);
    }
    assert_eq!(count(&with, "<h3>Exercise "), count(&without, "<h3>Exercise "));
}

#[test]
fn nothing_in_a_statement_can_run() {
    let html = super::statement(
        "# Gold\n\n<script>go()</script>\n\n*Take* <img src=x onerror=go()> ![one](https://example.com/a.png) \
         [two](javascript:go()) <javascript:go()> [three](https://example.com \"\\\" onclick=go()\")",
    );
    assert!(html.contains("<h1>Gold</h1>") && html.contains("<em>Take</em>"), "{html}");
    assert!(html.contains("&lt;script&gt;") && html.contains("<a>two</a>"), "{html}");
    for words in ["<script", "<img", "href=\"javascript", "\" onclick"] {
        assert!(!html.contains(words), "{html}");
    }
}

#[test]
fn each_lesson_is_at_its_own_number_and_the_released_ones_keep_theirs() {
    let lessons = super::lessons();
    let (contents, lessons) = lessons.as_array().unwrap().split_first().unwrap();
    assert_eq!((&contents["file"], &contents["number"]), (&"README.md".into(), &"".into()));
    let numbers: Vec<_> = super::lesson_numbers().collect();
    assert_eq!(numbers.join(" "), "1 2 3 4 5 6 7 8 9 9a 9b 9c 9d 10 11 12");
    for (number, lesson) in numbers.into_iter().zip(lessons) {
        assert_eq!(lesson["number"], number);
        assert!(lesson["title"].as_str().unwrap().starts_with(&format!("{number}. ")), "{number}");
    }
}

#[test]
fn each_lesson_is_at_its_own_number() {
    let lessons = super::lessons();
    let lessons = lessons.as_array().unwrap();
    assert_eq!(
        (&lessons[0]["file"], lessons.len()),
        (&"README.md".into(), super::lesson_count() + 1)
    );
    for (number, lesson) in lessons.iter().enumerate().skip(1) {
        assert!(lesson["title"].as_str().unwrap().starts_with(&format!("{number}. ")), "{number}");
    }
}

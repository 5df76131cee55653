use super::*;

#[test]
fn a_seed_keeps_its_exercise_and_the_tempting_ideas_fail_on_it() {
    let dungeon = exercises(0).next().unwrap();
    assert_eq!(dungeon.to_string(), "[[-9,-6,9,-7],[-5,3,3,-5],[-2,-5,-7,-5],[4,5,-4,0]]");
    for pitfall in [Pitfall::Greedy, Pitfall::MaxSum, Pitfall::ForwardDp] {
        assert!(pitfall.solver().solve(&dungeon).unwrap() > Needs::of(&dungeon).health());
    }
}

#[test]
fn each_name_has_its_own_dungeons_and_stays_text() {
    let class = Worksheets::for_names(3, 2, &["student-01".into(), "<b>&amp;".into()]);
    let dungeons: Vec<_> = class.sheets.iter().flat_map(|it| it.dungeons.clone()).collect();
    assert_eq!(dungeons, exercises(3).take(4).collect::<Vec<_>>());
    for (page, answers) in [(class.questions(), 0), (class.keys(), 8)] {
        let (_, second) = page.split_once("&lt;b&gt;&amp;amp;").unwrap();
        assert_eq!(second.matches("<section>").count(), 2);
        assert_eq!(page.matches("<b>").count(), answers);
    }
}

#[test]
fn the_answers_are_all_in_the_key() {
    let page = Worksheets::one(3, 2).with_keys();
    let (questions, key) = page.split_once("<div class=\"key\">").unwrap();
    assert_eq!((questions.matches("<section>").count(), questions.matches("<b>").count()), (2, 0));
    assert_eq!((key.matches("<section>").count(), key.matches("<b>").count()), (2, 4));
}

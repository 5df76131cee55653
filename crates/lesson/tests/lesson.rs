//! What the page is told.

use std::collections::BTreeSet;

use dungeon_game::families::{Family, Recipe};
use dungeon_lesson::Tutor;
use serde_json::{Value, json};

fn ask(tutor: &mut Tutor, request: Value) -> Value {
    serde_json::from_str(&tutor.answer(request)).unwrap()
}

/// Each kind of step in a run, with the text of the line that it lights.
fn lit_lines(name: &str) -> BTreeSet<String> {
    let tutor = &mut Tutor::default();
    let (rows, cols) = if name == "brute-force" { (2, 2) } else { (9, 12) };
    let rooms = Recipe::new(Family::Hostile, rows, cols).range(-2, 1).build().unwrap().to_string();
    let run = json!({"name": name, "rooms": rooms});
    let outline = ask(tutor, json!({"ask": "outline", "run": run}));
    assert!(!outline["listing"].to_string().contains("probe."), "{name} shows a hook");
    let lit = |index| {
        let Value::Object(moment) =
            ask(tutor, json!({"ask": "moment", "run": run, "index": index}))
        else {
            panic!("{name} has no step {index}")
        };
        let mut files = outline["listing"].as_array().unwrap().iter();
        let file = files.find(|file| file["name"] == moment["lit"][0]).unwrap();
        let line = file["lines"].as_array().unwrap().iter().find(|it| it[0] == moment["lit"][1]);
        let (kind, line) = (&moment["event"]["kind"], &line.unwrap()[1]);
        format!("{}: {}", kind.as_str().unwrap(), line.as_str().unwrap().trim())
    };
    (0..outline["length"].as_u64().unwrap()).map(lit).collect()
}

#[test]
fn a_step_lights_the_line_that_does_its_work() {
    for (name, starts) in [
        ("brute-force", &["route: let need ="][..]),
        ("memo", &["call: fn need", "memo-hit: if memo[entry] !=", "settle: memo[entry] ="]),
        ("table", &["settle: need[(row, col)] ="]),
        ("rolling", &["settle: need[col] ="]),
        ("binary-search", &["guess: let guess =", "judge: let enough =", "reach: let after ="]),
        ("frontier", &["drop: if arrival.need >=", "keep: keep_unbeaten("]),
        ("wavefront", &["diagonal: let settled = Front::settle(", "settle: need ="]),
        (
            "squeeze",
            &[
                "band: let enough",
                "bound: let at_least",
                "corner: let mut need",
                "reach: let after",
                "settle: need[col] =",
            ],
        ),
        ("greedy", &["keep: let step = if right >= below"]),
        ("no-clamp", &["settle: backward::fill(dungeon, (WALL, 1), |_, exit, room| exit - room"]),
        ("low-ceiling", &["guess: let (mut low, mut high)", "judge: let (mut low, mut high)"]),
    ] {
        let lines = lit_lines(name);
        assert!(
            lines.iter().all(|it| starts.iter().any(|start| it.starts_with(start))),
            "{lines:?}"
        );
        assert!(
            starts.iter().all(|start| lines.iter().any(|it| it.starts_with(start))),
            "{lines:?}"
        );
    }
}

#[test]
fn a_listing_has_the_algorithm_and_not_the_methods_around_it() {
    for (name, shown) in [
        ("frontier", &["least_health", "richest_first", "keep_unbeaten"][..]),
        ("wavefront", &["settle", "one_row_down", "step", "roll"]),
    ] {
        let run = json!({"name": name, "rooms": "[[1]]"});
        let outline = ask(&mut Tutor::default(), json!({"ask": "outline", "run": run}));
        let listing = outline["listing"].to_string();
        let functions = listing.split("fn ").skip(1).filter_map(|it| it.split(['<', '(']).next());
        assert_eq!(functions.collect::<Vec<_>>(), shown);
    }
}

#[test]
fn every_pitfall_marks_its_mistake() {
    for pitfall in dungeon_pitfalls::Pitfall::ALL {
        let sources = pitfall.solver().about().sources;
        assert!(sources.iter().any(|(_, text)| text.contains("// The mistake:")), "{pitfall:?}");
    }
}

#[test]
fn a_question_with_no_answer_gets_the_reason() {
    let tutor = &mut Tutor::default();
    let large = json!(vec![[0; 5]; 38]).to_string();
    for (request, reason) in [
        (json!({"ask": "solve", "rooms": [[1], []]}), "row"),
        (json!({"ask": "question", "rooms": [[1]], "row": 0, "col": 1}), "no such room"),
        (json!({"ask": "outline", "run": {"name": "x", "rooms": "[[1]]"}}), "named x"),
        (json!({"ask": "outline", "run": {"name": "brute-force", "rooms": large}}), "100000 steps"),
        (json!({"ask": "read", "text": "0\n".repeat(41), "format": "rows"}), "41 x 1"),
        (json!({"ask": "read", "text": "0,1\n".to_owned() + &"-5,6\n".repeat(41)}), "41 x 2"),
    ] {
        let reply = ask(tutor, request);
        assert!(reply["error"].as_str().unwrap().contains(reason), "{reply}");
    }
}

#[test]
fn a_doubtful_text_gets_the_readings_that_fit_the_page() {
    let tutor = &mut Tutor::default();
    let reply = ask(tutor, json!({"ask": "read", "text": "0,1\n-5,6"}));
    let [whole, headed] = [json!([[0, 1], [-5, 6]]), json!([[-5, 6]])];
    assert_eq!(
        reply["choices"],
        json!([{"rooms": whole, "count": 1}, {"rooms": headed, "count": 1}])
    );

    let reply =
        ask(tutor, json!({"ask": "read", "text": "0,1\n".to_owned() + &"-5,6\n".repeat(40)}));
    assert_eq!(reply["choices"], json!([{"rooms": vec![[-5, 6]; 40], "count": 1}]));
}

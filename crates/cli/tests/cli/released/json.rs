//! The `.jsonl` files have what the release answered to commands. Today's answers must hold all of
//! it, and may hold more.

use serde_json::Value;

use crate::run;

/// Where the release gave prose or a measurement, only the type is kept, as `"<string>"`.
fn holds(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, old)| now.get(key).is_some_and(|new| holds(new, old)))
        }
        // A list of objects may have gained entries, but keeps its order.
        (Value::Array(now), Value::Array(released)) => {
            let mut entries = now.iter();
            (released.iter().all(Value::is_object) || now.len() == released.len())
                && released.iter().all(|old| entries.any(|new| holds(new, old)))
        }
        (Value::String(_), kind) if kind == "<string>" => true,
        (Value::Number(_), kind) if kind == "<number>" => true,
        (Value::Array(_), kind) if kind == "<array>" => true,
        _ => now == released,
    }
}

fn ask_again(replies: &str) {
    for line in replies.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let words: Vec<_> = case["command"].as_str().unwrap().split(' ').collect();
        let now = run(&words).json();
        assert!(holds(&now, &case["reply"]), "released: {line}\nnow: {:.2000}", now.to_string());
    }
}

#[test]
fn commands_answer_as_they_did() {
    ask_again(include_str!("replies.jsonl"));
}

#[test]
#[ignore = "needs Python"]
fn commands_that_run_a_solution_answer_as_they_did() {
    ask_again(include_str!("replies-python.jsonl"));
}

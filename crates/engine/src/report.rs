//! What a check found, as JSON. `assets/js/solution/report.js`, in `web`, describes and draws it.

use dungeon_diagnosis::{Editable, Findings, Part, Tables, Verdict};
use serde_json::{Value, json};

use crate::runner::Runner;

pub(crate) fn of(verdict: &Verdict, findings: &Findings, runner: Option<&Runner>) -> Value {
    let notes = runner.and_then(Runner::form).map_or(&[][..], |form| form.notes());
    let opening = verdict.report().into_iter().chain(notes.iter().cloned().map(Part::Prose));
    let mistake = match verdict {
        Verdict::WrongAnswer { mistake, .. } => mistake.map(|it| it.pitfall.name()),
        _ => None,
    };
    json!({
        "verdict": verdict.name(),
        "dungeon": verdict.failure().map(|failure| failure.dungeon.to_rows()),
        "mistake": mistake,
        "line": findings.line(verdict),
        "search_ran_out": findings.ran_out_of_time,
        "lines": runner.and_then(|runner| runner.lines.as_ref()),
        "parts": opening.map(part).collect::<Value>(),
        "findings": findings.report(verdict, false).into_iter().map(part).collect::<Value>(),
    })
}

fn part(part: Part) -> Value {
    match part {
        Part::Headline(title, text) => json!({"kind": "headline", "title": title, "text": text}),
        Part::Prose(text) => json!({"kind": "prose", "text": text}),
        Part::Verbatim(text) => json!({"kind": "verbatim", "text": text}),
        Part::Dungeon(_) => json!({"kind": "dungeon"}),
        Part::Route(_) => json!({"kind": "route"}),
        Part::Deaths(_) => json!({"kind": "deaths"}),
        Part::Hint { hint, fix } => json!({"kind": "hint", "text": hint, "fix": fix}),
        Part::Commands(commands) => json!({"kind": "commands", "commands": commands}),
        Part::Tables(it) => tables(&it),
    }
}

fn tables(tables: &Tables) -> Value {
    let moves = tables.moves().into_iter().map(|it| {
        json!({"step": it.step, "row": it.row, "col": it.col, "own": it.own, "right": it.right, "is_initial": it.is_initial})
    });
    json!({
        "kind": "tables",
        "text": tables.sentence(),
        "title": tables.title(),
        "moves": moves.collect::<Value>(),
        "wrong": tables.wrong(),
    })
}

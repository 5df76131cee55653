//! The parts of a report, as `assets/js/solution/report.js`, in `web`, describes and draws them.

use dungeon_diagnosis::{Part, Tables, Visits};
use dungeon_game::Needs;
use serde_json::{Value, json};

pub(crate) fn parts(parts: Vec<Part>) -> Value {
    parts.into_iter().map(part).collect()
}

fn part(part: Part) -> Value {
    match part {
        Part::Headline(title, text) => json!({"kind": "headline", "title": title, "text": text}),
        Part::Prose(text) => {
            let menu = "copy your code, and in the menu of problems choose ";
            json!({"kind": "prose", "text": text.replace("use --problem ", menu)})
        }
        Part::Verbatim(text) => json!({"kind": "verbatim", "text": text}),
        Part::Dungeon(dungeon) => json!({"kind": "dungeon", "rooms": dungeon.to_rows()}),
        Part::Route(_) => json!({"kind": "route"}),
        Part::Deaths(_) => json!({"kind": "deaths"}),
        Part::Routes(dungeon, route) => {
            let stops = route.walk(&dungeon, Needs::of(&dungeon).health()).into_iter().flatten();
            let walk: Vec<_> = stops.map(|((row, col), health)| (row, col, health)).collect();
            json!({"kind": "routes", "walk": walk})
        }
        Part::Hint { hint, fix } => json!({"kind": "hint", "text": hint, "fix": fix}),
        Part::Commands(commands) => json!({"kind": "commands", "commands": commands}),
        Part::Visits(Visits { dungeon, counts, steps }) => {
            let steps: Vec<_> = steps.iter().map(|it| (it.line, &it.call, it.is_start)).collect();
            json!({"kind": "visits", "rooms": dungeon.to_rows(), "counts": counts, "steps": steps})
        }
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

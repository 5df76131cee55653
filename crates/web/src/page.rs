//! One self-contained page.

use dungeon_game::Dungeon;
use dungeon_game::families::Family;
use dungeon_pitfalls::Pitfall;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Map, Value, json};

use crate::assets::{MODULES, STYLES, TEMPLATE};
use dungeon_lesson::{self as lesson, PageError};

/// The page for a dungeon, which works from disk with no network. It opens on the strategy or
/// pitfall that `opening` names, and on the problem if it names none.
///
/// # Errors
/// If the dungeon is too large to draw.
pub fn page(dungeon: &Dungeon, opening: Option<&str>) -> Result<String, PageError> {
    render(dungeon, opening, false)
}

pub(crate) fn render(
    dungeon: &Dungeon,
    opening: Option<&str>,
    live: bool,
) -> Result<String, PageError> {
    let data = json!({
        "live": live,
        "opening": opening,
        "lesson": lesson::of(dungeon)?,
        "catalogue": catalogue(),
    });
    // With no `<`, nothing in the data can end the script element that holds it.
    let data = data.to_string().replace('<', "\\u003c");
    let styles: String = STYLES.iter().map(|(_, text)| *text).collect();
    Ok(TEMPLATE
        .replacen("{styles}", &styles, 1)
        .replacen("{imports}", &import_map(), 1)
        .replacen("{data}", &data, 1))
}

/// Browsers load no modules from disk, so each is mapped to a URL that holds its text.
fn import_map() -> String {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'<').add(b'?');
    let entry = |(name, text): &(&str, &str)| {
        let url =
            format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(text, UNSAFE));
        (format!("#{name}"), Value::from(url))
    };
    json!({"imports": MODULES.iter().map(entry).collect::<Map<_, _>>()}).to_string()
}

/// What does not depend on the dungeon.
fn catalogue() -> Value {
    let strategies = lesson::solvers();
    let strategies = strategies.iter().map(|solver| solver.about()).map(|about| {
        json!({"name": about.name, "idea": about.idea, "time": about.time, "space": about.space, "sources": about.sources})
    });
    let pitfalls = Pitfall::ALL.iter().map(|&pitfall| {
        let (about, notes) = (pitfall.solver().about(), pitfall.notes());
        json!({
            "name": about.name,
            "idea": about.idea,
            "sources": about.sources,
            "tempts": notes.tempts,
            "fails": notes.fails,
            "repair": notes.repair,
            "example": lesson::example(pitfall),
        })
    });
    json!({
        "strategies": strategies.collect::<Vec<_>>(),
        "pitfalls": pitfalls.collect::<Vec<_>>(),
        "families": Family::ALL.iter().map(|family| family.name()).collect::<Vec<_>>(),
        "max_side": lesson::MAX_SIDE,
    })
}

//! One self-contained page.

use base64::prelude::{BASE64_STANDARD, Engine};
use dungeon_game::Dungeon;
use dungeon_lesson::PageError;
use dungeon_problems::ProblemFile;
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use serde_json::{Map, Value, json};

use crate::assets::{EDITOR, ENGINE, MODULES, STYLES};
use crate::{course, pyodide};

/// The page for a dungeon, which works from disk with no network. It opens on the strategy or
/// pitfall that `opening` names, or on the `course`, and on the problem if it names none.
pub fn page(dungeon: &Dungeon, opening: Option<&str>) -> Result<String, PageError> {
    render(dungeon, opening, false, &Site::default())
}

/// The page to [`serve`](crate::serve). Its links always hold their dungeon, since the
/// same address may open with another tomorrow.
pub fn page_to_serve(dungeon: &Dungeon) -> Result<String, PageError> {
    render(dungeon, None, true, &Site::default())
}

/// What a teacher adds to the page, and leaves out of it.
#[derive(Default)]
pub struct Site {
    pub problems: Vec<(String, ProblemFile)>,
    pub hides_answers: bool,
}

impl Site {
    pub fn page(&self, dungeon: &Dungeon) -> Result<String, PageError> {
        render(dungeon, Some("course"), false, self)
    }
}

fn render(
    dungeon: &Dungeon,
    opening: Option<&str>,
    live: bool,
    site: &Site,
) -> Result<String, PageError> {
    dungeon_lesson::check_size(dungeon.rows(), dungeon.cols())?;
    let problem = |(name, file): &(String, ProblemFile)| {
        let html = course::statement(&file.problem(name).statement());
        json!({"name": name, "file": json!(file).to_string(), "html": html})
    };
    let data = json!({
        "live": live,
        "opening": opening,
        "rooms": dungeon.to_rows(),
        "lessons": course::lessons(!site.hides_answers),
        "programs": course::programs(!site.hides_answers),
        "problems": site.problems.iter().map(problem).collect::<Value>(),
        "python": pyodide::for_the_page(),
        "engine": BASE64_STANDARD.encode(ENGINE),
        "editor": BASE64_STANDARD.encode(EDITOR),
    });
    Ok(assemble(MODULES, &data))
}

/// The template is filled in one pass, so nothing that goes into it is ever taken for a gap.
fn assemble(modules: &[(&str, &str)], data: &Value) -> String {
    // With no `<`, nothing in the JSON can end the script element that holds it.
    let script = |json: &Value| json.to_string().replace('<', "\\u003c");
    format!(
        include_str!("../assets/page.html"),
        styles = STYLES,
        pyodide = pyodide::address(),
        imports = script(&import_map(modules)),
        data = script(data),
    )
}

/// Browsers load no modules from disk, so each is mapped to a URL that holds its text.
fn import_map(modules: &[(&str, &str)]) -> Value {
    const UNSAFE: &AsciiSet = &CONTROLS.add(b'%').add(b'#').add(b'?');
    let entry = |(path, text): &(&str, &str)| {
        let url =
            format!("data:text/javascript;charset=utf-8,{}", utf8_percent_encode(text, UNSAFE));
        (format!("#{}", path.trim_end_matches(".js")), Value::from(url))
    };
    json!({"imports": modules.iter().map(entry).collect::<Map<_, _>>()})
}

#[cfg(test)]
#[path = "../tests/unit/page.rs"]
mod tests;

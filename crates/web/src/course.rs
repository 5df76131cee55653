//! The course's Markdown, as HTML for the page. `assets/js/course` then makes its figures live.

use pulldown_cmark::{Options, Parser, html};
use serde_json::{Value, json};

use crate::assets::COURSE;

/// The number of each lesson, in their order. One that was put in after lesson 9 is `9a`, so that
/// links to the later ones keep their meaning.
pub fn lesson_numbers() -> impl Iterator<Item = &'static str> {
    pages().map(|(file, _)| number(file)).filter(|number| !number.is_empty())
}

fn pages() -> impl Iterator<Item = (&'static str, &'static str)> {
    COURSE.iter().copied().filter(|(path, _)| !path.contains('/'))
}

/// The number that starts a lesson's file name. The contents page has none.
fn number(file: &str) -> &str {
    file.split_once('-').map_or("", |(number, _)| number.trim_start_matches('0'))
}

/// The contents page, and then the lessons.
pub(crate) fn lessons() -> Value {
    let mut pages: Vec<_> = pages().collect();
    pages.sort_by_key(|(file, _)| !number(file).is_empty());
    let page = |&(file, markdown): &(&str, &str)| {
        let mut html = String::new();
        html::push_html(&mut html, Parser::new_ext(markdown, Options::ENABLE_TABLES));
        let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
        json!({"number": number(file), "file": file, "title": title, "html": html})
    };
    pages.iter().map(page).collect()
}

/// The solutions that the lessons speak of, by their paths.
pub(crate) fn programs() -> Value {
    COURSE.iter().copied().filter(|(path, _)| path.contains('/')).collect()
}

#[cfg(test)]
#[path = "../tests/unit/course.rs"]
mod tests;

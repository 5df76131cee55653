//! The course's Markdown, as HTML for the page. `assets/js/course` then makes its figures live.

use pulldown_cmark::{Options, Parser, html};
use serde_json::{Value, json};

use crate::assets::COURSE;

/// How many lessons the course has. They are numbered from 1.
pub fn lesson_count() -> usize {
    pages().filter(|(file, _)| number(file) > 0).count()
}

fn pages() -> impl Iterator<Item = (&'static str, &'static str)> {
    COURSE.iter().copied().filter(|(path, _)| !path.contains('/'))
}

/// The number that starts a lesson's file name. The contents page counts as 0.
fn number(file: &str) -> usize {
    file.split('-').next().and_then(|digits| digits.parse().ok()).unwrap_or(0)
}

/// The contents page, and then the lessons.
pub(crate) fn lessons() -> Value {
    let mut pages: Vec<_> = pages().collect();
    pages.sort_by_key(|(file, _)| number(file));
    let page = |&(file, markdown): &(&str, &str)| {
        let mut html = String::new();
        html::push_html(&mut html, Parser::new_ext(markdown, Options::ENABLE_TABLES));
        let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
        json!({"file": file, "title": title, "html": html})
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

//! The course's Markdown, as HTML for the page. `assets/js/course` then makes its figures live.

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};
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
pub(crate) fn lessons(has_answers: bool) -> Value {
    let mut pages: Vec<_> = pages().collect();
    pages.sort_by_key(|(file, _)| !number(file).is_empty());
    let page = |&(file, whole): &(&str, &str)| {
        let markdown = if has_answers { whole.into() } else { without_answers(whole) };
        let mut html = String::new();
        html::push_html(&mut html, Parser::new_ext(&markdown, Options::ENABLE_TABLES));
        let title = markdown.lines().next().unwrap_or_default().trim_start_matches("# ");
        json!({"number": number(file), "file": file, "title": title, "html": html})
    };
    pages.iter().map(page).collect()
}

fn without_answers(markdown: &str) -> String {
    let mut text = markdown.replace("\r\n", "\n");
    for (start, end, instead) in [
        ("<details><summary>Answer", "</details>", ""),
        ("<!-- from docs/course/solved/", "\n```\n", "*Your teacher has left this code out.*\n"),
    ] {
        while let Some((before, rest)) = text.split_once(start) {
            text = [before, instead, rest.split_once(end).unwrap_or_default().1].concat();
        }
    }
    text
}

/// The solutions that the lessons speak of, by their paths.
pub(crate) fn programs(has_answers: bool) -> Value {
    let is_wanted =
        |path: &str| path.contains('/') && (has_answers || !path.starts_with("solved/"));
    COURSE.iter().copied().filter(|(path, _)| is_wanted(path)).collect()
}

/// A teacher's Markdown. HTML in it stays text, and so does the caption of a picture, or of a link
/// that leads to no web site.
pub(crate) fn statement(markdown: &str) -> String {
    let harmless = |event| match event {
        Event::Html(text) | Event::InlineHtml(text) => Some(Event::Text(text)),
        Event::Start(Tag::Image { .. }) | Event::End(TagEnd::Image) => None,
        Event::Start(Tag::Link { ref dest_url, .. }) if !dest_url.starts_with("http") => {
            Some(Event::InlineHtml("<a>".into()))
        }
        other => Some(other),
    };
    let mut html = String::new();
    html::push_html(
        &mut html,
        Parser::new_ext(markdown, Options::ENABLE_TABLES).filter_map(harmless),
    );
    html
}

#[cfg(test)]
#[path = "../tests/unit/course.rs"]
mod tests;

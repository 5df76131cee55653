//! A survey as one offline page.

use html_escape::encode_text;
use itertools::Itertools;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::figures::Table;
use super::findings::Finding;
use super::{Metric, Survey, plot};

fn table(rows: &Table, class: &str) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        let cells = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell)));
        format!("<tr>{}</tr>\n", cells.format(""))
    };
    let rows = rows.iter().enumerate().map(row).join("");
    format!(
        "<div class=\"scroll\" tabindex=\"0\"><table class=\"{class}\">\n{rows}</table></div>\n"
    )
}

fn finding(Finding { title, table: rows, paragraphs }: &Finding) -> String {
    let rows = rows.iter().map(|rows| table(rows, "finding")).join("");
    let paragraphs = paragraphs.iter().map(|it| format!("<p>{}</p>\n", encode_text(it))).join("");
    format!("<h2>{title}</h2>\n{rows}{paragraphs}")
}

/// The plots of a metric, each with a link that saves it, and then its tables.
fn section(survey: &Survey, metric: Metric) -> String {
    let title = metric.title();
    let figure = |svg: String| {
        let name = title.to_lowercase().replace(' ', "-");
        let address = utf8_percent_encode(&svg, NON_ALPHANUMERIC);
        format!(
            "<figure class=\"scroll\" tabindex=\"0\" role=\"img\" aria-label=\"{title}, plotted from the table below\">{svg}</figure>\n\
             <p><a download=\"{name}.svg\" href=\"data:image/svg+xml,{address}\">Save this plot as SVG</a></p>\n"
        )
    };
    let tables = survey.tables(metric).iter().map(|rows| table(rows, "figures")).join("");
    plot::all(survey, metric).into_iter().map(figure).join("") + &tables
}

impl Survey {
    /// One self-contained page of plots and tables. `command` is shown as the way to repeat it.
    pub fn html(&self, command: &str) -> String {
        let subject = self.vary().map(|vary| format!("a sweep over {}", vary.name()));
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            subject = subject.unwrap_or("a comparison".into()),
            headline = encode_text(&self.headline()),
            machine = encode_text(&crate::machine::describe()),
            command = encode_text(command),
            findings = self.findings().iter().map(finding).join(""),
            time = section(self, Metric::Time),
            memory = section(self, Metric::Memory),
            work = section(self, Metric::Work),
        )
    }
}

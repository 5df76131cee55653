//! A sweep as one offline page.

use html_escape::encode_text;
use itertools::Itertools;

use super::{Metric, Sweep, plot};

fn table(rows: &[Vec<String>], class: &str) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        let cells = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", encode_text(cell)));
        format!("<tr>{}</tr>\n", cells.format(""))
    };
    let rows = rows.iter().enumerate().map(row).join("");
    format!("<div class=\"scroll\" tabindex=\"0\"><table class=\"{class}\">\n{rows}</table></div>")
}

fn section(sweep: &Sweep, metric: Metric) -> String {
    let title = metric.title();
    let plot = plot::svg(sweep, metric).unwrap_or_else(|| "Not measured.".into());
    let figures = table(&sweep.figures_table(metric), "figures");
    format!(
        "<figure class=\"scroll\" tabindex=\"0\" role=\"img\" aria-label=\"{title}, plotted from the table below\">{plot}</figure>\n{figures}\n"
    )
}

impl Sweep {
    /// One self-contained page of plots and tables. `command` is shown as the way to repeat it.
    pub fn html(&self, command: &str) -> String {
        let item = |sentence: &String| format!("<li>{}</li>\n", encode_text(sentence));
        let paragraph = |text: &String| format!("<p>{}</p>\n", encode_text(text));
        format!(
            include_str!("page.html"),
            style = include_str!("page.css"),
            vary = self.vary.name(),
            headline = encode_text(&self.headline()),
            machine = encode_text(&crate::machine::describe()),
            threads = self.threads().unwrap_or("Each strategy uses one thread."),
            command = encode_text(command),
            growth = table(&self.growth_table(), "growth"),
            solutions = self.about_solutions().iter().map(paragraph).join(""),
            overtakings = self.overtakings().iter().map(item).join(""),
            time = section(self, Metric::Time),
            memory = section(self, Metric::Memory),
            work = section(self, Metric::Work),
        )
    }
}

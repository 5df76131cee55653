//! Log-log plots, as SVG in the shape of a slide.
//!
//! Series often run together, for their whole length or a part of it. There they are drawn as nested
//! bands, and take turns to mark the points, so that none hides another.

use std::ops::Range;

use html_escape::encode_text;
use itertools::{Itertools, iproduct};

use super::style::{self, Style};
use super::{Metric, Sweep};
use crate::units;

const INK: &str = "#22272e";
const RULE: &str = "#dfe3e8";
/// Points that are nearer than this, in pixels, are together.
const NEAR: f64 = 4.0;
/// From one name down to the next.
const APART: f64 = 26.0;
/// The left, top, right and bottom of the area within the axes.
const FRAME: [f64; 4] = [130.0, 80.0, 860.0, 540.0];

type Pixel = (f64, f64);

struct Line {
    name: String,
    style: Style,
    /// Its point at each step, unless it was not measured there.
    points: Vec<Option<Pixel>>,
}

/// The plot as SVG, or `None` if nothing was measured.
pub(super) fn svg(sweep: &Sweep, metric: Metric) -> Option<String> {
    let all: Vec<_> =
        sweep.solvers().flat_map(|(solver, _)| sweep.series(solver, metric)).collect();
    let (left, right) = all.iter().map(|(x, _)| x.log10()).minmax().into_option()?;
    let (low, high) = all.iter().map(|(_, y)| y.log10()).minmax().into_option()?;
    let (xs, ys) = (left - 0.15..right + 0.15, (low - 0.05).floor()..(high + 0.05).ceil());
    let axes = Axes { xs, ys };

    let styles = style::of(sweep.solvers().map(|(_, about)| about.name));
    let lines = sweep.solvers().map(|(solver, about)| {
        let points = sweep.points.iter().map(|point| point.at(solver, metric));
        let points = points.map(|point| point.map(|(x, y)| axes.place(x.log10(), y.log10())));
        Line { name: shortened(about.name), style: styles[solver], points: points.collect() }
    });
    let lines: Vec<_> = lines.filter(|line| line.points.iter().any(Option::is_some)).collect();

    let parts = [axes.draw(sweep, metric), bands(&lines), marks(&lines), names(&lines)].concat();
    Some(format!(
        "<svg width='1120' height='630' viewBox='0 0 1120 630' fill='{INK}' font-family='sans-serif' \
         font-size='19' xmlns='http://www.w3.org/2000/svg'>\n\
         <rect width='100%' height='100%' fill='white'/>\n{parts}</svg>"
    ))
}

fn stroke((x1, y1): Pixel, (x2, y2): Pixel, colour: &str, width: u32) -> String {
    format!("<path d='M{x1},{y1} {x2},{y2}' stroke='{colour}' stroke-width='{width}'/>\n")
}

fn mark(Style { colour, marker }: Style, (x, y): Pixel) -> String {
    format!("<polygon points='{marker}' transform='translate({x} {y})' fill='{colour}'/>\n")
}

/// `anchor` is the part of it that stands at the point: its `start`, `middle` or `end`.
fn text(words: &str, anchor: &str, (x, y): Pixel) -> String {
    format!(
        "<text x='{x}' y='{y}' dy='0.5ex' text-anchor='{anchor}'>{}</text>\n",
        encode_text(words)
    )
}

/// The end of a long name, which is where the names of files differ.
fn shortened(name: &str) -> String {
    match name.chars().count().checked_sub(15) {
        Some(excess @ 1..) => ['…'].into_iter().chain(name.chars().skip(excess + 1)).collect(),
        _ => name.into(),
    }
}

/// A power of ten, with the metric's unit if there is one.
fn tick(power: f64, metric: Option<Metric>) -> String {
    let value = 10_f64.powf(power.round());
    let text = match metric {
        Some(Metric::Time) => units::time(value),
        Some(Metric::Memory) => units::bytes(value),
        _ if power < 3.5 => return format!("{value:.0}"),
        _ => {
            let raised = |digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(char::to_digit(digit, 10)? as usize);
            return "10".chars().chain(format!("{power:.0}").chars().filter_map(raised)).collect();
        }
    };
    text.replace(".00 ", " ").replace(".0 ", " ")
}

/// The powers of ten that the axes span.
struct Axes {
    xs: Range<f64>,
    ys: Range<f64>,
}

impl Axes {
    fn place(&self, x: f64, y: f64) -> Pixel {
        let [left, top, right, bottom] = FRAME;
        let along = |value: f64, span: &Range<f64>, length: f64| {
            ((value - span.start) / (span.end - span.start) * length).round()
        };
        (left + along(x, &self.xs, right - left), bottom - along(y, &self.ys, bottom - top))
    }

    fn draw(&self, sweep: &Sweep, metric: Metric) -> String {
        let [left, top, right, bottom] = FRAME;
        let decades = |span: Range<f64>| {
            (-3..20).map(f64::from).filter(move |power| (span.start..=span.end).contains(power))
        };
        let mut svg = String::new();
        for power in decades(self.xs.clone()) {
            let (x, _) = self.place(power, 0.0);
            svg += &stroke((x, bottom), (x, top), RULE, 1);
            svg += &text(&tick(power, None), "middle", (x, bottom + 20.0));
        }
        for power in decades(self.ys.clone()) {
            let (_, y) = self.place(0.0, power);
            svg += &stroke((left, y), (right, y), RULE, 1);
            svg += &text(&tick(power, Some(metric)), "end", (left - 8.0, y));
        }
        svg += &stroke((left, bottom), (left, top), INK, 1);
        svg += &stroke((left, bottom), (right, bottom), INK, 1);
        let across = format!("{} (log scale)", sweep.vary.axis());
        svg += &text(&across, "middle", (left.midpoint(right), bottom + 56.0));
        let title = format!("{} on {}", metric.title(), sweep.vary.setting(sweep.family));
        let title = text(&title, "start", (28.0, 34.0));
        let upward = format!("{} (log scale)", metric.title().to_lowercase());
        let upward = text(&upward, "middle", (-top.midpoint(bottom), 32.0));
        format!("{svg}<g font-size='26'>{title}</g><g transform='rotate(-90)'>{upward}</g>")
    }
}

fn are_together(a: &Line, b: &Line, step: usize) -> bool {
    a.points[step].zip(b.points[step]).is_some_and(|(a, b)| (a.1 - b.1).abs() < NEAR)
}

fn bands(lines: &[Line]) -> String {
    let mut svg = String::new();
    for step in 1..lines[0].points.len() {
        // From the last line to the first, each is made wider than those that will lie on it.
        let mut segments: Vec<(&Line, u32)> = Vec::new();
        for line in lines.iter().rev() {
            let covers =
                |other| are_together(line, other, step - 1) && are_together(line, other, step);
            let widest = segments.iter().filter(|(it, _)| covers(it)).map(|it| it.1).max();
            segments.push((line, widest.map_or(3, |width| width + 4)));
        }
        for (line, width) in segments.into_iter().rev() {
            if let [Some(from), Some(to)] = line.points[step - 1..=step] {
                svg += &stroke(from, to, line.style.colour, width);
            }
        }
    }
    svg
}

fn marks(lines: &[Line]) -> String {
    let mut svg = String::new();
    for (step, (index, line)) in iproduct!(0..lines[0].points.len(), lines.iter().enumerate()) {
        let near =
            |others: &[Line]| others.iter().filter(|it| are_together(it, line, step)).count();
        if let Some(point) = line.points[step]
            && step % near(lines) == near(&lines[..index])
        {
            svg += &mark(line.style, point);
        }
    }
    svg
}

/// The names, in the order in which their lines end.
fn names(lines: &[Line]) -> String {
    let [_, _, right, bottom] = FRAME;
    let end = |line: &Line| line.points.iter().flatten().last().map_or(0.0, |point| point.1);
    let (mut svg, mut highest) = (String::new(), 0.0);
    for (index, line) in lines.iter().sorted_by(|a, b| end(a).total_cmp(&end(b))).enumerate() {
        // Beside the end of its line, if that is below the name before and leaves room for the rest.
        let lowest = bottom - APART * (lines.len() - 1 - index) as f64;
        let (x, y) = (right + 28.0, end(line).max(highest).min(lowest));
        highest = y + APART;
        svg += &stroke((x - 14.0, y), (x + 14.0, y), line.style.colour, 3);
        svg += &mark(line.style, (x, y));
        svg += &text(&line.name, "start", (x + 22.0, y));
    }
    svg
}

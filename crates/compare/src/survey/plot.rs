//! Plots on a log scale, as SVG in the shape of a slide.
//!
//! Series often run together, for their whole length or a part of it. There they are drawn as nested
//! bands, and take turns to mark the points, so that none hides another. Dungeons that form no
//! series have no lines, and the marks of each stand side by side.

use std::ops::Range;

use html_escape::encode_text;
use itertools::{Itertools, iproduct};

use super::style::{self, Style};
use super::{Metric, Point, Survey, Sweep};
use crate::units;

const INK: &str = "#22272e";
const RULE: &str = "#dfe3e8";
/// Points that are nearer than this, in pixels, are together.
const NEAR: f64 = 4.0;
/// From one name to the next.
const APART: f64 = 26.0;
/// The left, top, right and bottom of the area within the axes.
const FRAME: [f64; 4] = [130.0, 80.0, 860.0, 500.0];
/// The most dungeons in one plot, unless they form a series.
const MOST_GROUPS: usize = 8;

type Pixel = (f64, f64);

struct Line {
    name: String,
    style: Style,
    /// Its point at each step, unless it was not measured there.
    points: Vec<Option<Pixel>>,
}

/// The plots of a metric. There are none if it was not measured.
pub(super) fn all(survey: &Survey, metric: Metric) -> Vec<String> {
    let count = survey.points.len();
    let plots = if survey.is_series() { 1 } else { count.div_ceil(MOST_GROUPS) };
    survey.points.chunks(count.div_ceil(plots)).filter_map(|it| svg(survey, it, metric)).collect()
}

fn svg(survey: &Survey, points: &[Point], metric: Metric) -> Option<String> {
    let axes = Axes::around(survey, points, metric)?;
    let styles = style::of(survey.contenders().map(|(_, entry)| entry.about.name));
    let (mut lines, mut whiskers) = (Vec::new(), String::new());
    for ((at, entry), &style) in survey.contenders().zip(&styles) {
        // Side by side, they take up this much of the way from one dungeon to the next.
        let width = if axes.is_series { 0.0 } else { 0.8 };
        let aside = width * ((at as f64 + 0.5) / styles.len() as f64 - 0.5);
        let place = |point: &Point, figure: f64| (axes.x(point, aside), axes.y(figure.log10()));
        for point in points {
            if let (Metric::Time, Ok(measured)) = (metric, &point.comparison.results[at].outcome) {
                let (low, high) = measured.timing().spread_ns;
                whiskers += &whisker(place(point, low), place(point, high), style.colour);
            }
        }
        let points = points.iter().map(|it| Some(place(it, it.figure(at, metric)?))).collect();
        lines.push(Line { name: shortened(entry.about.name), style, points });
    }
    lines.retain(|line| line.points.iter().any(Option::is_some));

    let bands = if axes.is_series { bands(&lines) } else { String::new() };
    let setting = survey.sweep.as_ref().map_or("your dungeons".into(), Sweep::setting);
    let title = text(&format!("{} on {setting}", metric.title()), "start", (28.0, 34.0));
    let parts = [axes.draw(points, metric), bands, whiskers, marks(&lines), names(&lines)].concat();
    Some(format!(
        "<svg width='1120' height='630' viewBox='0 0 1120 630' fill='{INK}' font-family='sans-serif' \
         font-size='19' xmlns='http://www.w3.org/2000/svg'>\n\
         <rect width='100%' height='100%' fill='white'/>\n<g font-size='26'>{title}</g>{parts}</svg>"
    ))
}

fn whisker((x, low): Pixel, (_, high): Pixel, colour: &str) -> String {
    let cap = |y| format!("M{},{y}h10", x - 5.0);
    let path = format!("M{x},{low}V{high}{}{}", cap(low), cap(high));
    format!("<path d='{path}' stroke='{colour}' stroke-width='1.5'/>\n")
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

fn turned(words: &str, anchor: &str, (x, y): Pixel, degrees: i32) -> String {
    format!("<g transform='rotate({degrees} {x} {y})'>{}</g>", text(words, anchor, (x, y)))
}

/// The end of a long name, which is where the names of files differ.
fn shortened(name: &str) -> String {
    match name.chars().count().checked_sub(17) {
        Some(excess @ 1..) => ['…'].into_iter().chain(name.chars().skip(excess + 1)).collect(),
        _ => name.into(),
    }
}

/// A power of ten, with the metric's unit.
fn tick(power: f64, metric: Metric) -> String {
    let value = 10_f64.powf(power);
    let text = match metric {
        Metric::Time => units::time(value),
        Metric::Memory => units::bytes(value),
        Metric::Work if power < 3.5 => format!("{value:.0}"),
        Metric::Work => {
            let raised = |digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(char::to_digit(digit, 10)? as usize);
            "10".chars().chain(format!("{power:.0}").chars().filter_map(raised)).collect()
        }
    };
    text.replace(".00 ", " ").replace(".0 ", " ")
}

struct Axes {
    is_series: bool,
    /// In a series, the powers of ten that it spans. Otherwise, the places in the list.
    xs: Range<f64>,
    /// The powers of ten that it spans.
    ys: Range<f64>,
}

impl Axes {
    /// All plots of a metric share one vertical axis.
    fn around(survey: &Survey, points: &[Point], metric: Metric) -> Option<Self> {
        let figures = survey.contenders().flat_map(|(at, _)| survey.series(at, metric));
        let (low, high) = figures.map(|(_, y)| y.log10()).minmax().into_option()?;
        let (first, last) = (points.first()?.x as f64, points.last()?.x as f64);
        let is_series = survey.is_series();
        let xs = if is_series {
            first.log10() - 0.1..last.log10() + 0.1
        } else {
            first - 0.5..last + 0.5
        };
        Some(Self { is_series, xs, ys: (low - 0.05).floor().max(0.0)..(high + 0.05).ceil() })
    }

    fn x(&self, point: &Point, aside: f64) -> f64 {
        let [left, _, right, _] = FRAME;
        let x = if self.is_series { (point.x as f64).log10() } else { point.x as f64 };
        (left + share(x + aside, &self.xs) * (right - left)).round()
    }

    fn y(&self, power: f64) -> f64 {
        let [_, top, _, bottom] = FRAME;
        (bottom - share(power, &self.ys) * (bottom - top)).round()
    }

    fn draw(&self, points: &[Point], metric: Metric) -> String {
        let [left, top, right, bottom] = FRAME;
        let (mut svg, mut labelled) = (String::new(), 0.0);
        for point in points {
            // A rule goes through a step of a series, and between other dungeons.
            let rule = self.x(point, if self.is_series { 0.0 } else { 0.5 });
            svg += &stroke((rule, bottom), (rule, top), RULE, 1);
            let x = self.x(point, 0.0);
            if x >= labelled + APART {
                svg += &turned(&shortened(&point.label), "end", (x, bottom + 16.0), -40);
                labelled = x;
            }
        }
        let powers = (0..20).map(f64::from);
        for power in powers.filter(|power| (self.ys.start..=self.ys.end).contains(power)) {
            let y = self.y(power);
            svg += &stroke((left, y), (right, y), RULE, 1);
            svg += &text(&tick(power, metric), "end", (left - 8.0, y));
        }
        svg += &stroke((left, bottom), (left, top), INK, 1);
        svg += &stroke((left, bottom), (right, bottom), INK, 1);
        let scales = if self.is_series { "both scales are log" } else { "log scale" };
        let upward = format!("{} ({scales})", metric.title().to_lowercase());
        svg + &turned(&upward, "middle", (32.0, top.midpoint(bottom)), -90)
    }
}

/// How far along a span a value is, from 0 to 1.
fn share(value: f64, span: &Range<f64>) -> f64 {
    (value - span.start) / (span.end - span.start)
}

fn are_together(a: &Line, b: &Line, step: usize) -> bool {
    a.points[step].zip(b.points[step]).is_some_and(|(a, b)| (a.0 - b.0).hypot(a.1 - b.1) < NEAR)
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

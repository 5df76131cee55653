//! Log-log plots, in the shape of a slide or of a phone.
//!
//! Series often run together, for their whole length or a part of it. There they are drawn as nested
//! bands, and take turns to mark the points, so that none hides another.

use std::ops::Range;

use itertools::{Itertools, iproduct};
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::style::{self, Style};
use super::{Metric, Sweep};
use crate::units;

const INK: RGBColor = RGBColor(0x22, 0x27, 0x2e);
const RULE: RGBColor = RGBColor(0xdf, 0xe3, 0xe8);
/// Points that are nearer than this, in pixels, are together.
const NEAR: u32 = 4;

pub(super) struct Layout {
    width: i32,
    /// The left, top, right and bottom of the area within the axes.
    frame: [i32; 4],
    letter: i32,
    /// If so, it has titles, and names stand beside the lines. If not, names stand below.
    is_wide: bool,
}

pub(super) const WIDE: Layout =
    Layout { width: 1120, frame: [130, 80, 860, 540], letter: 24, is_wide: true };
pub(super) const NARROW: Layout =
    Layout { width: 400, frame: [66, 12, 390, 472], letter: 19, is_wide: false };

type Pixel = (i32, i32);
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

struct Line {
    name: String,
    style: Style,
    /// Its point at each step, unless it was not measured there.
    points: Vec<Option<Pixel>>,
}

struct Plot<'a> {
    area: DrawingArea<SVGBackend<'a>, Shift>,
    layout: &'a Layout,
    /// The powers of ten that the axes span.
    xs: Range<f64>,
    ys: Range<f64>,
}

/// The plot as SVG, or `None` if nothing was measured.
pub(super) fn svg(sweep: &Sweep, metric: Metric, layout: &Layout) -> Option<String> {
    let series: Vec<_> = sweep.solvers().map(|(solver, _)| sweep.series(solver, metric)).collect();
    let span = |of: fn(&(f64, f64)) -> f64| {
        series.iter().flatten().map(|point| of(point).log10()).minmax().into_option()
    };
    let ((left, right), (low, high)) = (span(|point| point.0)?, span(|point| point.1)?);
    let (xs, ys) = (left - 0.15..right + 0.15, (low - 0.05).floor()..(high + 0.05).ceil());

    let named_rows = series.iter().filter(|it| !it.is_empty()).count().div_ceil(2);
    let below = if layout.is_wide { 90 } else { 70 + 26 * i32::try_from(named_rows).ok()? };
    let size = (layout.width.unsigned_abs(), (layout.frame[3] + below).unsigned_abs());
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    let plot = Plot { area, layout, xs, ys };

    let names = || sweep.solvers().map(|(_, about)| about.name);
    let lines = names().zip(style::of(names())).zip(&series).map(|((name, style), series)| {
        let at = |x: f64| series.iter().find(|point| point.0.total_cmp(&x).is_eq());
        let points = sweep.points.iter().map(|step| at(step.x as f64));
        let points = points.map(|point| point.map(|(x, y)| plot.place(x.log10(), y.log10())));
        Line { name: shortened(name), style, points: points.collect() }
    });
    let lines: Vec<_> = lines.filter(|line| line.points.iter().any(Option::is_some)).collect();
    plot.axes(sweep, metric).and(plot.lines(&lines)).and(plot.names(&lines)).ok()?;
    drop(plot);
    Some(svg)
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

fn are_together(a: Option<Pixel>, b: Option<Pixel>) -> bool {
    a.zip(b).is_some_and(|(a, b)| a.1.abs_diff(b.1) < NEAR)
}

impl Plot<'_> {
    #[expect(clippy::cast_possible_truncation, reason = "the point is within the frame")]
    fn place(&self, x: f64, y: f64) -> Pixel {
        let [left, top, right, bottom] = self.layout.frame;
        let along = |value: f64, span: &Range<f64>, length: i32| {
            ((value - span.start) / (span.end - span.start) * f64::from(length)).round() as i32
        };
        (left + along(x, &self.xs, right - left), bottom - along(y, &self.ys, bottom - top))
    }

    fn font(&self, across: HPos, down: VPos) -> TextStyle<'static> {
        ("sans-serif", self.layout.letter).into_font().color(&INK).pos(Pos::new(across, down))
    }

    fn axes(&self, sweep: &Sweep, metric: Metric) -> Drawn {
        let Self { area, layout, xs, ys } = self;
        let [left, top, right, bottom] = layout.frame;
        let decades = |span: Range<f64>| {
            (-3..20).map(f64::from).filter(move |power| (span.start..=span.end).contains(power))
        };
        let under = self.font(HPos::Center, VPos::Top);
        area.fill(&WHITE)?;
        for power in decades(xs.clone()) {
            let (x, _) = self.place(power, ys.start);
            area.draw(&PathElement::new([(x, bottom), (x, top)], RULE))?;
            area.draw_text(&tick(power, None), &under, (x, bottom + layout.letter / 2))?;
        }
        for power in decades(ys.clone()) {
            let (_, y) = self.place(xs.start, power);
            area.draw(&PathElement::new([(left, y), (right, y)], RULE))?;
            let font = self.font(HPos::Right, VPos::Center);
            area.draw_text(&tick(power, Some(metric)), &font, (left - layout.letter / 3, y))?;
        }
        area.draw(&PathElement::new([(left, top), (left, bottom), (right, bottom)], INK))?;
        let across = format!("{} (log scale)", sweep.vary.axis());
        area.draw_text(&across, &under, (left.midpoint(right), bottom + 2 * layout.letter))?;
        if layout.is_wide {
            let title = format!("{} on {}", metric.title(), sweep.vary.setting(sweep.family));
            area.draw_text(&title, &("sans-serif", 32).into_font().color(&INK), (28, 22))?;
            let upward = self.font(HPos::Center, VPos::Center).transform(FontTransform::Rotate270);
            let name = format!("{} (log scale)", metric.title().to_lowercase());
            area.draw_text(&name, &upward, (32, top.midpoint(bottom)))?;
        }
        Ok(())
    }

    fn lines(&self, lines: &[Line]) -> Drawn {
        let steps = lines[0].points.len();
        for step in 1..steps {
            // From the last line to the first, each is made wider than those that will lie on it.
            let mut segments: Vec<(&Line, u32)> = Vec::new();
            for line in lines.iter().rev() {
                let covers = |other: &Line| {
                    (step - 1..=step).all(|end| are_together(line.points[end], other.points[end]))
                };
                let widest = segments.iter().filter(|(it, _)| covers(it)).map(|it| it.1).max();
                segments.push((line, widest.map_or(3, |width| width + 4)));
            }
            for (line, width) in segments.into_iter().rev() {
                if let [Some(from), Some(to)] = line.points[step - 1..=step] {
                    let stroke = line.style.colour.stroke_width(width);
                    self.area.draw(&PathElement::new([from, to], stroke))?;
                }
            }
        }
        for (step, (index, line)) in iproduct!(0..steps, lines.iter().enumerate()) {
            let near = |others: &[Line]| {
                others.iter().filter(|it| are_together(it.points[step], line.points[step])).count()
            };
            if let Some(point) = line.points[step]
                && step % near(lines) == near(&lines[..index])
            {
                self.mark(line.style, point)?;
            }
        }
        Ok(())
    }

    fn mark(&self, style: Style, (x, y): Pixel) -> Drawn {
        let corners: Vec<_> = style.marker.iter().map(|(dx, dy)| (x + dx, y + dy)).collect();
        self.area.draw(&Polygon::new(corners, style.colour))
    }

    /// The names, in the order in which their lines end.
    fn names(&self, lines: &[Line]) -> Drawn {
        const APART: i32 = 26;
        let [_, _, right, bottom] = self.layout.frame;
        let end = |line: &Line| line.points.iter().flatten().last().map_or(0, |point| point.1);
        let mut names: Vec<_> = lines.iter().map(|line| ((right + 28, end(line)), line)).collect();
        names.sort_by_key(|((_, y), _)| *y);
        if self.layout.is_wide {
            // Each stands beside the end of its line, pushed down and then up where they touch.
            let (mut highest, mut lowest) = (0, bottom);
            for ((_, y), _) in &mut names {
                *y = highest.max(*y);
                highest = *y + APART;
            }
            for ((_, y), _) in names.iter_mut().rev() {
                *y = lowest.min(*y);
                lowest = *y - APART;
            }
        } else {
            for (index, (place, _)) in (0..).zip(&mut names) {
                *place = (22 + index % 2 * 195, bottom + 80 + index / 2 * APART);
            }
        }
        for ((x, y), Line { name, style, .. }) in names {
            let stroke = style.colour.stroke_width(3);
            self.area.draw(&PathElement::new([(x - 14, y), (x + 14, y)], stroke))?;
            self.mark(*style, (x, y))?;
            self.area.draw_text(name, &self.font(HPos::Left, VPos::Center), (x + 22, y))?;
        }
        Ok(())
    }
}

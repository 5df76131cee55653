//! Log-log plots, in the shape of a slide.
//!
//! Series often coincide exactly, so each has its own marker as well as its own colour. Lines that
//! coincide are drawn as nested bands, and names stand at the right, spread so that none overlap.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Metric, Sweep};
use crate::units;

const SIZE: (u32, u32) = (1120, 630);
const INK: RGBColor = RGBColor(0x22, 0x27, 0x2e);
/// Okabe and Ito's colour-blind-safe colours, with black for their faint yellow, and then greys.
const COLOURS: [RGBColor; 9] = [
    RGBColor(0x00, 0x00, 0x00),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0x66, 0x66, 0x66),
    RGBColor(0xaa, 0xaa, 0xaa),
];
const MARKERS: [&[(i32, i32)]; 7] = [
    &[
        (-2, -7),
        (2, -7),
        (2, -2),
        (7, -2),
        (7, 2),
        (2, 2),
        (2, 7),
        (-2, 7),
        (-2, 2),
        (-7, 2),
        (-7, -2),
        (-2, -2),
    ],
    &[(0, -8), (7, 5), (-7, 5)],
    &[(-5, -5), (5, -5), (5, 5), (-5, 5)],
    &[(0, -7), (7, 0), (0, 7), (-7, 0)],
    &[(0, 8), (7, -5), (-7, -5)],
    &[(8, 0), (-5, 7), (-5, -7)],
    &[(6, 0), (4, 4), (0, 6), (-4, 4), (-6, 0), (-4, -4), (0, -6), (4, -4)],
];

type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

struct Series {
    name: &'static str,
    /// Which colour and marker; a strategy keeps its own whichever others are plotted.
    style: usize,
    /// Decimal logarithms of the figures.
    points: Vec<(f64, f64)>,
}

/// The plot as SVG, or `None` if nothing was measured.
pub(super) fn svg(sweep: &Sweep, metric: Metric) -> Option<String> {
    let known = dungeon_game::strategies(dungeon_game::Options::default());
    let mut others = known.len()..;
    let all = sweep.solvers().map(|(solver, about)| Series {
        name: about.name,
        style: known
            .iter()
            .position(|it| it.name() == about.name)
            .or_else(|| others.next())
            .unwrap_or(0),
        points: sweep.series(solver, metric).iter().map(|(x, y)| (x.log10(), y.log10())).collect(),
    });
    let all: Vec<_> = all.filter(|series| !series.points.is_empty()).collect();
    all.first()?;
    let mut svg = String::new();
    draw(&SVGBackend::with_string(&mut svg, SIZE).into_drawing_area(), sweep, metric, &all).ok()?;
    Some(svg)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

/// A power of ten, with the metric's unit if there is one.
fn tick(power: f64, metric: Option<Metric>) -> String {
    let value = 10_f64.powf(power.round());
    let text = match metric {
        Some(Metric::Time) => units::time(value),
        Some(Metric::Memory) => units::bytes(value),
        _ if power < 4.5 => return format!("{value:.0}"),
        _ => {
            let raised = |digit| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(char::to_digit(digit, 10)? as usize);
            return "10".chars().chain(format!("{power:.0}").chars().filter_map(raised)).collect();
        }
    };
    text.replace(".00 ", " ").replace(".0 ", " ")
}

fn draw(area: &Area, sweep: &Sweep, metric: Metric, all: &[Series]) -> Drawn {
    let span = |of: fn(&(f64, f64)) -> f64| {
        let values = || all.iter().flat_map(|series| &series.points).map(of);
        (values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max))
    };
    let ((left, right), (low, high)) = (span(|point| point.0), span(|point| point.1));
    let (xs, ys) = (left - 0.15..right + 0.15, (low - 0.05).floor()..(high + 0.05).ceil());
    let decades = |range: &std::ops::Range<f64>| {
        (-3..20)
            .map(f64::from)
            .filter(|power| (range.start..=range.end).contains(power))
            .collect::<Vec<_>>()
    };
    let (x_ticks, y_ticks) = (decades(&xs), decades(&ys));

    area.fill(&WHITE)?;
    let title = format!("{} on {}", metric.title(), sweep.vary.setting());
    area.draw_text(&title, &font(32), (28, 22))?;
    let mut builder = ChartBuilder::on(area);
    builder.margin_top(80).margin_right(250).margin_left(130).margin_bottom(90);
    let chart = builder.build_cartesian_2d(xs.clone(), ys.clone())?;
    let place = |x, y| chart.backend_coord(&(x, y));
    let anchored = |across, down| font(24).pos(Pos::new(across, down));
    let rule = RGBColor(0xdf, 0xe3, 0xe8);

    for x in x_ticks {
        let foot = place(x, ys.start);
        area.draw(&PathElement::new([foot, place(x, ys.end)], rule))?;
        area.draw_text(&tick(x, None), &anchored(HPos::Center, VPos::Top), (foot.0, foot.1 + 12))?;
    }
    for y in y_ticks {
        let start = place(xs.start, y);
        area.draw(&PathElement::new([start, place(xs.end, y)], rule))?;
        area.draw_text(
            &tick(y, Some(metric)),
            &anchored(HPos::Right, VPos::Center),
            (start.0 - 10, start.1),
        )?;
    }
    let (corner, far) = (place(xs.start, ys.start), place(xs.end, ys.end));
    area.draw(&PathElement::new([(corner.0, far.1), corner, (far.0, corner.1)], INK))?;
    let across = format!("{} (log scale)", sweep.vary.axis());
    area.draw_text(
        &across,
        &anchored(HPos::Center, VPos::Top),
        (corner.0.midpoint(far.0), corner.1 + 50),
    )?;
    let upward = anchored(HPos::Center, VPos::Center).transform(FontTransform::Rotate270);
    area.draw_text(
        &format!("{} (log scale)", metric.title().to_lowercase()),
        &upward,
        (32, corner.1.midpoint(far.1)),
    )?;

    let lines: Vec<Vec<_>> = all
        .iter()
        .map(|series| series.points.iter().map(|&(x, y)| place(x, y)).collect())
        .collect();
    let steps: Vec<_> = sweep.points.iter().map(|it| place((it.x as f64).log10(), low).0).collect();
    let mut marks = Vec::new();
    for (index, (series, line)) in all.iter().zip(&lines).enumerate() {
        let same = |others: &[Vec<(i32, i32)>]| {
            others.iter().filter(|other| coincide(line, other)).count()
        };
        let (under, over) = (same(&lines[..index]), same(&lines[index + 1..]));
        let width = 3 + 3 * u32::try_from(over).unwrap_or(0);
        // No line crosses a step at which the solver was skipped.
        for stretch in line.chunk_by(|from, to| !steps.iter().any(|&x| from.0 < x && x < to.0)) {
            area.draw(&PathElement::new(stretch, colour(series).stroke_width(width)))?;
        }
        // Coinciding series take turns to mark the points.
        marks.extend(
            line.iter().skip(under).step_by(under + over + 1).map(|&point| (series, point)),
        );
    }
    marks.into_iter().try_for_each(|(series, point)| mark(area, series, point))?;
    names(area, all, &lines, far.0 + 28, corner.1)
}

fn coincide(a: &[(i32, i32)], b: &[(i32, i32)]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| a.1.abs_diff(b.1) <= 1)
}

fn colour(series: &Series) -> RGBColor {
    COLOURS[series.style % COLOURS.len()]
}

fn mark(area: &Area, series: &Series, (x, y): (i32, i32)) -> Drawn {
    let corners = MARKERS[series.style % MARKERS.len()].iter().map(|(dx, dy)| (x + dx, y + dy));
    area.draw(&Polygon::new(corners.collect::<Vec<_>>(), colour(series)))
}

/// Each name beside the height at which its line ends, pushed apart where they would touch.
fn names(area: &Area, all: &[Series], lines: &[Vec<(i32, i32)>], x: i32, floor: i32) -> Drawn {
    const APART: i32 = 28;
    let mut names: Vec<_> = lines.iter().map(|line| line[line.len() - 1].1).zip(all).collect();
    names.sort_by_key(|(y, _)| *y);
    for index in 1..names.len() {
        names[index].0 = names[index].0.max(names[index - 1].0 + APART);
    }
    let mut lowest = floor;
    for (y, series) in names.into_iter().rev() {
        let y = y.min(lowest);
        lowest = y - APART;
        area.draw(&PathElement::new([(x - 14, y), (x + 14, y)], colour(series).stroke_width(3)))?;
        mark(area, series, (x, y))?;
        area.draw_text(
            series.name,
            &font(26).pos(Pos::new(HPos::Left, VPos::Center)),
            (x + 24, y),
        )?;
    }
    Ok(())
}

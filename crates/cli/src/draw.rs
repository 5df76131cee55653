//! Dungeons, routes and tables as text. Nothing is told by colour alone.

use std::io::{self, Write};

use anstyle::Style;
use dungeon_game::{Dungeon, Health, Move, Needs, Position, Proof, Route};
use dungeon_trace::proof::{enough, no_less};

use crate::output::{BAD, GOOD};

const MAX_ROWS: usize = 30;
const MAX_WIDTH: usize = 160;

/// The rooms that are marked in a picture, each with the health to show beside it. A route shows
/// none after the room in which he dies.
struct Marks<'a> {
    rooms: &'a [(Position, Health)],
    style: Style,
    /// Whether they form a route, to be joined by arrows.
    joined: bool,
}

/// The lines of a picture, each with its width, or `None` if it would be too large to read.
fn picture(
    dungeon: &Dungeon,
    value: impl Fn(Position) -> Health,
    marks: &Marks,
) -> Option<Vec<(String, usize)>> {
    let (rows, cols) = (dungeon.rows(), dungeon.cols());
    if rows > MAX_ROWS || cols > MAX_WIDTH / 4 {
        return None;
    }
    let death = marks.rooms.iter().position(|&(_, health)| marks.joined && health < 1);
    let mark = |at| {
        let index = marks.rooms.iter().position(|(marked, _)| *marked == at)?;
        let buried = death.is_some_and(|death| index > death);
        Some(if buried { String::new() } else { format!(" ({})", marks.rooms[index].1) })
    };
    let widest = |col, text: &dyn Fn(Position) -> String| {
        (0..rows).map(|row| text((row, col)).len()).max().unwrap_or(0)
    };
    let widths: Vec<_> = (0..cols)
        .map(|col| {
            (
                widest(col, &|at| value(at).to_string()),
                widest(col, &|at| mark(at).unwrap_or_default()),
            )
        })
        .collect();
    let width = widths.iter().map(|(value, mark)| value + mark + 3).sum();
    let joins = |from, to| marks.joined && mark(from).is_some() && mark(to).is_some();

    let mut lines = Vec::new();
    for row in 0..rows {
        let (mut line, mut arrows) = (Vec::new(), Vec::new());
        for (col, &(wide, beside)) in widths.iter().enumerate() {
            let at = (row, col);
            let style = if mark(at).is_some() { marks.style } else { Style::new() };
            let right = if joins(at, (row, col + 1)) { '→' } else { ' ' };
            let down = if joins(at, (row + 1, col)) { '↓' } else { ' ' };
            let label = mark(at).unwrap_or_default();
            line.push(format!("{style}{:>wide$}{label:<beside$}{style:#} {right} ", value(at)));
            arrows.push(format!("{down:>wide$}{:beside$}   ", ""));
        }
        lines.push((line.concat(), width));
        if marks.joined && row + 1 < rows {
            lines.push((arrows.concat(), width));
        }
    }
    (width <= MAX_WIDTH).then_some(lines)
}

fn print(out: &mut impl Write, lines: &[(String, usize)]) -> io::Result<()> {
    writeln!(out)?;
    lines.iter().try_for_each(|(line, _)| writeln!(out, "  {}", line.trim_end()))
}

fn walked(
    dungeon: &Dungeon,
    walk: &[(Position, Health)],
    style: Style,
) -> Option<Vec<(String, usize)>> {
    picture(
        dungeon,
        |(row, col)| dungeon.room(row, col),
        &Marks { rooms: walk, style, joined: true },
    )
}

/// The best route, with the health after each room.
pub(crate) fn route(out: &mut impl Write, dungeon: &Dungeon, proof: &Proof) -> io::Result<()> {
    write!(out, "{} ", enough(proof.health))?;
    if let Some(lines) = walked(dungeon, &proof.walk, GOOD) {
        writeln!(out, "In brackets, his health after each room:")?;
        print(out, &lines)
    } else {
        writeln!(out, "His moves (R right, D down):\n")?;
        moves(out, &proof.route)
    }
}

/// The table of needs, if it is small enough to draw.
pub(crate) fn needs(out: &mut impl Write, dungeon: &Dungeon) -> io::Result<()> {
    let needs = Needs::of(dungeon);
    let plain = Marks { rooms: &[], style: Style::new(), joined: false };
    picture(dungeon, |at| needs[at], &plain).map_or(Ok(()), |lines| {
        writeln!(out, "The need of each room:")?;
        print(out, &lines)?;
        writeln!(out)
    })
}

pub(crate) fn visits(
    out: &mut impl Write,
    dungeon: &Dungeon,
    counts: &[Vec<usize>],
) -> io::Result<()> {
    let mut rooms = Vec::new();
    for (row, counts) in counts.iter().enumerate() {
        rooms.extend(
            counts
                .iter()
                .enumerate()
                .map(|(col, &count)| ((row, col), Health::try_from(count).unwrap_or(0))),
        );
    }
    let marks = Marks { rooms: &rooms, style: Style::new(), joined: false };
    writeln!(out, "In brackets, how often it read each room:")?;
    print(out, &picture(dungeon, |(row, col)| dungeon.room(row, col), &marks).unwrap_or_default())
}

/// A wrong route beside the right one, both walked with the health that is just enough.
pub(crate) fn two_routes(
    out: &mut impl Write,
    dungeon: &Dungeon,
    wrong: &Route,
    proof: &Proof,
) -> io::Result<()> {
    let walk: Vec<_> = wrong.walk(dungeon, proof.health).map_err(io::Error::other)?.collect();
    let titles =
        ["Its route", "The right route"].map(|title| format!("{title}, from {}:", proof.health));
    match (walked(dungeon, &walk, BAD), walked(dungeon, &proof.walk, GOOD)) {
        (Some(left), Some(right)) if left[0].1 + right[0].1 <= MAX_WIDTH => {
            let width = left[0].1.max(titles[0].len()) + 4;
            writeln!(out, "  {:width$}{}\n", titles[0], titles[1])?;
            left.iter().zip(&right).try_for_each(|((left, used), (right, _))| {
                writeln!(
                    out,
                    "{}",
                    format!("  {left}{:gap$}{right}", "", gap = width - used).trim_end()
                )
            })
        }
        _ => [wrong, &proof.route].into_iter().zip(titles).try_for_each(|(route, title)| {
            writeln!(out, "{title}")?;
            moves(out, route)
        }),
    }
}

fn moves(out: &mut impl Write, route: &Route) -> io::Result<()> {
    let runs = route.moves().chunk_by(PartialEq::eq);
    let runs: Vec<_> = runs
        .map(|run| format!("{}{}", if run[0] == Move::Right { 'R' } else { 'D' }, run.len()))
        .collect();
    runs.chunks(24).try_for_each(|line| writeln!(out, "  {}", line.join(" ")))
}

/// The best route, and why one point less fails.
pub(crate) fn proof(out: &mut impl Write, dungeon: &Dungeon, proof: &Proof) -> io::Result<()> {
    route(out, dungeon, proof)?;
    writeln!(out)?;
    deaths(out, dungeon, proof)
}

/// Why one point less than the answer fails.
pub(crate) fn deaths(out: &mut impl Write, dungeon: &Dungeon, proof: &Proof) -> io::Result<()> {
    const LISTED: usize = 10;
    if proof.health == 1 {
        return writeln!(out, "{}", no_less(proof.health));
    }
    let room = |(row, col)| dungeon.room(row, col);
    let deaths: Vec<_> =
        proof.deaths.iter().map(|death| (death.at, death.before + room(death.at))).collect();
    write!(out, "{} ", no_less(proof.health))?;
    if let Some(lines) =
        picture(dungeon, room, &Marks { rooms: &deaths, style: BAD, joined: false })
    {
        writeln!(out, "In brackets, the best he can do in the rooms that stop him:")?;
        return print(out, &lines);
    }
    writeln!(out, "Rooms that stop him: {}. The furthest:\n", deaths.len())?;
    let mut furthest = proof.deaths.clone();
    furthest.sort_by_key(|death| std::cmp::Reverse(death.at.0 + death.at.1));
    furthest.iter().take(LISTED).try_for_each(|death| {
        let (row, col) = death.at;
        writeln!(
            out,
            "  room ({row},{col}) is {}, and he arrives with at most {}",
            room(death.at),
            death.before
        )
    })
}

//! The solution's own table, rebuilt from its writes and held against the right one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dungeon_game::{Dungeon, Health, Position};
use dungeon_problems::Problem;

use crate::Write;

type Key = (Option<i64>, i64);
/// The last write to each cell.
type Cells = BTreeMap<Key, Write>;
/// A cell that differs: its key, its write and the right one.
type Wrong<'a> = (Key, Option<&'a Write>, &'a Write);

const MOST_ROWS: usize = 10;
const MOST_COLS: usize = 12;
const WIDEST: usize = 100;

#[derive(Clone, Debug)]
pub(crate) struct Tables {
    name: String,
    own: Cells,
    /// None if what the table means is not known.
    right: Option<(&'static str, Cells)>,
}

fn cells<'a>(writes: impl IntoIterator<Item = &'a Write>) -> Cells {
    writes.into_iter().map(|write| ((write.row, write.col), write.clone())).collect()
}

fn of<'a>(name: &str, writes: &'a [Write]) -> Vec<&'a Write> {
    writes.iter().filter(|write| write.table == name).collect()
}

/// The table that is worked on most. One with rows and columns counts for more. A twist may need
/// several tables, so there all come that get half as much work, the busiest first.
fn main_tables<'a>(writes: impl Iterator<Item = &'a Write>, problem: Problem) -> Vec<&'a str> {
    let mut work = BTreeMap::<_, usize>::new();
    for write in writes.filter(|write| !write.is_initial) {
        *work.entry(write.table.as_str()).or_default() += if write.row.is_some() { 3 } else { 1 };
    }
    let most = work.values().copied().max().unwrap_or(0);
    let mut names: Vec<_> = work.keys().copied().filter(|name| 2 * work[name] >= most).collect();
    names.sort_by_key(|name| Reverse((work[name], *name)));
    names.truncate(if problem == Problem::Classic { 1 } else { names.len() });
    names
}

/// The one that goes wrong soonest, or else the first.
fn soonest_wrong(tables: impl Iterator<Item = Tables>) -> Option<Tables> {
    tables.min_by_key(|it| it.first_wrong().map_or(usize::MAX, |wrong| moment(&wrong)))
}

/// A value that should have been written over became wrong when that did not happen.
fn moment((_, own, right): &Wrong) -> usize {
    match own {
        Some(own) if !own.is_initial || right.is_initial => own.step,
        _ => right.step,
    }
}

/// The repaired run's table is the right one, whatever it means. The repair is on `line`.
pub(crate) fn against_repair(
    own: &[Write],
    repaired: &[Write],
    line: usize,
    problem: Problem,
) -> Option<Tables> {
    let names = main_tables(own.iter().chain(repaired), problem);
    soonest_wrong(names.iter().filter_map(|name| beside_repair(name, own, repaired, line)))
}

fn beside_repair(name: &str, own: &[Write], repaired: &[Write], line: usize) -> Option<Tables> {
    let (mut own, mut right) = (of(name, own), of(name, repaired));
    let is_remade = own.windows(2).any(|pair| !pair[0].is_initial && pair[1].is_initial);
    let is_stopped = is_reused(&own) || is_reused(&right);
    if is_stopped {
        // The end shows only the last use, so both runs are stopped where they first part.
        let same =
            |(a, b): &(&&Write, &&Write)| (a.row, a.col, &a.value) == (b.row, b.col, &b.value);
        let parting = own.iter().zip(&right).take_while(same).count();
        // A table that is made anew for each guess differs only because the guess does.
        if is_remade && own.get(parting).is_none_or(|write| write.is_initial && write.line != line)
        {
            return None;
        }
        for writes in [&mut own, &mut right] {
            let last = writes.get(parting).map_or(usize::MAX, |write| write.step);
            writes.retain(|write| write.step <= last);
        }
    }
    // A value that the repaired run had too was not written wrongly. It was left standing.
    let mut own = cells(own);
    for write in own.values_mut() {
        let is_same =
            |it: &&Write| (it.row, it.col, &it.value) == (write.row, write.col, &write.value);
        write.is_initial |= right.iter().any(is_same);
    }
    let title =
        if is_stopped { "after the repair, at the same moment" } else { "after the repair" };
    Tables::new(name, own, Some((title, cells(right))))
}

/// Whether a cell holds several results in turn, as in a rolling row.
fn is_reused(writes: &[&Write]) -> bool {
    let mut results = BTreeMap::new();
    writes.iter().any(|write| {
        let key = (write.row, write.col);
        let earlier = if write.is_initial {
            results.get(&key).copied()
        } else {
            results.insert(key, &write.value)
        };
        earlier.is_some_and(|earlier| *earlier != write.value)
    })
}

/// All demons, with needs that all differ. Most slips do no harm here, so it shows what a table means.
pub(crate) fn sample() -> Dungeon {
    Dungeon::from_rows([[-3, -17, -8, -40], [-29, -5, -23, -11], [-2, -37, -13, -7]])
        .expect("it is rectangular")
}

/// With no repair, a table is compared only if, on the sample, it holds each room's answer in some
/// usual layout.
pub(crate) fn against_answers(
    own: &[Write],
    dungeon: &Dungeon,
    on_sample: &[Write],
    problem: Problem,
) -> Option<Tables> {
    let compare = |name: &str| {
        let (own, on_sample) = (cells(of(name, own)), cells(of(name, on_sample)));
        let holds =
            |(key, value): (Key, String)| on_sample.get(&key).is_some_and(|it| it.value == value);
        let layout = Layout::all(problem).find(|layout| layout.values(&sample()).all(holds));
        let can_be_shown = dungeon.rows() <= MOST_ROWS && dungeon.cols() <= MOST_COLS;
        let right = layout.filter(|_| can_be_shown).map(|layout| {
            let mut right = own.clone();
            for (key, value) in layout.values(dungeon) {
                right.entry(key).and_modify(|write| write.value = value);
            }
            ("the right values", right)
        });
        Tables::new(name, own, right)
    };
    soonest_wrong(main_tables(own.iter(), problem).into_iter().filter_map(compare))
}

#[derive(Clone, Copy)]
struct Layout {
    problem: Problem,
    /// Whether a room's answer is about the way to it, and not the way on from it.
    is_forward: bool,
    is_flipped: bool,
    /// The rows and columns of wall before the first room's.
    padding: i64,
    value: fn(Health) -> Health,
}

impl Layout {
    fn all(problem: Problem) -> impl Iterator<Item = Self> {
        let values: [fn(Health) -> Health; 3] = [|need| need, |need| need - 1, |need| 1 - need];
        let places = [(false, 0), (false, 1), (true, 0), (true, 1)];
        let backward = values.into_iter().flat_map(move |value| {
            places.map(|(is_flipped, padding)| Self {
                problem,
                is_forward: false,
                is_flipped,
                padding,
                value,
            })
        });
        let forward = backward.clone().map(|layout| Self { is_forward: true, ..layout });
        backward.chain(forward.filter(move |_| problem == Problem::BestTotal))
    }

    /// The answer for the part of the dungeon that starts in this room, or that ends in it.
    fn answer(self, dungeon: &Dungeon, (row, col): Position) -> Health {
        let (rows, cols) = if self.is_forward {
            (0..row + 1, 0..col + 1)
        } else {
            (row..dungeon.rows(), col..dungeon.cols())
        };
        let part = Dungeon::from_rows(rows.map(|row| &dungeon.row(row)[cols.clone()]));
        self.problem.answer(&part.expect("it holds that room"))
    }

    fn values(self, dungeon: &Dungeon) -> impl Iterator<Item = (Key, String)> {
        let (rows, cols) = (dungeon.rows(), dungeon.cols());
        let place = move |index: usize, count: usize| {
            i64::try_from(if self.is_flipped { count - 1 - index } else { index }).unwrap_or(0)
                + self.padding
        };
        let rooms = (0..rows).flat_map(move |row| (0..cols).map(move |col| (row, col)));
        rooms.map(move |(row, col)| {
            (
                (Some(place(row, rows)), place(col, cols)),
                (self.value)(self.answer(dungeon, (row, col))).to_string(),
            )
        })
    }
}

impl Tables {
    /// Nothing, if they are too large to read.
    fn new(name: &str, own: Cells, right: Option<(&'static str, Cells)>) -> Option<Self> {
        let tables = Self { name: name.into(), own, right };
        let (rows, cols) = tables.axes();
        let fits = rows.len() <= MOST_ROWS && cols.len() <= MOST_COLS;
        (fits && !tables.own.is_empty() && tables.picture().lines().all(|it| it.len() <= WIDEST))
            .then_some(tables)
    }

    fn axes(&self) -> (Vec<Option<i64>>, Vec<i64>) {
        let keys = self.own.keys().chain(self.right.iter().flat_map(|(_, cells)| cells.keys()));
        let (mut rows, mut cols): (Vec<_>, Vec<_>) = keys.copied().unzip();
        rows.sort_unstable();
        rows.dedup();
        cols.sort_unstable();
        cols.dedup();
        (rows, cols)
    }

    /// Of the cells that differ, the one that got its value first.
    fn first_wrong(&self) -> Option<Wrong<'_>> {
        let right = &self.right.as_ref()?.1;
        let pairs = right.iter().map(|(key, right)| (*key, self.own.get(key), right));
        let wrong = pairs.filter(|(_, own, right)| own.is_none_or(|own| own.value != right.value));
        wrong.min_by_key(moment)
    }

    pub(crate) fn is_judged(&self) -> bool {
        self.first_wrong().is_some()
    }

    pub(crate) fn sentence(&self) -> String {
        let name = self.name.trim_end_matches("()");
        let fill = |row: &str, col: &str| self.name.replacen('#', row, 1).replacen('#', col, 1);
        let Some(((row, col), own, right)) = self.first_wrong() else {
            let whole = fill("row", "col");
            return match self.right {
                Some(_) => format!("On this dungeon your `{whole}` holds the right values:"),
                None => {
                    format!("This is what your `{whole}` held at the end. It is not checked:")
                }
            };
        };
        let cell = match row {
            Some(row) if name.contains('#') => fill(&row.to_string(), &col.to_string()),
            Some(row) if name != self.name => format!("{name}({row}, {col})"),
            Some(row) => format!("{name}[{row}][{col}]"),
            None => format!("{name}[{col}]"),
        };
        let right_value = &right.value;
        match own {
            None => format!(
                "The first wrong value is `{cell}`. It is missing, and should be {right_value}:"
            ),
            Some(Write { value, line, is_initial: true, .. }) if !right.is_initial => format!(
                "The first wrong value is `{cell}`. It is still the {value} from line {line}, and should be {right_value}:"
            ),
            Some(Write { value, line, .. }) => {
                format!(
                    "The first wrong value is `{cell}`. Line {line} made it {value}, and it should be {right_value}:"
                )
            }
        }
    }

    /// The tables side by side, with the first wrong value in brackets.
    pub(crate) fn picture(&self) -> String {
        let (rows, cols) = self.axes();
        let marked = self.first_wrong().map(|(key, ..)| key);
        let draw = |title: &str, cells: &Cells| {
            let text = |key| {
                let value = cells.get(&key).map_or(".", |write| &write.value);
                if marked == Some(key) { format!("[{value}]") } else { format!(" {value} ") }
            };
            let width =
                |col| rows.iter().map(|&row| text((row, col)).chars().count()).max().unwrap_or(0);
            let line = |row| {
                cols.iter()
                    .map(|&col| format!("{:>1$}", text((row, col)), width(col)))
                    .collect::<Vec<_>>()
            };
            [format!(" {title}")]
                .into_iter()
                .chain(rows.iter().map(|&row| line(row).concat()))
                .collect::<Vec<_>>()
        };
        let mut lines = draw("yours", &self.own);
        if let Some((title, right)) = &self.right {
            let width = lines.iter().map(|line| line.chars().count()).max().unwrap_or(0) + 4;
            lines = lines
                .iter()
                .zip(draw(title, right))
                .map(|(own, right)| format!("{own:width$}{right}"))
                .collect();
        }
        lines.iter().map(|line| format!(" {}", line.trim_end())).collect::<Vec<_>>().join("\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_of_totals_so_far_is_checked_for_that_problem_only() {
        let writes = |totals: &[&[i64]]| {
            let row = |(row, totals): (i64, &&[i64])| {
                let write = |(col, total): (i64, &i64)| Write {
                    table: "dp".into(),
                    row: Some(row),
                    col,
                    value: total.to_string(),
                    ..Write::default()
                };
                (0..).zip(*totals).map(write).collect::<Vec<_>>()
            };
            (0..).zip(totals).flat_map(row).collect::<Vec<_>>()
        };
        let on_sample =
            writes(&[&[-3, -20, -28, -68], &[-32, -25, -48, -59], &[-34, -62, -61, -66]]);
        let (dungeon, own) = (Dungeon::from_rows([[4, -9]]).unwrap(), writes(&[&[4, 0]]));
        let sentence =
            |problem| against_answers(&own, &dungeon, &on_sample, problem).unwrap().sentence();
        assert!(sentence(Problem::BestTotal).ends_with("made it 0, and it should be -5:"));
        assert!(sentence(Problem::Classic).contains("not checked"));
    }
}

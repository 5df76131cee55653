//! The solution's own table, rebuilt from its writes and held against the right one.

mod layout;
mod pair;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use dungeon_game::Dungeon;
use dungeon_problems::Problem;

use layout::Layout;
use pair::Right;
pub use pair::{Move, Tables};

use crate::Write;

type Key = (Option<i64>, i64);
/// The last write to each cell.
type Cells = BTreeMap<Key, Write>;

const MOST_ROWS: usize = 10;
const MOST_COLS: usize = 12;

pub(crate) fn has_room_for(dungeon: &Dungeon) -> bool {
    dungeon.rows() <= MOST_ROWS && dungeon.cols() <= MOST_COLS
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
    names.truncate(if problem.tables.may_be_several { names.len() } else { 1 });
    names
}

/// The one that goes wrong soonest, or else the first.
fn soonest_wrong(tables: impl Iterator<Item = Tables>) -> Option<Tables> {
    tables.min_by_key(Tables::goes_wrong_at)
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
    // A first value that only one of the runs happened to read says nothing.
    let first_values = |writes: &[&Write]| cells(writes.iter().copied().filter(|it| it.step == 0));
    let (in_own, in_right) = (first_values(&own), first_values(&right));
    own.retain(|it| it.step > 0 || in_right.contains_key(&(it.row, it.col)));
    right.retain(|it| it.step > 0 || in_own.contains_key(&(it.row, it.col)));
    let is_remade = own.windows(2).any(|pair| !pair[0].is_initial && pair[1].is_initial);
    let is_stopped = is_reused(&own) || is_reused(&right);
    if is_stopped {
        // The end shows only the last use, so both runs are stopped where they first part.
        // A write that changes nothing would stop them before anything differs.
        for writes in [&mut own, &mut right] {
            let mut held = BTreeMap::new();
            writes.retain(|it| held.insert((it.row, it.col), &it.value) != Some(&it.value));
        }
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
    // With nothing to compare, every value would pass for right.
    if right.is_empty() {
        return None;
    }
    let origin = if is_stopped { Right::RepairSoFar } else { Right::Repair };
    Some(Tables::new(&own, Some((origin, cells(right.iter().copied()))))?.excuse(&right))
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
/// Lists have small positive rooms instead.
pub(crate) fn sample(problem: Problem) -> Dungeon {
    let sample = match problem.lists {
        Some(lists) => Dungeon::from_rows(&[[3, 1, 4, 2, 5], [4, 3, 2, 5, 1]][..lists.names.len()]),
        None => Dungeon::from_rows([[-3, -17, -8, -40], [-29, -5, -23, -11], [-2, -37, -13, -7]]),
    };
    sample.expect("it is rectangular")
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
        let (own, on_sample) = (of(name, own), cells(of(name, on_sample)));
        let holds =
            |(key, value): (Key, String)| on_sample.get(&key).is_some_and(|it| it.value == value);
        let fits =
            |layout: &Layout| layout(&sample(problem)).is_some_and(|it| it.into_iter().all(holds));
        let values = layout::all(problem).into_iter().find(fits).and_then(|layout| layout(dungeon));
        let right = values.map(|values| {
            let mut right = cells(own.iter().copied());
            for (key, value) in values {
                right.entry(key).and_modify(|write| write.value = value);
            }
            (Right::Answers, right)
        });
        Tables::new(&own, right)
    };
    soonest_wrong(main_tables(own.iter(), problem).into_iter().filter_map(compare))
}

#[cfg(test)]
#[path = "../../tests/unit/table.rs"]
mod tests;

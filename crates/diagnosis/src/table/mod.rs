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
        let (own, on_sample) = (of(name, own), cells(of(name, on_sample)));
        let holds =
            |(key, value): (Key, String)| on_sample.get(&key).is_some_and(|it| it.value == value);
        let fits =
            |layout: &Layout| layout.values(&sample()).is_some_and(|it| it.into_iter().all(holds));
        let layout = Layout::all(problem).find(fits);
        let can_be_shown = dungeon.rows() <= MOST_ROWS && dungeon.cols() <= MOST_COLS;
        let values = layout.filter(|_| can_be_shown).and_then(|layout| layout.values(dungeon));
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
        assert!(
            sentence(Problem::named("best-total").unwrap())
                .ends_with("made it 0, and it should be -5:")
        );
        assert!(sentence(Problem::default()).contains("not checked"));
    }

    /// Each move as `own/right`, and then the step at which they stop.
    fn replayed(own: &[&str], repaired: &[&str]) -> (String, Option<usize>) {
        let writes =
            |all: &[&str]| all.iter().map(|it| Write::parse(it).unwrap()).collect::<Vec<_>>();
        let tables =
            against_repair(&writes(own), &writes(repaired), 9, Problem::default()).unwrap();
        let show = |it: Move| [it.own, it.right].map(|it| it.unwrap_or("?".into())).join("/");
        let moves: Vec<_> = tables.moves().into_iter().map(show).collect();
        (moves.join(" "), tables.wrong().unwrap().2)
    }

    #[test]
    fn a_replay_stops_at_the_first_wrong_value() {
        let made = ["1 2 1 t None 0 inf", "1 2 1 t None 1 inf"];
        let run = |more: &[&'static str]| [&made, more].concat();
        let right = run(&["3 9 0 t None 1 4", "5 9 0 t None 0 6"]);
        let written_wrongly = run(&["3 9 0 t None 1 3", "5 9 0 t None 0 5"]);
        assert_eq!(replayed(&written_wrongly, &right), ("inf/inf inf/inf 3/4 3/4".into(), Some(3)));
        let never_written = run(&["3 9 0 t None 1 4"]);
        assert_eq!(replayed(&never_written, &right), ("inf/inf inf/inf 4/4 inf/6".into(), None));
        let calls = ["2 9 0 f() 0 1 4", "4 9 0 f() 0 0 6"];
        assert_eq!(replayed(&["3 9 0 f() 0 0 5"], &calls), ("5/6 5/6".into(), Some(3)));
        let rolled = |last| run(&["3 9 0 t None 1 4", last, "7 9 0 t None 1 8"]);
        assert_eq!(
            replayed(&rolled("5 9 0 t None 1 2"), &rolled("5 9 0 t None 1 7")),
            ("inf/inf inf/inf 4/4 2/7 2/7".into(), Some(5))
        );
    }
}

//! Why a solution to a problem on lists is slow, from counts of its steps on short lists.
//!
//! Where all rooms are the same, any memo that works keeps the steps few. Where they all differ, a
//! state that holds the total so far gets a value for nearly every choice of rooms.

use dungeon_game::Dungeon;
use dungeon_source::Form;

use crate::Part::{Prose, Verbatim};
use crate::slow::{self, Cause, Slowness};
use crate::watch::Watched;
use crate::{Editable, Reply, Stop, Trial, advice};

const SAME: [i32; 16] = [5; 16];
/// They rise, and few choices of them have the same sum.
const VARIED: [i32; 16] =
    [101, 139, 164, 223, 257, 330, 381, 397, 486, 553, 598, 677, 760, 791, 904, 995];
/// The upper of two rows. It is the same throughout, so that a right state holds few weights.
const UPPER: [i32; 16] = [3; 16];

/// With this many steps it is clear how they grow, and the next run could be too long to watch.
const ENOUGH: usize = 3000;
/// No table's steps grow like so high a power of the length.
const POWER: f64 = 5.0;

pub(crate) fn experiment(
    trial: &Trial,
    subject: &mut dyn Editable,
    form: &Form,
) -> Result<Option<Slowness>, Stop> {
    for last_row in [SAME, VARIED] {
        let rows = &[UPPER, last_row][2 - trial.problem.suite.bounds.rows.end()..];
        let mut runs: Vec<Watched> = Vec::new();
        // Two rooms at a time, since a game or a limit of one half may favour even lengths.
        for length in (4..=SAME.len()).step_by(2) {
            let dungeon = Dungeon::from_rows(rows.iter().map(|row| &row[..length]))?;
            let run = Watched::run(subject, 0, dungeon, trial.limits)?;
            if !matches!(run.reply, Reply::Answer(_)) {
                return Ok(None);
            }
            let is_enough = run.work() > ENOUGH;
            runs.push(run);
            if is_enough {
                break;
            }
        }
        if let Some((cause, fact)) = cause(&runs, form) {
            let row = |it: &Watched| format!("\n  {:14}  {:28}", it.dungeon.cols(), it.work());
            let table: String = runs.iter().map(row).collect();
            let (longest, state) =
                (trial.problem.suite.bounds.cols.end(), advice::state(trial.problem));
            let parts = vec![
                Prose(fact),
                Verbatim(format!("  rooms in a row  your calls, reads and writes{table}")),
                Prose(format!(
                    "A row can have {longest} rooms. {state} Work out each once, and remember it."
                )),
            ];
            return Ok(Some(Slowness { cause, parts }));
        }
    }
    Ok(None)
}

fn cause(runs: &[Watched], form: &Form) -> Option<(Cause, String)> {
    let [.., shorter, run] = runs else { return None };
    let (length, place) = (run.dungeon.cols(), format!("On {}", run.dungeon));
    let (repeat, memo) = (slow::most_repeated(run), slow::memo(run, form));
    if repeat.is_none() && memo.is_some() {
        // Even a pair of places in the lists has no more values than this.
        let fact = slow::large_state(run, (length + 2).pow(2))?;
        return Some((Cause::StateTooLarge, format!("{place}, {fact}")));
    }
    let growth = run.work() as f64 / shorter.work() as f64;
    if run.work() <= ENOUGH || growth.log(length as f64 / (length - 2) as f64) < POWER {
        return None;
    }
    let repeat =
        repeat.unwrap_or_else(|| "it behaves as if it tried each choice by itself.".into());
    Some(match memo {
        Some(memo) => (Cause::MemoUnused, format!("{place}, {repeat} {memo}")),
        None => (Cause::NoMemo, format!("{place}, {repeat}")),
    })
}

//! The readings `sized` and `cases`, in which the numbers announce their own size.

use std::iter::chain;

use dungeon_core::Dungeon;

use super::block::Block;
use crate::Format::{self, Cases, Sized};
use crate::reading::MAX_DUNGEONS;
use crate::{Reading, Result};

/// A dungeon among the numbers.
pub(super) struct Case {
    rooms: std::ops::Range<usize>,
    size: (usize, usize),
}

/// The case whose size is given at `at`, by two numbers or by the one side of a square.
fn case(numbers: &[i32], at: usize, sides: usize) -> Result<Case, String> {
    let Some(&([rows, cols] | [rows @ cols])) = numbers.get(at..at + sides) else {
        return Err("the input ends before its size, `rows cols`, is given".into());
    };
    let (Ok(high @ 1..), Ok(wide @ 1..)) = (usize::try_from(rows), usize::try_from(cols)) else {
        return Err(format!("`{rows} {cols}` is not a size"));
    };
    let area = Dungeon::check_size(high, wide).map_err(|error| error.to_string())?;
    Ok(Case { rooms: at + sides..at + sides + area, size: (high, wide) })
}

/// How many numbers a case has, with its size, if that is all that this line holds.
pub(super) fn length(line: &[i32]) -> Option<usize> {
    let [(1..), (1..)] = line else { return None };
    case(line, 0, 2).ok().map(|case| case.rooms.end)
}

pub(super) fn may_fit(format: Format, block: &Block) -> bool {
    let Block { numbers, top, punctuated, next_size, .. } = block;
    let is_unfinished =
        || numbers.len() <= case(numbers, 0, 2).map_or(0, |it| it.rooms.end).max(*next_size);
    !punctuated && (top[0].width == 1 && numbers[0] > 0 || format == Sized && is_unfinished())
}

/// The format that the first lines suggest. Above two columns, a size looks like a row.
pub(super) fn resembled(block: &Block) -> Option<Format> {
    match (block.top[0].width, block.top.get(1)?.width, &block.numbers[..]) {
        _ if block.punctuated || block.first_row > 0 => None,
        (1, 2, [(1..), (1..), (1..), ..]) => Some(Cases),
        (2, 2, [1, 2, 3, 4, ..]) => None,
        (2, 2, [(1..), 2, ..]) | (2, 1 | 3.., [(1..), (1..), ..]) => Some(Sized),
        _ => None,
    }
}

/// The cases, if the format accounts for every number, with sizes of so many `sides`.
pub(super) fn split(format: Format, sides: usize, block: &Block) -> Result<Vec<Case>, String> {
    // Sized dungeons may follow one another, if each size has a line to itself.
    let is_series = sides == 2 && block.next_size == block.numbers.len();
    let (count, mut at) = match usize::try_from(block.numbers[0]) {
        _ if block.punctuated => return Err("only white space may separate the numbers".into()),
        _ if format == Sized && is_series => (block.sizes.min(MAX_DUNGEONS), 0),
        _ if format == Sized => (1, 0),
        Ok(count @ 1..=MAX_DUNGEONS) if block.top[0].width == 1 => (count, 1),
        _ => return Err(format!("the first line must be just a count from 1 to {MAX_DUNGEONS}")),
    };
    let (mut cases, all) = (Vec::new(), block.numbers.len());
    for number in 1..=count {
        let named = |why| if count == 1 { why } else { format!("case {number} of {count}: {why}") };
        let case = case(&block.numbers, at, sides).map_err(named)?;
        let ((rows, cols), area, found) = (case.size, case.rooms.len(), all - case.rooms.start);
        if found < area || number == count && found > area {
            let found = if found > area { "more".into() } else { format!("only {found}") };
            return Err(named(format!("{rows} x {cols} is {area} rooms, but {found} follow")));
        }
        at = case.rooms.end;
        cases.push(case);
    }
    Ok(cases)
}

/// The squares, if each size is one number. That is weak evidence, so the lines must agree with it.
pub(super) fn squares(format: Format, block: &Block) -> Option<Vec<Case>> {
    let cases = split(format, 1, block).ok().filter(|_| block.top[0].width == 1)?;
    let side = if format == Sized { cases[0].size.0 } else { 1 };
    [1, side, side * side].contains(&block.top.get(1)?.width).then_some(cases)
}

pub(super) fn dungeons(mut numbers: Vec<i32>, cases: &[Case]) -> Result<Reading> {
    let copy = |it: &Case| Dungeon::new(it.size.0, it.size.1, numbers[it.rooms.clone()].into());
    let others = cases[1..].iter().map(copy).collect::<Result<Vec<_>, _>>()?;
    // The first case keeps the memory that the numbers are already in.
    numbers.truncate(cases[0].rooms.end);
    numbers.drain(..cases[0].rooms.start);
    Reading::of(chain([Dungeon::new(cases[0].size.0, cases[0].size.1, numbers)?], others))
}

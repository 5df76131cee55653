//! The last stage: the one place where readings are weighed against each other.
//!
//! Rows, a size, and a count of cases are equals, and if two of them fit, neither is taken. Squares
//! come after those, and only cast a doubt on rows that fit too.

use super::block::Block;
use super::{labels, sizes};
use crate::format::Format::{self, Cases, Rows, Sized};
use crate::reading::{Doubt, Tally};
use crate::{Cause, ReadError, Result};

/// Ends the reading early once none of the `formats` can fit, whatever follows.
pub(super) fn check(formats: &[Format], block: &mut Block) -> Result<()> {
    let may_fit = |&it| if it == Rows { block.flaw.is_none() } else { sizes::may_fit(it, block) };
    if formats.iter().any(may_fit) { Ok(()) } else { Err(complaint(formats, block)) }
}

pub(super) fn choose(formats: &[Format], block: &mut Block) -> Result<Tally> {
    let as_rows = formats.contains(&Rows) && block.flaw.is_none();
    // No judge writes a plus sign before a size, and so a column can say that it has none.
    let is_signed = as_rows && block.top[0].first_byte == b'+';
    let sized = || formats.iter().copied().filter(|&it| it != Rows && !is_signed);
    let fit = |format| Some((format, sizes::split(format, 2, block).ok()?));
    let mut fits: Vec<_> = sized().filter_map(fit).collect();
    if fits.len() + usize::from(as_rows) > 1 {
        let rows = (Rows, format!("a row on each line: {} x {}", block.height, block.top[0].width));
        let others = fits.iter().map(|(format, cases)| match (format, cases[0].size) {
            (Sized, (rows, cols)) => (Sized, format!("a size, and then {rows} x {cols} rooms")),
            _ => (Cases, format!("a count of {}, and then that many cases", cases.len())),
        });
        let readings = as_rows.then_some(rows).into_iter().chain(others);
        return Err(Cause::Ambiguous(readings.collect()).into());
    }
    let resembled = sizes::resembled(block).filter(|&format| sized().any(|it| it == format));
    let may_be_cases = resembled.and(Some(Doubt::Count));
    let squares = sized().find_map(|format| sizes::squares(format, block));
    let (dungeons, doubt) = match (fits.pop(), squares) {
        (Some((_, cases)), _) => (sizes::into_dungeons(block, &cases)?, None),
        // It may be a case that is cut short, or has more after it.
        (None, squares) if as_rows => {
            let may_be_sized = squares.is_some() || resembled.is_some();
            (vec![labels::take_off(block, true)?], may_be_sized.then_some(Doubt::Size))
        }
        (None, Some(cases)) => (sizes::into_dungeons(block, &cases)?, may_be_cases),
        (None, None) => return Err(complaint(formats, block)),
    };
    // Where the sizes are given, what stands between the lines cannot mislead.
    block.doubts.retain(|it| as_rows || !matches!(it, Doubt::Divided | Doubt::EmptyRow));
    Ok(Tally { dungeons, rooms: 0, doubts: block.doubts.iter().copied().chain(doubt).collect() })
}

/// When nothing fits, speaks of the format that the text was most likely meant to have.
fn complaint(formats: &[Format], block: &mut Block) -> ReadError {
    let flaw = block.flaw.take().filter(|_| formats.contains(&Rows));
    let meant = if let [only] = *formats { Some(only) } else { sizes::resembled(block) };
    match meant.map(|format| (format, sizes::split(format, 2, block))) {
        Some((format @ (Sized | Cases), Err(why))) => {
            let nor = flaw.map(|flaw| format!(". Nor is it a table: {flaw}"));
            Cause::Sizes(format, why + &nor.unwrap_or_default()).into()
        }
        _ => flaw.unwrap_or_else(|| Cause::Nothing.into()),
    }
}
